import { chainsAt } from '../../core/board/chain.ts';
import { EMPTY, opposite } from '../../core/board/colour.ts';
import { lineOf, PASS, type Point } from '../../core/board/point.ts';
import { isLegal } from '../../core/board/rules.ts';
import { isScattered } from '../../core/miner/life/worth.ts';
import { poseProblem } from '../../core/problem/assess.ts';
import { problemId } from '../../core/problem/id.ts';
import { targetStones, type SearchProblem } from '../../core/problem/problem.ts';
import type { AnsweredQuestion } from '../../core/reader/candidates.ts';
import { chooseQuestion } from '../../core/reader/choose.ts';
import { lifeQuestion } from '../../core/reader/life/enclose.ts';
import { throwsSekiAway, winningMove } from '../../core/reader/life/line.ts';
import { isLifeQuestion, type LifeQuestion } from '../../core/reader/life/question.ts';
import { LifeReader } from '../../core/reader/life/reader.ts';
import { solveLife } from '../../core/reader/life/solve.ts';
import { goalOf, successOf } from '../../core/reader/question.ts';
import { questionAfter } from '../../core/reader/reader.ts';
import type { Referee } from './gnugo.ts';

export type LifeProblem = SearchProblem & LifeQuestion;

/** GNU Go has this many moves to make good a claim that the answer fails, or else to give it up. */
const LONGEST_DUEL = 8;
/** A race of a book has no more stones than this on the first line. */
const MOST_ON_EDGE = 5;

/** Whether the side to play has still won after each of its moves in the line, and the other keeps a seki. */
const lineHolds = (reader: LifeReader, line: readonly Point[]): boolean =>
  line.every((move, i) =>
    reader.after(line.slice(0, i), () =>
      i % 2 === 0 ? reader.outcomeOf(move) === 'win' : !throwsSekiAway(reader, move),
    ),
  );

/**
 * What the reader makes of the bare diagram, if that is this problem's question. A race's rival is marked for the
 * student, so there it may as well ask for the life of the other racer, if the answers are the same.
 */
function askedBy(
  problem: LifeProblem,
): { question: LifeQuestion; solution: AnsweredQuestion['solution'] } | null {
  const chosen = chooseQuestion(problem.position, problem.toPlay);
  if (!chosen || !isLifeQuestion(chosen.question)) return null;
  const { question, solution } = chosen;
  if (problemId(question) === problem.id)
    return question.enclosure.need === problem.enclosure.need ? { question, solution } : null;
  const race = problem.enclosure.isRace && question.enclosure.isRace ? lifeQuestion(problem) : null;
  if (!race || problemId(race) !== problem.id) return null;
  const own = solveLife(new LifeReader(race));
  return String(own.moves) === String(solution.moves) ? { question: race, solution: own } : null;
}

/**
 * The problem as it is solved today. Which of several good lines the reader shows changes as it learns to order
 * moves, so a stored line is kept for as long as it holds.
 */
export function solvedLife(problem: LifeProblem): SearchProblem | null {
  const asked = askedBy(problem);
  if (asked?.solution.verdict !== successOf(goalOf(problem))) return null;
  const { question, solution } = asked;
  const { line, tags } = problem;
  const isKept = String(line) === String(solution.line) || lineHolds(new LifeReader(question), line);
  const posed = poseProblem(question, solution);
  return isKept ? { ...posed, line, tags, level: problem.level } : posed;
}

/** Every move on the points that the question covers, each read by itself, whatever the search would pass over. */
function movesOf({ question, position, toPlay }: LifeReader): Point[] {
  const { area, attackersGround, defendersGround } = question.enclosure;
  const points = new Set([...area, ...attackersGround, ...defendersGround]);
  return [PASS, ...[...points].filter((point) => isLegal(position, toPlay, point))];
}

/** The proof by the reader that a problem fails, or null: its one answer wins against every reply, and no other move does. */
export function failedReading(problem: LifeProblem, reader = new LifeReader(problem)): string | null {
  const { answers } = problem;
  if (answers.length !== 1) return 'several answers';
  const clean = reader.threats(false);
  const opponentWins = (move: Point): boolean | null => reader.after([move], () => reader.wins(clean));
  if (!reader.after(answers, () => movesOf(reader).every(opponentWins))) return 'broken by a reply';
  const others = movesOf(reader).filter((move) => move !== answers[0]);
  return others.every(opponentWins) ? null : 'another move may work';
}

/**
 * The reader's proof holds inside the enclosure, and GNU Go sees the whole board. So it must find no first move
 * outside, and where it doubts the answer it plays on against the reader, until it gives up or leaves the area.
 */
export async function survivesDuel(
  problem: LifeProblem,
  referee: Referee,
  reader = new LifeReader(problem),
): Promise<boolean> {
  const { area, cutters, isRace } = problem.enclosure;
  const colour = problem.position.cells[problem.targets[0]];
  const sides = [problem.targets, cutters].map((targets) => targetStones({ ...problem, targets }));
  const itsMove = async (): Promise<Point | null> => {
    const { position, toPlay } = reader;
    const [stone, rival] = sides.map((stones, i) =>
      chainsAt(position, stones)
        .filter((chain) => chain.colour === (i === 0 ? colour : -colour))
        .sort((a, b) => b.stones.length - a.stones.length)
        .at(0),
    );
    return stone
      ? referee.groupMove(position, toPlay, stone.stones[0], isRace ? rival?.stones[0] : undefined)
      : null;
  };
  const first = await itsMove();
  if (first !== null && first !== PASS && !area.includes(first)) return false;
  reader.play(problem.answers[0]);
  for (let turn = 0; turn < LONGEST_DUEL; turn++) {
    const move = await itsMove();
    if (move === null) return true;
    if (!area.includes(move) || !isLegal(reader.position, opposite(problem.toPlay), move)) return false;
    reader.play(move);
    const answer = winningMove(reader);
    if (answer === null) return false;
    reader.play(answer);
  }
  return false;
}

/** What keeps a stored group or race from looking like a book's, or null. */
export function failedLook({ position, targets }: LifeProblem): string | null {
  const onEdge = position.cells.filter((cell, point) => cell !== EMPTY && lineOf(position, point) === 1);
  if (onEdge.length > MOST_ON_EDGE) return 'played out';
  return isScattered(chainsAt(position, targets)) ? 'scattered' : null;
}

/** Whether an escape only gains liberties inside a group that then dies as a whole. */
export function endsInDeadGroup(escape: SearchProblem): boolean {
  const next = questionAfter(escape, escape.line[0]);
  const question = next && lifeQuestion(next);
  return question !== null && new LifeReader(question, 'quick').outcome() === 'win';
}

export async function failedLifeProof(problem: LifeProblem, referee: Referee): Promise<string | null> {
  const reader = new LifeReader(problem);
  return (
    failedReading(problem, reader) ??
    ((await survivesDuel(problem, referee, reader)) ? null : 'disputed by GNU Go')
  );
}
