import { chainAt, chainsAt } from '../../../core/board/chain.ts';
import { diagonals, distance, neighbours, PASS, type Point } from '../../../core/board/point.ts';
import { legalMoves } from '../../../core/board/rules.ts';
import { goalOf, type Question } from '../../../core/reader/question.ts';
import { read } from '../../../core/reader/reader.ts';
import { judge, playTurn } from '../../../core/drill/judge.ts';
import type { Judgement } from '../../../core/drill/judgement.ts';
import { momentAfter, type Task } from '../../../core/drill/task.ts';
import { NEW_TRY, type Try, type Turn } from '../../../core/drill/try.ts';

/** The legal moves within a few steps of a target stone. */
export function movesNear(question: Question, steps = 2): Point[] {
  const { position, toPlay, targets } = question;
  const stones = chainsAt(position, targets).flatMap((chain) => chain.stones);
  return legalMoves(position, toPlay).filter((move) =>
    stones.some((stone) => distance(position, stone, move) <= steps),
  );
}

/** Makes one move as the drill does. */
export const playMove = (task: Task, before: Try, move: Point, seed = 0): Try =>
  playTurn({ task, before, move, seed });

/** Judges the last move of a line in which both sides' moves are given. */
export const judgeLine = (task: Task, moves: readonly Point[], more: Partial<Turn> = {}): Judgement =>
  judge({
    task,
    before: { ...NEW_TRY, moves: moves.slice(0, -1) },
    move: moves[moves.length - 1],
    seed: 0,
    ...more,
  });

/** Plays back a line that was entered as reading practice, for as long as the replies are the foreseen ones. */
export function readOut(task: Task, line: readonly Point[]): Try {
  let current = NEW_TRY;
  const isForeseen = () => current.moves.every((move, index) => move === line[index]);
  while (current.ending === null && current.moves.length < line.length && isForeseen()) {
    const [move, ...foreseen] = line.slice(current.moves.length);
    current = playTurn({ task, before: current, move, seed: 0, foreseen });
  }
  return current;
}

export const playMoves = (task: Task, moves: Point[], seed = 0): Try =>
  moves.reduce((current, move) => playMove(task, current, move, seed), NEW_TRY);

/** Whether the board bears out a win: the target is off it, or cannot be caught. */
export function isGoalReached(task: Task, { moves, ending }: Try): boolean {
  const end = momentAfter(task, moves);
  if (ending !== 'won') return false;
  if (goalOf(task) === 'capture') return end.isDecided;
  return !end.isDecided && read(end, 'deep').verdict === 'escapes';
}

/** Checks what a refutation says against the board after it. `moves` ends with the wrong move. */
export function isTrueOfBoard(task: Task, moves: readonly Point[], judgement: Judgement): boolean {
  if (judgement.standing !== 'wrong') return true;
  const { refutation, replies } = judgement;
  const before = momentAfter(task, moves);
  const { position, captured, isDecided, targets } = momentAfter(task, [...moves, ...replies]);
  if ('at' in refutation && refutation.at !== (replies.at(0) ?? PASS)) return false;
  switch (refutation.kind) {
    case 'captures':
      return captured.length > 0 && String(captured) === String(refutation.stones);
    case 'connects':
    case 'extends': {
      const chain = chainAt(position, refutation.at)!;
      const joined = chainsAt(before.position, chain.stones).length;
      const isTarget = targets.some((target) => chain.stones.includes(target));
      return (
        isTarget &&
        chain.liberties.length === refutation.liberties &&
        joined > 1 === (refutation.kind === 'connects')
      );
    }
    case 'counter-atari':
      return (
        position.cells[refutation.stone] === task.toPlay &&
        chainAt(position, refutation.stone)!.liberties.length === 1
      );
    case 'ladder-breaker':
      return before.position.cells[refutation.stone] === -task.toPlay && refutation.path[0] === replies[0];
    case 'ladder-flaw':
      return before.position.cells[refutation.stone] === task.toPlay && refutation.path[0] === replies[0];
    case 'eyes':
      return (
        chainAt(position, targets[0])!.liberties.filter((eye) =>
          neighbours(position, eye).every((next) => position.cells[next] === -task.toPlay),
        ).length >= 2
      );
    case 'false-eye': {
      const corners = diagonals(position, refutation.eye);
      const held = corners.filter((corner) => position.cells[corner] === -task.toPlay);
      return position.cells[refutation.eye] !== task.toPlay && held.length >= (corners.length < 4 ? 1 : 2);
    }
    case 'race': {
      if (refutation.margin !== 'liberty') return true;
      const counts = (colour: number) =>
        chainsAt(position, [...task.targets, ...task.enclosure!.cutters])
          .filter((chain) => chain.colour === colour)
          .map(({ liberties }) => liberties.length);
      return counts(task.toPlay).some((own) => counts(-task.toPlay).includes(own + 1));
    }
    case 'safe':
      return replies[0] === PASS;
    case 'taken':
      return isDecided;
    case 'caught':
      return !isDecided;
    default:
      return true;
  }
}
