import { opposite } from '../board/colour.ts';
import { distance, PASS, type Point } from '../board/point.ts';
import { goalOf, successOf, type Question, type Verdict } from '../reader/question.ts';
import { questionAfter, read, readMove, takenVerdict, type Purpose } from '../reader/reader.ts';
import { solve, type Solution } from '../reader/solve.ts';
import { poseProblem } from '../problem/assess.ts';
import type { Chance } from './chances.ts';
import type { FoundProblem } from './finding.ts';
import type { Game } from './game.ts';
import { areaLead, beliefIn, outlookOf, withMove } from './outlook.ts';
import { hasProspects, isSparse } from './prospects.ts';
import type { Stake } from './stake.ts';

/** With more right answers than this near the stones, there is nothing to find. Ladder breakers lie further off. */
const MOST_ANSWERS = { loneStone: 4, otherwise: 14 };
const NEAR_STEPS = 3;

/** In open space, even a plain escape takes long to read. */
const purposeOf = ({ position }: Question): Purpose => (isSparse(position) ? 'normal' : 'blame');

function verdictOn(question: Question, move: Point, purpose = purposeOf(question)): Verdict {
  const next = questionAfter(question, move);
  return next ? read(next, purpose).verdict : takenVerdict(question, move);
}

/** The solution, if the side to play succeeds. */
function solveForDrill(question: Question, mostAnswers: number, stones: readonly Point[]): Solution | null {
  const success = successOf(goalOf(question));
  const solution = solve(question, 'quick');
  const isNear = (move: Point): boolean =>
    stones.some((stone) => distance(question.position, stone, move) <= NEAR_STEPS);
  if (solution.verdict !== success || solution.moves.filter(isNear).length > mostAnswers) return null;
  const [best, ...others] = solution.moves;
  if (best === undefined || best !== solution.line[0] || verdictOn(question, best) !== success) return null;
  return {
    ...solution,
    moves: [best, ...others.filter((move) => verdictOn(question, move, 'blame') === success)],
  };
}

/** Whether the line ends well: stones that got away may still be dead, and a capture may cost more than it takes. */
function endsWell(game: Game, { turn, group }: Chance, { saved }: Stake, line: readonly Point[]): boolean {
  const { colour, before } = game.turns[turn];
  const end = line.reduce(
    (now, point, i) => withMove(now, i % 2 === 0 ? colour : opposite(colour), point),
    outlookOf(before),
  );
  const isAlive = (target: Point): boolean =>
    end.position.cells[target] === colour &&
    (isSparse(before) || hasProspects(end.position, beliefIn(end), target));
  if (colour === group.colour) return group.targets.every(isAlive);
  return isSparse(before) || areaLead(beliefIn(end), colour) > areaLead(beliefIn(saved), colour);
}

/** Reads a chance in earnest: some move must work, and neither a pass nor the move played. */
function proveMiss(game: Game, chance: Chance, stake: Stake): FoundProblem | null {
  const { turn, group } = chance;
  const { colour, point: played, before: position } = game.turns[turn];
  const { targets, stones } = group;
  const question = { position, toPlay: colour, targets };
  const goal = goalOf(question);
  const failure = goal === 'capture' ? 'escapes' : 'captures';
  if (verdictOn(question, played) !== failure || readMove(question, PASS, 'quick').verdict !== failure)
    return null;
  const solution = solveForDrill(
    question,
    stones.length === 1 ? MOST_ANSWERS.loneStone : MOST_ANSWERS.otherwise,
    stones,
  );
  if (!solution || !endsWell(game, chance, stake, solution.line)) return null;
  const kind = goal === 'escape' ? 'stonesLost' : targets.length > 1 ? 'doubleAtariMissed' : 'captureMissed';
  const { moves: answers, line } = solution;
  const problem = poseProblem(question, solution);
  return {
    kind,
    move: turn + 1,
    colour,
    played,
    answers,
    line,
    stones,
    stake: Math.round(stake.points),
    proved: true,
    question,
    id: problem.id,
    problem,
  };
}

/** Nearly any other move would have done, so the problem is the opponent's: to punish this one. */
function proveSelfAtari(game: Game, { turn, group }: Chance, stake: Stake): FoundProblem | null {
  const { colour, point: played, before, after } = game.turns[turn];
  const { targets, stones } = group;
  if (verdictOn({ position: before, toPlay: colour, targets }, PASS) !== 'escapes') return null;
  const question = { position: after, toPlay: opposite(colour), targets };
  // Stones that have filled their own eye are often past saving, and then any move will do.
  const solution = solveForDrill(question, Infinity, stones);
  if (!solution) return null;
  const line = [played, ...solution.line];
  const problem = poseProblem(question, solution);
  return {
    kind: 'selfAtari',
    move: turn + 1,
    colour,
    played,
    answers: [],
    line,
    stones,
    stake: Math.round(stake.points),
    proved: true,
    question,
    id: problem.id,
    problem,
  };
}

export const prove = (game: Game, chance: Chance, stake: Stake): FoundProblem | null =>
  (chance.status.defence === PASS ? proveSelfAtari : proveMiss)(game, chance, stake);
