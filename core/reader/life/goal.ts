import {
  ATTACKER,
  DEFENDER,
  ENDLESS_THREATS,
  MAX_PLY,
  NOWHERE,
  VACANT,
  type Grid,
  type Side,
} from '../search/grid.ts';
import { EXHAUSTED } from '../search/horizon.ts';
import type { SearchGoal, Pace } from '../search/proof.ts';
import { ABSENT, GOALS_FLAG, HAS_KO, OPEN, PROVISIONAL, type Tree } from '../search/tree.ts';
import { tick } from '../search/watch.ts';
import type { Arena } from './arena.ts';
import { LifeEnding } from './ending.ts';
import { Eyes } from './eyes.ts';
import type { Weights } from './network/model.ts';
import { Moves, PLAIN, SPOT } from './moves.ts';
import { Precedents } from './precedents.ts';
import { MAX_POINTS } from './question.ts';
import { Ranking } from './ranking.ts';
import { LifeZones } from './zones.ts';

/** The defender's win from the node has a pass or a repetition in it, so it may be no more than seki. */
export const HAS_PASS = GOALS_FLAG;

/** The tolls of an edge that the mover has lost: as any other, and with a move that played no part, like a pass. */
const LOST = -1;
const IDLE = -2;

/**
 * The goal of killing a group. The attacker wins when it can no longer make two eyes or get out, and the defender
 * when it has, or when the attacker has no move left, which is seki.
 *
 * A losing move that lies outside the zone of its own refutation played no part in it, so every other move
 * outside that zone loses in the same way.
 */
export class LifeGoal implements SearchGoal {
  /** Patient: a move that is read to its end leaves zones and precedents, which save most of the others. */
  readonly pace: Pace = {
    patience: 24,
    shares: { [ATTACKER]: 8, [DEFENDER]: 8 },
    stretches: { [ATTACKER]: 2, [DEFENDER]: 2 },
  };
  readonly provesFailure = true;
  /** The moves that the search has played, and the count at which it stops. */
  nodes = 0;
  maxNodes = 0;
  readonly eyes: Eyes;
  readonly moves: Moves;
  readonly ranking: Ranking;
  readonly zones: LifeZones;
  /** Whether seki is a win for the defender. If not, he may pass only to wait out a ko that has threats. */
  isSekiEnough = true;
  readonly #grid: Grid;
  readonly #arena: Arena;
  readonly #tree: Tree;
  readonly #precedents: Record<Side, Precedents>;
  readonly #ending: LifeEnding;
  /** By ply, from 2: the moves of the current line. And the ko threats before each. */
  readonly #line = new Int16Array(MAX_PLY + 2);
  readonly #threats = new Int16Array(MAX_PLY);
  /** By ply: how many passes in a row have led there, counted from one of the attacker's. */
  readonly #passes = new Uint8Array(MAX_PLY + 1);

