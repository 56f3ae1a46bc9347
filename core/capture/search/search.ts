import { PASS, type Point } from '../../board/point.ts';
import { goalOf, type Question, type Verdict } from '../question.ts';
import { EXHAUSTED, Fight } from './fight.ts';
import { Frame } from './frame.ts';
import { AREA, NOWHERE, VACANT } from './grid.ts';
import { KO_THREATS, type Limits } from './horizon.ts';
import { Proof } from './proof.ts';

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

/** Answers questions, one at a time, in memory that it keeps. No answer depends on an earlier one. */
export class Search {
  readonly fight = new Fight();
  readonly #proof = new Proof(this.fight);
  #frame: Frame | null = null;

  read(question: Question, limits: Limits): Reading {
    const { fight } = this;
    const frame = new Frame(question, fight.grid);
    this.#frame = frame;
    fight.begin(frame.targets, limits.nodes);
    this.#proof.reset(limits.allowance);
    try {
      return this.#weigh(frame, goalOf(question) === 'capture');
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      while (fight.grid.ply > 0) fight.grid.undo();
      return { verdict: 'unknown', move: null, isKoFavourable: false, nodes: fight.nodes };
    }
  }

  /** The points that the last question's search played on. */
  playedPoints(): Point[] {
    const { played } = this.fight.grid;
    return this.#points((spot) => played[spot] === 1);
  }

  /** After a verdict of `captures`, the empty points that the proof depends on. */
  zonePoints(): Point[] {
    const { cells } = this.fight.grid;
    return this.#points((spot) => cells[spot] === VACANT && this.#proof.zones.has(spot));
  }

  #points(isWanted: (spot: number) => boolean): Point[] {
    const points: Point[] = [];
    for (let spot = 0; spot < AREA; spot++)
      if (this.#frame && isWanted(spot)) points.push(this.#frame.pointOf(spot));
    return points;
  }

  /** Reads with the attacker winning every ko, and only if a ko then matters, with the defender, and with neither. */
  #weigh(frame: Frame, isAttacking: boolean): Reading {
    const { fight } = this;
    const proof = this.#proof;
    const captures = (threats: number): boolean => {
      fight.grid.threats = threats;
      return isAttacking ? proof.attack(proof.allowance, 0) : proof.defend(proof.allowance, 0);
    };
    const reading = (verdict: Verdict, spot: number | null, isKoFavourable = false): Reading => {
      const move =
        spot === null ? null : spot !== NOWHERE && spot === fight.grid.ko ? PASS : frame.pointOf(spot);
      return { verdict, move, isKoFavourable, nodes: fight.nodes };
    };

    if (!captures(KO_THREATS)) return reading('escapes', isAttacking ? null : proof.move);
    const withAttackerThreats = proof.move;
    if (!proof.metKo || captures(-KO_THREATS)) return reading('captures', isAttacking ? proof.move : null);
    const withDefenderThreats = proof.move;
    if (captures(0) === isAttacking) return reading('ko', proof.move, true);
    return reading('ko', isAttacking ? withAttackerThreats : withDefenderThreats);
  }
}
