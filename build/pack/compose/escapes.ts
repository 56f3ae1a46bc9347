import { allChains } from '../../../core/board/chain.ts';
import { EMPTY } from '../../../core/board/colour.ts';
import { allPoints, distance, lineOf, neighbours, type Point } from '../../../core/board/point.ts';
import { withCells, type Position } from '../../../core/board/position.ts';
import { isLegal } from '../../../core/board/rules.ts';
import { around, clumpsIn } from '../../../core/miner/clear.ts';
import { captureDraft } from '../../../core/miner/drafts.ts';
import { NEAR_STEPS, withOtherSideToPlay } from '../../../core/miner/worth.ts';
import { temptingMoves } from '../../../core/problem/level.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { ladderWorks } from '../../../core/reader/ladder.ts';
import type { Category, Question } from '../../../core/reader/question.ts';
import { read, readMove } from '../../../core/reader/reader.ts';
import { weakestTarget } from '../../../core/reader/steps.ts';

/** With more changes than this, the position would no longer look like a game's. */
const MOST_EDITS = 4;
/** So many of the best changes are followed up, and so many diagrams are looked at in all. */
const BRANCHES = 2;
const MOST_DIAGRAMS = 7;
/** Once so few defences are left, each is read again with more care. */
const DOUBTED = 3;

/** A capture, and the moves by which its defender could prevent it. */
interface Threat {
  readonly attack: Question;
  readonly defences: readonly Point[];
}

/** Those of the moves that a short reading does not refute. It stops once there are `enough`. */
function defencesAmong(attack: Question, moves: readonly Point[], enough = Infinity): Point[] {
  const defence = withOtherSideToPlay(attack);
  const found: Point[] = [];
  for (const move of moves) {
    if (!isLegal(defence.position, defence.toPlay, move)) continue;
    const { verdict } = readMove(defence, move, 'scan-pair');
    if (verdict !== 'captures' && verdict !== 'ko' && found.push(move) >= enough) break;
  }
  return found;
}

/** A new clump, or a chain that is newly in atari or off the board, would draw the eye. */
function hasBlot(edited: Position, position: Position): boolean {
  const shortage = (each: Position): number =>
    allChains(each).reduce((sum, { liberties }) => sum + Math.max(0, 2 - liberties.length), 0);
  return clumpsIn(edited) > clumpsIn(position) || shortage(edited) > shortage(position);
}

/** The changes that help the attacker near a defence: one more stone beside his own, or one less of the defender's. */
function tightenings({ attack, defences }: Threat): Question[] {
  const { position, toPlay } = attack;
  const { cells } = position;
  const { stones } = weakestTarget(attack);
  const friendsOf = (point: Point, near: readonly Point[]): number =>
    near.filter((next) => cells[next] === (cells[point] === EMPTY ? toPlay : -toPlay)).length;
  return allPoints(position)
    .filter(
      (point) => !stones.includes(point) && defences.some((each) => distance(position, each, point) <= 2),
    )
    .flatMap((point) => {
      if (cells[point] === toPlay) return [];
      if (cells[point] !== EMPTY)
        return friendsOf(point, neighbours(position, point)) <= 1
          ? [withCells(position, [point], EMPTY)]
          : [];
      const isNatural = lineOf(position, point) > 1 || friendsOf(point, around(position, point)) > 0;
      return isNatural ? [withCells(position, [point], toPlay)] : [];
    })
    .filter((edited) => !hasBlot(edited, position))
    .map((edited) => ({ ...attack, position: edited }));
}

export const threatens = (attack: Question, category: Category): boolean =>
  read(attack, 'scan-group').verdict === 'captures' && captureDraft(attack)?.category === category;

/**
 * A defender who moves first mostly has many ways out. So this does what a composer does: it strengthens the
 * attacker, stone by stone, until one is left and the same technique still threatens.
 */
export function* withOneWayOut(start: Question, category: Category): Generator<Question> {
  const { position } = start;
  const { stones } = weakestTarget(start);
  const near = allPoints(position).filter((point) =>
    stones.some((stone) => distance(position, stone, point) <= NEAR_STEPS),
  );
  const moves = [...new Set([...temptingMoves(withOtherSideToPlay(start)), ...near])];
  const random = seededRandom(stones[0]);
  let diagrams = 0;
  function* narrowed(threat: Threat, edits: number): Generator<Question> {
    const defence = withOtherSideToPlay(threat.attack);
    const isSure = (move: Point): boolean => readMove(defence, move, 'quick').verdict === 'escapes';
    if (threat.defences.length <= DOUBTED) threat = { ...threat, defences: threat.defences.filter(isSure) };
    if (threat.defences.length === 1) yield defence;
    if (threat.defences.length <= 1) return;
    if (edits === MOST_EDITS || diagrams++ >= MOST_DIAGRAMS) return;
    const better = shuffled(tightenings(threat), random)
      .filter(
        (attack) => weakestTarget(attack).liberties.length > 1 && ladderWorks(attack) === ladderWorks(start),
      )
      .map((attack) => ({ attack, defences: defencesAmong(attack, threat.defences, threat.defences.length) }))
      .filter(({ defences }) => defences.length > 0 && defences.length < threat.defences.length)
      .sort((a, b) => a.defences.length - b.defences.length);
    let branches = 0;
    for (const next of better) {
      if (!threatens(next.attack, category)) continue;
      yield* narrowed(next, edits + 1);
      if (++branches === BRANCHES) return;
    }
  }
  yield* narrowed({ attack: start, defences: defencesAmong(start, moves) }, 0);
}
