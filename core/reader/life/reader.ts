import { opposite, type Colour } from '../../board/colour.ts';
import { makeVertex, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { isLegal, play } from '../../board/rules.ts';
import { Fault } from '../../fault.ts';
import { checkTargets, type Effort, type Verdict } from '../question.ts';
import type { LifeQuestion, Status } from './question.ts';
import { KO_THREATS, LifeSearch, type LifeResult } from './search.ts';
import { searchWidened, withTrespasses } from './trespass.ts';

const [QUICK, NORMAL] = [25_000, 900_000];

/**
 * The moves that may be searched, before what is left is `unknown`. An effort is the budget of everything that is asked
 * about one question. The rest of the program names one of these, and the cost is set here.
 */
export const LIFE_NODES = {
  quick: QUICK,
  normal: NORMAL,
  deep: 6_000_000,
  /** One move of a drill: half of a normal reading, so that the other half can hold what earlier moves proved. */
  turn: NORMAL / 2,
  /** What is proved before the student's first move, while he is thinking; and the moves that free play lists. */
  preparation: 6 * QUICK,
  /** An author's answer once its lines are proved, and each position of them for a group with a way out. */
  step: NORMAL / 5,
  /** A first look at a group with a way out. */
  'open-group': QUICK / 8,
  /** The miner drops nearly every question, so each reading that sifts one is brief. */
  sifting: QUICK / 5,
  /** The line and the status that follow an answer which is already proved. */
  'follow-up': 2 * QUICK,
  /** The scan of a game asks about each small group at each move, and then checks the few moves that it suspects. */
  'scan-group': 1000,
  blame: 12_000,
} satisfies Record<Effort, number> & Record<string, number>;

/** Limits that grow with the fight, as multiples of what its reading has cost so far, or else of a quick one. */
const IN_PROPORTION = {
  /** A look for something better than the answer that was proved. */
  'second-look': 1,
  /** Refuting the first moves other than that answer. */
  listing: 2,
};

export type LifePurpose = keyof typeof LIFE_NODES | keyof typeof IN_PROPORTION;
/** How far one reading may go. Only the reader's own code counts nodes. */
type Most = LifePurpose | number;

const isInProportion = (purpose: LifePurpose): purpose is keyof typeof IN_PROPORTION =>
  purpose in IN_PROPORTION;

/** How much of its budget a reading has used, for a bar to show. */
export const progressOf = (done: number, effort: Effort): { done: number; total: number } => ({
  done,
  total: LIFE_NODES[effort],
});

/** The positions that are kept. At `normal` they come to 90 MB. */
const CAPACITY: Readonly<Record<Effort, number>> = { quick: 1_100_000, normal: 1_100_000, deep: 4_500_000 };

/** How the side to play comes out: it wins whoever has the ko threats, or only if it has them, or not even then. */
export type Outcome = 'win' | 'ko' | 'loss' | 'unknown';
export const FOR_OPPONENT: Readonly<Record<Outcome, Outcome>> = {
  win: 'loss',
  ko: 'ko',
  loss: 'win',
  unknown: 'unknown',
};

/** The nodes that each move gets in the first round of listing them. */
const FIRST_SHARE = 2000;

let search: LifeSearch | undefined;
let capacity = 0;
let current: LifeReader | undefined;

/**
 * Reads one life-and-death question, at the end of any line from it. What one answer proves serves the next.
 * There is one search's memory for all readers, so one that has been left for another starts afresh.
 */
export class LifeReader {
  readonly question: LifeQuestion;
  /** The nodes that may still be searched. A caller that asks again later gives it more. */
  budget: number;
  nodes = 0;
  readonly #capacity: number;
  readonly #line: Point[] = [];
  readonly #positions: Position[];

  /** Throws a `Fault` for a bad target. */
  constructor(question: LifeQuestion, effort: Effort = 'normal') {
    checkTargets(question);
    this.question = question;
    this.budget = LIFE_NODES[effort];
    this.#capacity = CAPACITY[effort];
    this.#positions = [question.position];
  }

  get line(): readonly Point[] {
    return this.#line;
  }

  get position(): Position {
    return this.#positions[this.#line.length];
  }

  get toPlay(): Colour {
    return this.#line.length % 2 === 0 ? this.question.toPlay : opposite(this.question.toPlay);
  }

  get isAttackersTurn(): boolean {
    return this.toPlay !== this.question.position.cells[this.question.targets[0]];
  }

  /** Replaces what is left of the budget. */
  allow(purpose: LifePurpose): void {
    this.budget = this.#nodesFor(purpose);
  }

  /** Adds to what is left of the budget. */
  allowMore(purpose: LifePurpose): void {
    this.budget += this.#nodesFor(purpose);
  }

  hasSpent(purpose: keyof typeof LIFE_NODES): boolean {
    return this.nodes >= LIFE_NODES[purpose];
  }

  /** Asks something with a quick budget of its own: for what only colours a verdict, and is not worth waiting for. */
  briefly<T>(ask: () => T): T {
    const { budget } = this;
    this.allow('quick');
    const answer = ask();
    this.budget = budget;
    return answer;
  }

  /** Goes one move down a line. Throws a `Fault` if it is illegal. */
  play(move: Point): void {
    const { position } = this;
    if (move !== PASS && position.cells[move] === undefined)
      throw new Fault('move-off-board', 'The move is off the board.');
    const played = play(position, this.toPlay, move);
    if (!played.legal) {
      const params = { vertex: makeVertex(position, move), violation: played.violation };
      throw new Fault('illegal-move', `${params.vertex} is illegal: ${params.violation}.`, params);
    }
    this.#search().play(move);
    this.#positions[this.#line.push(move)] = played.position;
  }

  undo(): void {
    this.#search().undo();
    this.#line.pop();
  }

  /** Asks something at the end of some more moves, and comes back. */
  after<T>(moves: readonly Point[], ask: () => T): T {
    const { length } = this.#line;
    try {
      for (const move of moves) this.play(move);
      return ask();
    } finally {
      while (this.#line.length > length) this.undo();
    }
  }

  /** Whether the group is dead or alive as the stones stand. Null while there is something to read. */
  isDead(): boolean | null {
    return this.#search().isDead();
  }

  /** The legal moves in the area, the pass among them, the likeliest first. */
  likelyMoves(): Point[] {
    return this.#search().likelyMoves();
  }

  /** The threats with which the side to play has to win for a clean result, or those that suit it best. */
  threats(isFavoured: boolean): number {
    return this.isAttackersTurn === isFavoured ? KO_THREATS.attacker : KO_THREATS.defender;
  }

  /** One search. Null if it does not end within the budget, or within `most` nodes. */
  settle(threats: number, most: Most = Infinity, isSekiEnough = true): LifeResult | null {
    const limit = this.nodes + Math.min(this.#nodesFor(most), this.budget);
    const settleBy = (search: LifeSearch): LifeResult | null => {
      const before = search.nodes;
      try {
        return search.settle(threats, limit - this.nodes, isSekiEnough);
      } finally {
        this.budget -= search.nodes - before;
        this.nodes += search.nodes - before;
      }
    };
    const result = settleBy(this.#search());
    const { trespasses, question } = withTrespasses(this.question, this.#line);
    const isDoubtful = trespasses.some(
      ({ point, isAttackers }) => result?.dies === isAttackers && result.dependsOn(point),
    );
    return isDoubtful ? searchWidened(this, question, this.#line, settleBy) : result;
  }

  /** Whether the side to play wins with these threats, or null. */
  wins(threats: number, most: Most = Infinity, isSekiEnough = true): boolean | null {
    const result = this.settle(threats, most, isSekiEnough);
    return result && result.dies === this.isAttackersTurn;
  }

  outcome(most: Most = Infinity): Outcome {
    const [before, nodes] = [this.nodes, this.#nodesFor(most)];
    const clean = this.settle(this.threats(false), nodes);
    if (!clean) return 'unknown';
    if (clean.dies === this.isAttackersTurn) return 'win';
    if (!clean.hasKo) return 'loss';
    const wins = this.wins(this.threats(true), nodes - (this.nodes - before));
    return wins === null ? 'unknown' : wins ? 'ko' : 'loss';
  }

  /** How the side to play comes out after this move or pass, however odd. */
  outcomeOf(move: Point, most: Most = Infinity): Outcome {
    return FOR_OPPONENT[this.after([move], () => this.outcome(most))];
  }

  verdict(most: Most = Infinity): Verdict {
    const outcome = this.outcome(most);
    if (outcome === 'ko' || outcome === 'unknown') return outcome;
    return (outcome === 'win') === this.isAttackersTurn ? 'captures' : 'escapes';
  }

  /** Null where the verdict is unknown, or the group lives and it cannot be told whether only in seki. */
  status(most: Most = Infinity): Status | null {
    const verdict = this.verdict(most);
    if (verdict !== 'escapes') return verdict === 'unknown' ? null : verdict === 'ko' ? 'ko' : 'dead';
    if (!this.settle(KO_THREATS.attacker, most)?.maySeki) return 'alive';
    const strict = this.settle(KO_THREATS.attacker, most, false);
    // A group that lives by repetition has two eyes only if it can make them without ever waiting.
    const result = strict?.maySeki && !strict.dies ? this.settle(KO_THREATS.neither, most, false) : strict;
    return result && (result.dies ? 'seki' : 'alive');
  }

  /** In a ko: the fewest threats with which the side to play wins it, which is the best ko that it can get. */
  fewestThreats(most: Most = Infinity): number {
    const sign = this.isAttackersTurn ? 1 : -1;
    return [0, sign].find((threats) => this.wins(threats, most)) ?? this.threats(true);
  }

  /** A legal move that wins with these threats: the pass where the best is to retake a ko. Null if none is found. */
  winningMove(threats: number, isSekiEnough = true): Point | null {
    const result = this.settle(threats, Infinity, isSekiEnough);
    if (result?.dies !== this.isAttackersTurn) return null;
    if (this.isDead() !== null) return PASS;
    const works = (move: Point): boolean =>
      this.after([move], () => this.wins(threats, Infinity, isSekiEnough)) === false;
    const move = result.move ?? this.likelyMoves().find(works) ?? PASS;
    return isLegal(this.position, this.toPlay, move) ? move : PASS;
  }

  /**
   * Every move that wins with these threats, the likeliest first. Where a pass does, that is only those in the area.
   * A move that cannot be read within the budget is left out, and `isComplete` says so.
   */
  winningMoves(threats: number, most: Most = Infinity): { moves: Point[]; isComplete: boolean } {
    const { position, toPlay } = this;
    const { area, attackersGround, defendersGround } = this.question.enclosure;
    const search = this.#search();
    const likely = this.likelyMoves().filter((move) => move !== PASS);
    const others = [...new Set([...area, ...attackersGround, ...defendersGround])]
      .filter((point) => !likely.includes(point) && isLegal(position, toPlay, point))
      .sort((a, b) => search.rankOf(a) - search.rankOf(b));
    const limit = this.nodes + Math.min(this.#nodesFor(most), this.budget);
    const winning = new Set<Point>();
    let open = [PASS, ...likely, ...others];
    // A hard move must not use up the nodes of the rest, so each round gives every open move a larger share.
    for (let share = FIRST_SHARE; open.length > 0 && share < 8 * limit; share *= 4) {
      for (const move of [...open]) {
        if (!open.includes(move)) continue;
        const nodes = Math.min(share, limit - this.nodes);
        const result = this.after([move], () => this.settle(threats, nodes));
        if (!result) continue;
        const wins = result.dies === this.isAttackersTurn;
        if (wins) winning.add(move);
        open = open.filter((each) => each !== move && (wins || move !== PASS || result.dependsOn(each)));
      }
    }
    const moves = [...likely, ...others].filter((move) => winning.has(move));
    return { moves, isComplete: open.length === 0 };
  }

  #nodesFor(most: Most): number {
    if (typeof most === 'number') return most;
    return isInProportion(most) ? IN_PROPORTION[most] * Math.max(QUICK, this.nodes) : LIFE_NODES[most];
  }

  #search(): LifeSearch {
    if (!search || capacity < this.#capacity) {
      search = LifeSearch.withRoomFor((capacity = this.#capacity));
      current = undefined;
    }
    if (current !== this) {
      search.begin(this.question, this.#capacity);
      for (const move of this.#line) search.play(move);
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      current = this;
    }
    return search;
  }
}

/** One effort's budget, between the questions that a position could pose. */
export class SharedBudget {
  left: number;

  constructor(effort: Effort) {
    this.left = LIFE_NODES[effort];
  }

  covers(purpose: keyof typeof LIFE_NODES): boolean {
    return this.left > LIFE_NODES[purpose];
  }

  /** Lets a reader spend what is left. */
  lend<T>(reader: LifeReader, ask: (reader: LifeReader) => T): T {
    const { nodes } = reader;
    reader.budget = this.left;
    const answer = ask(reader);
    this.left = Math.max(0, this.left - (reader.nodes - nodes));
    return answer;
  }
}
