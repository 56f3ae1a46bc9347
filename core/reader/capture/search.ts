import { PASS, type Point } from '../../board/point.ts';
import { goalOf, type Question, type Verdict } from '../question.ts';
import { CaptureState } from './fight.ts';
import { CaptureGoal } from './goal.ts';
import { Placement } from '../search/frame.ts';
import { AREA, ATTACKER, DEFENDER, ENDLESS_THREATS, NOWHERE, type Side } from '../search/grid.ts';
import { DEFENDERS_THREATS, EXHAUSTED, type Limits } from '../search/horizon.ts';
import { ProofSearch } from '../search/proof.ts';
import { HAS_KO } from '../search/tree.ts';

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

const BY_DANGER: readonly Verdict[] = ['escapes', 'unknown', 'ko', 'captures'];

/** An escape that is read in fewer nodes than this is plain, and no better one is looked for. */
const PLAIN_ESCAPE_NODES = 200;
/** How many less natural defences are then tried, and how many times less work one must take to be preferred. */
const MORE_DEFENCES = 4;
const PLAINER = 4;
/** A defence is dropped once it cannot be preferred, but not before this: what it proves may serve the next. */
const FAIR_TRIAL_NODES = 2000;

/** Answers questions, one at a time, in memory that it keeps. No answer depends on an earlier one. */
export class Search {
  readonly fight = new CaptureState();
  readonly goal = new CaptureGoal(this.fight);
  readonly #proof = new ProofSearch(this.fight.tree, this.goal);
  readonly #spots = new Int16Array(AREA);

  /** Several targets are first read one by one, each as if it were the whole question, and then together. */
  read(question: Question, limits: Limits): Reading {
    if (question.targets.length === 1) return this.#readTogether(question, limits);
    let best: Reading = { verdict: 'escapes', move: null, isKoFavourable: false, nodes: 0 };
    let nodes = 0;
    const singles = this.singles(question);
    for (const part of singles.length > 1 ? [...singles, question] : singles) {
      const reading = this.#readTogether(part, limits);
      nodes += reading.nodes;
      if (BY_DANGER.indexOf(reading.verdict) >= BY_DANGER.indexOf(best.verdict)) best = reading;
      if (best.verdict === 'captures') break;
    }
    return { ...best, nodes };
  }

  /** The question for each target chain alone: the weakest first, and in the same order in every orientation. */
  singles(question: Question): Question[] {
    const { grid } = this.fight;
    const frame = new Placement(question, grid);
    return frame.targets
      .toSorted((a, b) => grid.liberties[a] - grid.liberties[b])
      .map((spot) => ({ ...question, targets: [frame.pointOf(spot)] }));
  }

