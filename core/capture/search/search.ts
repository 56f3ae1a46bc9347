import { PASS, type Point } from '../../board/point.ts';
import { goalOf, type Question, type Verdict } from '../question.ts';
import { Fight } from './fight.ts';
import { Frame } from './frame.ts';
import { AREA, ATTACKER, DEFENDER, NOWHERE } from './grid.ts';
import { EXHAUSTED, KO_THREATS, type Limits } from './horizon.ts';
import { Proof } from './proof.ts';
import { HAS_KO } from './tree.ts';

export interface Reading {
  readonly verdict: Verdict;
  /**
   * The move that gets the side to play this verdict, or null if it has none: it fails, or the verdict is
   * unknown. `PASS` if the target is safe as it stands, or if a ko has to wait for a threat.
   */
  readonly move: Point | null;
  /** In a ko, whether the side to play wins it when neither side has a threat. */
  readonly isKoFavourable: boolean;
  readonly nodes: number;
}

/** How the fight ends for one way of sharing out the ko threats, and the winner's move if it is his turn. */
interface Result {
  readonly captures: boolean;
  readonly move: number;
  readonly hasKo: boolean;
}

// A defence that takes long to survive may only have put the capture off, so a few more are tried, and one that
// needs under half the work is taken instead.
const PLAIN_ESCAPE_NODES = 200;
const MORE_DEFENCES = 3;

/** Answers questions, one at a time, in memory that it keeps. No answer depends on an earlier one. */
export class Search {
  readonly fight = new Fight();
  readonly proof = new Proof(this.fight);
  readonly #spots = new Int16Array(AREA);

  read(question: Question, limits: Limits): Reading {
    const reading = this.#within(question, limits, (frame) =>
      this.#weigh(frame, goalOf(question) === 'capture'),
    );
    return reading ?? { verdict: 'unknown', move: null, isKoFavourable: false, nodes: this.fight.nodes };
  }

  /** Whether the capture is proved without a ko. It spends nothing on why not, or on the best defence. */
  proves(question: Question, limits: Limits): boolean {
    const isProved = this.#within(question, limits, () => {
      this.fight.grid.threats = -KO_THREATS;
      return (
        this.fight.tree.proof[this.proof.search(goalOf(question) === 'capture' ? ATTACKER : DEFENDER, 0)] ===
        0
      );
    });
    return isProved ?? false;
  }

  /** With the defender to play: the only moves that might save the target, or null if a pass might. */
  urgentPoints(question: Question, limits: Limits): Point[] | null {
    return this.#within(question, limits, (frame) => {
      this.fight.grid.threats = KO_THREATS;
      const pass = this.#after(NOWHERE);
      return this.#resultAt(pass).captures ? this.#zoneOf(pass).map((spot) => frame.pointOf(spot)) : null;
    });
  }

  /** The points that a search of this question plays on. */
  playedPoints(question: Question, limits: Limits): Point[] {
    const { grid } = this.fight;
    const frame = new Frame(question, grid);
    this.read(question, limits);
    return [...grid.played.keys()]
      .filter((spot) => grid.played[spot] === 1)
      .map((spot) => frame.pointOf(spot));
  }

  /** Returns null if the nodes run out. */
  #within<T>(question: Question, limits: Limits, run: (frame: Frame) => T): T | null {
    const { fight } = this;
    const frame = new Frame(question, fight.grid);
    fight.begin(frame.targets, limits);
    try {
      return run(frame);
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      while (fight.grid.ply > 0) fight.grid.undo();
      return null;
    }
  }

  /** Reads with the attacker winning the kos, and only if a ko then matters, with the defender, and with neither. */
  #weigh(frame: Frame, isAttacking: boolean): Reading {
    const { fight } = this;
    const readWith = (threats: number): Result => {
      fight.grid.threats = threats;
      fight.tree.keepKoFreeProofs();
      return isAttacking ? this.#resultAt(this.proof.search(ATTACKER, 0)) : this.#defend();
    };
    const reading = (verdict: Verdict, result: Result, isKoFavourable = false): Reading => {
      const isRetake = result.move !== NOWHERE && result.move === fight.grid.ko;
      const move = result.captures !== isAttacking ? null : isRetake ? PASS : frame.pointOf(result.move);
      return { verdict, move, isKoFavourable, nodes: fight.nodes };
    };

    const attackerWinsKos = readWith(KO_THREATS);
    if (!attackerWinsKos.captures) return reading('escapes', attackerWinsKos);
    if (!attackerWinsKos.hasKo) return reading('captures', attackerWinsKos);
    const defenderWinsKos = readWith(-KO_THREATS);
    if (defenderWinsKos.captures) return reading('captures', defenderWinsKos);
    const even = readWith(0);
    if (even.captures === isAttacking) return reading('ko', even, true);
    return reading('ko', isAttacking ? attackerWinsKos : defenderWinsKos);
  }

  /** Gives each defence the whole horizon, as a question asked after it would have. */
  #defend(): Result {
    const { fight } = this;
    const pass = this.#after(NOWHERE);
    if (!this.#resultAt(pass).captures) return { captures: false, move: NOWHERE, hasKo: false };
    const zone = this.#zoneOf(pass);
    let hasKo = this.#resultAt(pass).hasKo || zone.includes(fight.grid.ko);
    let best = NOWHERE;
    let leastWork = Infinity;
    let tried = 0;
    for (const reply of this.#ranked(zone)) {
      const before = fight.nodes;
      const result = this.#resultAt(this.#after(reply));
      hasKo ||= result.hasKo;
      if (!result.captures && 2 * (fight.nodes - before) < leastWork) {
        best = reply;
        leastWork = fight.nodes - before;
      }
      if (leastWork < PLAIN_ESCAPE_NODES || (best !== NOWHERE && ++tried > MORE_DEFENCES)) break;
    }
    return { captures: best === NOWHERE, move: best, hasKo };
  }

  /** The legal defences among some spots, the most natural first. */
  #ranked(spots: readonly number[]): number[] {
    const { defences } = this.proof;
    defences.score();
    const natural = defences.spots.subarray(0, defences.count);
    const scoreOf = (spot: number): number =>
      defences.scores[natural.indexOf(spot)] ?? Number.MIN_SAFE_INTEGER;
    return spots
      .filter((spot) => this.fight.grid.isLegal(DEFENDER, spot))
      .sort((a, b) => scoreOf(b) - scoreOf(a));
  }

  #after(reply: number): number {
    this.proof.play(DEFENDER, reply);
    const node = this.proof.search(ATTACKER, reply === NOWHERE ? 1 : 0);
    this.fight.grid.undo();
    return node;
  }

  #resultAt(node: number): Result {
    const { tree } = this.fight;
    return {
      captures: tree.proof[node] === 0,
      move: tree.move[node],
      hasKo: (tree.flags[node] & HAS_KO) !== 0,
    };
  }

  #zoneOf(node: number): number[] {
    const { tree, zones } = this.fight;
    return [...this.#spots.subarray(0, zones.listVacant(tree.zone[node], this.#spots))];
  }
}
