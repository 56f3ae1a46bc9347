import { EMPTY, opposite } from '../../board/colour.ts';
import { PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { after } from '../../board/rules.ts';
import { goalOf, successOf, type Question } from '../../capture/question.ts';
import { readMove } from '../../capture/reader.ts';
import { solve } from '../../capture/solve.ts';
import { poseProblem } from '../miner/pose.ts';
import { findOpenings, type Chance, type Opening } from './chances.ts';
import { isBeside, isOutweighed, isPlainlyExcused } from './excuses.ts';
import type { Suspect } from './fights.ts';
import type { FoundProblem } from './finding.ts';
import { believe, type Game } from './game.ts';
import { areaLead, stakeOf, type Stake } from './stake.ts';

/** Less than this is the size of an ordinary move. Points are counted by area, so a stone taken is worth two. */
export const LEAST_STAKE = 14;
/** Fewer stones than this matter only if they cut, which shows in other stones' fate hanging on theirs. */
const FEWEST_STONES = 3;
/** Stones with less life than this after getting away were dead anyway. */
const LEAST_LIFE = 20;
/** The game itself must bear the fate out, this many moves after the fight. */
const AFTERMATH = 24;
/** Of a fight that stands open for long, only so many chances are weighed. */
const CHANCES_WEIGHED = 3;
/** With more right answers than this, there is nothing to find. */
const MOST_ANSWERS = 8;

const matters = ({ chain }: Chance, { points, lifeIfSaved, stonesBeyond }: Stake): boolean =>
  points >= LEAST_STAKE && lifeIfSaved >= LEAST_LIFE && chain.stones.length + stonesBeyond >= FEWEST_STONES;

function isBorneOut(game: Game, { colour, end, loser, chances }: Opening): boolean {
  const [{ turn, chain }] = chances;
  if (loser === null) return true;
  const life = game.lifeLater(turn, chain.stones[0], end - turn + AFTERMATH);
  return loser === colour ? life < 0 : life > 0;
}

function playOut({ position, toPlay }: Question, line: readonly Point[]): Position {
  return line.reduce((now, point, i) => after(now, i % 2 === 0 ? toPlay : opposite(toPlay), point), position);
}

/** Reads the chance in earnest: it must work, the move played must not, and the line must not lose more elsewhere. */
function prove(game: Game, { turn, chain }: Chance, stake: number): FoundProblem | null {
  const { colour, point: played, before: position } = game.turns[turn];
  const question = { position, toPlay: colour, targets: [chain.stones[0]] };
  const goal = goalOf(question);
  const failure = goal === 'capture' ? 'escapes' : 'captures';
  if ([played, PASS].some((move) => readMove(question, move).verdict !== failure)) return null;
  const solution = solve(question);
  const { verdict, moves: answers, line } = solution;
  if (verdict !== successOf(goal) || answers.length === 0 || answers.length > MOST_ANSWERS) return null;

  const end = playOut(question, line);
  const outcome = believe(end);
  if (goal === 'escape' && (end.cells[chain.stones[0]] === EMPTY || outcome.life[chain.stones[0]] < 0))
    return null;
  if (areaLead(outcome, colour) <= areaLead(game.beliefAt(Math.min(turn + 2, game.turns.length)), colour))
    return null;
  const problem = poseProblem(question, solution);
  return { miss: goal, move: turn + 1, colour, played, answers, line, stones: chain.stones, stake, problem };
}

/** The chance that shows a fight best: a try that failed if there was one, and else the first. */
function suspectOf(game: Game, opening: Opening): Suspect | null {
  const isTry = ({ turn, chain }: Chance): number =>
    Number(isBeside(game.positions[turn], chain, game.turns[turn].point));
  const chances = opening.chances.filter((chance) => !isPlainlyExcused(game, chance));
  for (const chance of chances.sort((a, b) => isTry(b) - isTry(a)).slice(0, CHANCES_WEIGHED)) {
    const stake = stakeOf(game.positions[chance.turn], chance);
    if (!matters(chance, stake) || !isBorneOut(game, opening)) return null;
    if (isOutweighed(game, chance, stake.points)) continue;
    const points = Math.round(stake.points);
    return {
      stake: points,
      first: opening.chances[0].turn,
      last: opening.end,
      stones: chance.chain.stones,
      prove: () => prove(game, chance, points),
    };
  }
  return null;
}

/** The captures and escapes that seem to have been missed. */
export const suspectMisses = (game: Game): Suspect[] =>
  findOpenings(game).flatMap((opening) => suspectOf(game, opening) ?? []);