  constructor(grid: Grid, arena: Arena, tree: Tree, weights: Record<'attacker' | 'defender', Weights>) {
    this.#grid = grid;
    this.#arena = arena;
    this.#tree = tree;
    this.eyes = new Eyes(grid, arena);
    this.moves = new Moves(grid, arena, this.eyes);
    this.ranking = new Ranking(grid, arena, this.eyes, this.moves, this.#line, weights);
    this.zones = new LifeZones(grid, arena, this.eyes, tree.proof.length);
    this.#ending = new LifeEnding(grid, arena, this.eyes, this.zones);
    const precedents = (): Precedents => new Precedents(grid, arena, tree, this.zones);
    this.#precedents = { [ATTACKER]: precedents(), [DEFENDER]: precedents() };
  }

  /** Starts on the question that the arena holds. */
  begin(): void {
    this.eyes.begin();
    this.ranking.begin();
    this.zones.begin();
    this.isSekiEnough = true;
    this.nodes = 0;
    for (const side of [ATTACKER, DEFENDER] as const) this.#precedents[side].clear();
  }

  nodeFor(side: Side): number {
    const { hashLow, hashHigh, threats } = this.#grid;
    this.#tree.reserve(MAX_POINTS + 1);
    return this.#tree.nodeAt(hashLow ^ Math.imul((this.#state() << 2) + side, 0x9e3779b1), hashHigh, threats);
  }

  widen(): boolean {
    return false;
  }

  play(side: Side, move: number): Side {
    if (this.nodes >= this.maxNodes || this.#grid.ply >= MAX_PLY - 2) throw EXHAUSTED;
    this.nodes++;
    tick();
    this.enter(side, move & SPOT);
    return side === ATTACKER ? DEFENDER : ATTACKER;
  }

  /**
   * Plays a move that is not counted. When the attacker waits and the defender can only wait too, the attacker
   * has all the time that he needs to remove the ko threats. That is why bent four in the corner is dead.
   */
  enter(side: Side, spot: number): void {
    const grid = this.#grid;
    const { ply } = grid;
    const passes = spot !== NOWHERE ? 0 : side === ATTACKER ? 1 : this.#passes[ply] === 1 ? 2 : 0;
    this.#line[ply + 2] = spot;
    this.#passes[ply + 1] = passes;
    grid.play(side, spot);
    this.#threats[ply] = grid.threats;
    if (passes === 2) grid.threats = ENDLESS_THREATS;
  }

  undo(): void {
    const grid = this.#grid;
    grid.threats = this.#threats[grid.ply - 1];
    grid.undo();
  }

  expand(node: number, side: Side): void {
    const winner = this.winner(side);
    if (winner !== null) return this.#settle(node, winner, 0);
    const precedent = this.#precedents[side].find(this.#state(), this.#line, this.#grid.ply + 1);
    if (precedent !== ABSENT) return this.#follow(node, precedent);
    this.rank(side);
    this.ranking.addEdges(this.#tree);
  }

  /** The side that has won as the stones stand, if either has. The reason is left as a zone. */
  winner(side: Side): Side | null {
    return this.#ending.winner(side);
  }

  /** Lists the moves of a position that has no winner yet, and returns their scores. */
  rank(side: Side, isFresh = false): Float32Array {
    const { ply, threats, ko } = this.#grid;
    const mayPass = this.isSekiEnough
      ? side === DEFENDER || threats !== ENDLESS_THREATS
      : side === ATTACKER || (ko !== NOWHERE && threats !== 0);
    this.moves.list(side, mayPass);
    return this.ranking.score(side, this.#passes[ply] === 1, this.isSekiEnough, isFresh);
  }

  narrow(node: number, side: Side, edge: number): boolean {
    const tree = this.#tree;
    const { zones } = this;
    const refutation = tree.child[edge];
    const spot = tree.spot[edge] & SPOT;
    const isIdle = spot === NOWHERE || (!zones.keptHas(refutation, spot) && !this.moves.captures(side, spot));
    tree.toll[edge] = isIdle ? IDLE : LOST;
    if (!isIdle) return false;
    const first = tree.firstEdge[node];
    let top = first;
    this.eyes.markSafe();
    for (let each = first; each < first + tree.edgeCount[node]; each++) {
      if (tree.toll[each] === IDLE || this.#touches(refutation, tree.spot[each])) tree.moveEdge(each, top++);
    }
    tree.edgeCount[node] = top - first;
    return true;
  }

  win(node: number, side: Side, edge: number): void {
    const tree = this.#tree;
    const { zones } = this;
    const { ko } = this.#grid;
    const spot = tree.spot[edge] & SPOT;
    zones.clear();
    let flags = this.#inherit(tree.child[edge]);
    if (spot !== NOWHERE && spot === ko) flags |= HAS_KO;
    if (spot === NOWHERE && side === DEFENDER && this.isSekiEnough) flags |= HAS_PASS;
    this.eyes.markSafe();
    zones.addMove(side, spot);
    this.#settle(node, side, flags);
    tree.move[node] = spot;
    this.#record(node, side);
    this.ranking.remember(side, spot);
  }

  lose(node: number, side: Side): void {
    const grid = this.#grid;
    const tree = this.#tree;
    const { zones, moves } = this;
    const { spots, count } = this.#arena;
    const first = tree.firstEdge[node];
    const end = first + tree.edgeCount[node];
    let flags = 0;
    let idle = ABSENT;
    this.eyes.markSafe();
    zones.clear();
    for (let edge = first; edge < end; edge++) {
      flags |= this.#inherit(tree.child[edge]);
      if (tree.toll[edge] === IDLE) idle = tree.child[edge];
      else zones.addCaptures(side, tree.spot[edge] & SPOT, tree.child[edge]);
    }
    if (idle === ABSENT) {
      zones.addAll();
      if (side === ATTACKER) flags |= HAS_PASS;
    } else {
      for (let edge = first; edge < end; edge++)
        if (tree.spot[edge] & PLAIN && this.#touches(idle, tree.spot[edge])) this.#addPlain(tree.spot[edge]);
      for (let bit = 0; bit < count; bit++) {
        const spot = spots[bit];
        if (grid.cells[spot] !== VACANT || !zones.keptHas(idle, spot)) continue;
        if (!moves.isAllowed(side, spot)) zones.addForbidden(side, spot);
        // The loser's own plain liberties and dead eyes were not tried, which holds only while they stay so.
        else if (grid.cells[moves.plainAt(spot)] === side) zones.addAround(spot);
        else for (let i = moves.deadEyeAt(side, spot); i > 0; i--) zones.addAround(moves.eye[i - 1]);
      }
    }
    const isBanned = grid.ko !== NOWHERE && !grid.mayRetake(side);
    if (isBanned && (idle === ABSENT || zones.keptHas(idle, grid.ko))) flags |= HAS_KO;
    const winner = side === ATTACKER ? DEFENDER : ATTACKER;
    this.#settle(node, winner, flags);
    this.#record(node, side);
  }

  /** What tells positions apart besides their stones and the turn. */
  #state(): number {
    const { ko, ply, threats } = this.#grid;
    return (ko << 2) + (this.isSekiEnough ? this.#passes[ply] & 1 : threats === 0 ? 2 : 3);
  }

  /** A result that rests on everything is a precedent for nothing. */
  #record(node: number, side: Side): void {
    if (!this.zones.isAll()) this.#precedents[side].add(node, this.#state());
  }

  #follow(node: number, precedent: number): void {
    const tree = this.#tree;
    this.zones.clear();
    this.zones.addKept(precedent);
    this.#settle(
      node,
      tree.proof[precedent] === 0 ? ATTACKER : DEFENDER,
      tree.flags[precedent] & (HAS_KO | HAS_PASS),
    );
    tree.move[node] = tree.move[precedent];
  }

  #settle(node: number, winner: Side, flags: number): void {
    const tree = this.#tree;
    this.zones.keep(node, winner);
    tree.flags[node] |= flags;
    tree.move[node] = ABSENT;
    tree.settle(node, winner === ATTACKER);
  }

  /** Adds a child's zone, and returns the flags that pass to its parent. A repetition may depend on anything. */
  #inherit(child: number): number {
    const flags = this.#tree.flags[child];
    if (flags & (OPEN | PROVISIONAL)) {
      this.zones.addAll();
      return HAS_PASS | (this.#grid.threats === ENDLESS_THREATS ? flags & HAS_KO : HAS_KO);
    }
    this.zones.addKept(child);
    return flags & (HAS_KO | HAS_PASS);
  }

  /** Whether a move, or any of those that it stands for, lies in a node's zone. */
  #touches(node: number, move: number): boolean {
    if ((move & PLAIN) === 0) return move !== NOWHERE && this.zones.keptHas(node, move);
    const { cells, rims, rimStart, rimEnd } = this.#grid;
    const chain = this.moves.mortalBeside(move & SPOT);
    for (let i = rimStart[chain]; i < rimEnd[chain]; i++) {
      const spot = rims[i];
      if (cells[spot] === VACANT && this.zones.keptHas(node, spot) && this.moves.plainAt(spot) === chain)
        return true;
    }
    return false;
  }

  #addPlain(move: number): void {
    const { cells, rims, rimStart, rimEnd } = this.#grid;
    const chain = this.moves.mortalBeside(move & SPOT);
    for (let i = rimStart[chain]; i < rimEnd[chain]; i++)
      if (cells[rims[i]] === VACANT && this.moves.plainAt(rims[i]) === chain) this.zones.add(rims[i]);
  }
}