  #readTogether(question: Question, limits: Limits): Reading {
    const reading = this.#within(question, limits, (frame) =>
      this.#weigh(frame, goalOf(question) === 'capture', limits),
    );
    return reading ?? { verdict: 'unknown', move: null, isKoFavourable: false, nodes: this.fight.nodes };
  }

  /** Whether the capture is proved, by default without a ko. It spends nothing on why not, or on the best defence. */
  proves(question: Question, limits: Limits, threats = -DEFENDERS_THREATS): boolean {
    const isProved = this.#within(question, limits, () => {
      this.fight.shareThreats(threats);
      return this.fight.tree.proof[this.#search(goalOf(question) === 'capture' ? ATTACKER : DEFENDER)] === 0;
    });
    return isProved ?? false;
  }

  /** With the defender to play: the only moves that might save the target, or null if a pass might. */
  urgentPoints(question: Question, limits: Limits): Point[] | null {
    return this.#within(question, limits, (frame) => {
      this.fight.shareThreats(ENDLESS_THREATS);
      const pass = this.#after(NOWHERE);
      return this.#resultAt(pass).captures ? this.#zoneOf(pass).map((spot) => frame.pointOf(spot)) : null;
    });
  }

  /** The points that a search of this question plays on. */
  playedPoints(question: Question, limits: Limits): Point[] {
    const { grid } = this.fight;
    const frame = new Placement(question, grid);
    this.read(question, limits);
    return [...grid.played.keys()]
      .filter((spot) => grid.played[spot] === 1)
      .map((spot) => frame.pointOf(spot));
  }

  #within<T>(question: Question, limits: Limits, run: (frame: Placement) => T): T | null {
    const frame = new Placement(question, this.fight.grid);
    const nodes = (goalOf(question) === 'escape' ? limits.defenceNodes : null) ?? limits.nodes;
    this.fight.begin(frame.targets, { ...limits, nodes });
    return this.#unlessExhausted(() => run(frame));
  }

  #unlessExhausted<T>(run: () => T): T | null {
    const { grid } = this.fight;
    try {
      return run();
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      while (grid.ply > 0) grid.undo();
      return null;
    }
  }

  /** Reads with the attacker winning the kos, and only if a ko then matters, with the defender, and with neither. */
  #weigh(frame: Placement, isAttacking: boolean, { koAllowance }: Limits): Reading {
    const { fight } = this;
    const readWith = (threats: number): Result => {
      fight.shareThreats(threats);
      return isAttacking ? this.#resultAt(this.#search(ATTACKER)) : this.#defend();
    };
    const reading = (verdict: Verdict, result: Result, isKoFavourable = false): Reading => {
      const isRetake = result.move !== NOWHERE && result.move === fight.grid.ko;
      const move = result.captures !== isAttacking ? null : isRetake ? PASS : frame.pointOf(result.move);
      return { verdict, move, isKoFavourable, nodes: fight.nodes };
    };

    const attackerWinsKos = readWith(ENDLESS_THREATS);
    if (!attackerWinsKos.captures) return reading('escapes', attackerWinsKos);
    if (!attackerWinsKos.hasKo) return reading('captures', attackerWinsKos);
    const defenderWinsKos = readWith(-DEFENDERS_THREATS);
    if (defenderWinsKos.captures) return reading('captures', defenderWinsKos);

    // It is a ko. The best move is the one that wins it with the fewest threats.
    let best = isAttacking ? attackerWinsKos : defenderWinsKos;
    const winsWith = (ownThreats: number): boolean => {
      const result = this.#unlessExhausted(() => readWith(isAttacking ? ownThreats : -ownThreats));
      if (result?.captures === isAttacking) best = result;
      return result === best;
    };
    const isFavourable = winsWith(0);
    if (best.move === NOWHERE) winsWith(isFavourable ? -1 : 1);
    if (koAllowance !== undefined) {
      fight.lookAsFarAs(koAllowance);
      const further = this.#unlessExhausted(() => readWith(-DEFENDERS_THREATS));
      if (further?.captures) return reading('captures', further);
    }
    return reading('ko', best, isFavourable);
  }

  /** Gives each defence the whole horizon, as a question asked after it would have. */
  #defend(): Result {
    const { fight } = this;
    const pass = this.#after(NOWHERE);
    if (!this.#resultAt(pass).captures) return { captures: false, move: NOWHERE, hasKo: false };
    const zone = this.#zoneOf(pass);
    const replies = this.#ranked(zone);
    let hasKo = this.#resultAt(pass).hasKo || zone.includes(fight.grid.ko);
    for (const [i, reply] of replies.entries()) {
      const before = fight.nodes;
      const result = this.#resultAt(this.#after(reply));
      hasKo ||= result.hasKo;
      if (result.captures) continue;
      const move = this.#plainest(reply, fight.nodes - before, replies.slice(i + 1, i + 1 + MORE_DEFENCES));
      return { captures: false, move, hasKo };
    }
    return { captures: true, move: NOWHERE, hasKo };
  }

  /** A defence that took much work to survive may only have put the capture off, so a few others are tried. */
  #plainest(found: number, work: number, others: readonly number[]): number {
    const { fight } = this;
    let best = found;
    let least = work;
    const { maxNodes } = fight;
    for (const reply of others) {
      if (least < PLAIN_ESCAPE_NODES) break;
      const before = fight.nodes;
      fight.maxNodes = Math.min(maxNodes, before + Math.max(FAIR_TRIAL_NODES, least / PLAINER));
      const result = this.#unlessExhausted(() => this.#resultAt(this.#after(reply)));
      if (!result || result.captures || PLAINER * (fight.nodes - before) >= least) continue;
      best = reply;
      least = fight.nodes - before;
    }
    fight.maxNodes = maxNodes;
    return best;
  }

  /** The legal defences among some spots, the most natural first. */
  #ranked(spots: readonly number[]): number[] {
    const { defences } = this.goal;
    defences.score();
    const natural = defences.spots.subarray(0, defences.count);
    const scoreOf = (spot: number): number =>
      defences.scores[natural.indexOf(spot)] ?? Number.MIN_SAFE_INTEGER;
    return spots
      .filter((spot) => this.fight.grid.isLegal(DEFENDER, spot))
      .sort((a, b) => scoreOf(b) - scoreOf(a));
  }

  #search(side: Side): number {
    return this.#proof.search(side, this.fight.horizon);
  }

  #after(reply: number): number {
    this.goal.play(DEFENDER, reply);
    const node = this.#search(ATTACKER);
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
    const { zoneOf, zones } = this.fight;
    return [...this.#spots.subarray(0, zones.listVacant(zoneOf[node], this.#spots))];
  }
}
