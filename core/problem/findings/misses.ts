import { EMPTY, opposite } from '../../board/colour.ts';
import { distance, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { after } from '../../board/rules.ts';
import { goalOf, successOf, type Question } from '../../capture/question.ts';
import { readMove } from '../../capture/reader.ts';
import { solve } from '../../capture/solve.ts';
import { believe } from '../../terrain/model/estimate.ts';
import { poseProblem } from '../miner/pose.ts';
import { findSpells, type Chance, type Spell } from './chances.ts';
import { isBeside, isBigMove, isOutweighed, isPlainlyExcused } from './excuses.ts';
import type { Suspect } from './fights.ts';
import type { FoundProblem } from './finding.ts';
import type { Game } from './game.ts';
import { areaLead, stakeOf, type Stake } from './stake.ts';

/** Points are counted by area, so a stone that is taken is worth two. */
const LEAST_STAKE = 8;
/** Fewer stones than this are given up all the time. They matter only if they cut: other stones' fate hangs on theirs. */
const FEWEST_STONES = 3;
const CUTTING = { stonesBeyond: 4, beyondLoneStone: 8, stake: 24, loss: 10 };
/**
 * How many times the size of the move played the stake must be. An opponent who takes the chance at once bears
 * witness to it; where neither player does, both may know better.
 */
const TIMES_LARGER = { punished: 1.3, cutting: 2, unpunished: 2.5 };
/** Stones with less life than this after getting away were dead anyway. */
const LEAST_LIFE = 45;
/** The game itself must bear the fate out, this many moves after the fight. */
const AFTERMATH = 24;
/** Of a fight that stands open for long, only so many chances are weighed. */
const CHANCES_WEIGHED = 3;
/** With more right answers than this, there is nothing to find. */
const MOST_ANSWERS = { loneStone: 3, otherwise: 8 };
/** A stone that cuts anything of size has at least so many stones within three steps. This spares weighing the rest. */
const CUTTING_CROWD = { steps: 3, stones: 9 };

function matters({ chain }: Chance, { points, lifeIfSaved, stonesBeyond }: Stake): boolean {
  if (points < LEAST_STAKE || lifeIfSaved < LEAST_LIFE) return false;
  return (
    chain.stones.length >= FEWEST_STONES || (stonesBeyond >= CUTTING.stonesBeyond && points >= CUTTING.stake)
  );
}

const isPunished = ({ end }: Spell, { turn }: Chance): boolean => end - turn <= 2;

/** Whether the player can be taken to have overlooked or misread the chain, rather than to have given it up. */
function isOversight(
  game: Game,
  spell: Spell,
  chance: Chance,
  { points: stake, stonesBeyond }: Stake,
): boolean {
  const { turn, chain } = chance;
  const { colour, point, before } = game.turns[turn];
  if (!isPunished(spell, chance)) {
    // Out of atari, stones that both players leave alone are mostly as good as taken already.
    const isOpen = chain.liberties.length === 1 || game.beliefAt(turn).life[chain.stones[0]] >= LEAST_LIFE;
    return isOpen && !isBigMove(game, chance, stake, TIMES_LARGER.unpunished);
  }
  // Beside the chain, the size of a move is largely that of the fight itself.
  if (chain.stones.length >= FEWEST_STONES) {
    return isBeside(before, chain, point) || !isBigMove(game, chance, stake, TIMES_LARGER.punished);
  }
  if (chain.liberties.includes(point)) return true;
  if (chain.stones.length === 1 && stonesBeyond < CUTTING.beyondLoneStone) return false;
  const loss = areaLead(game.beliefAt(turn), colour) - areaLead(game.beliefAt(turn + 2), colour);
  return loss >= CUTTING.loss && !isBigMove(game, chance, stake, TIMES_LARGER.cutting);
}

function isBorneOut(game: Game, { colour, end, loser }: Spell, { turn, chain }: Chance): boolean {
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
  const solution = solve(question, 'quick');
  const { moves, line } = solution;
  if (moves.length > (chain.stones.length === 1 ? MOST_ANSWERS.loneStone : MOST_ANSWERS.otherwise))
    return null;
  // The drill reads at normal effort, and must agree.
  const answers = moves.filter((move) => readMove(question, move).verdict === successOf(goal));
  if (answers.length === 0 || answers[0] !== line[0]) return null;

  const end = playOut(question, line);
  const outcome = believe(end);
  if (goal === 'escape' && (end.cells[chain.stones[0]] === EMPTY || outcome.life[chain.stones[0]] < 0))
    return null;
  if (areaLead(outcome, colour) <= areaLead(game.beliefAt(turn + 2), colour)) return null;
  const problem = poseProblem(question, { ...solution, moves: answers });
  return { miss: goal, move: turn + 1, colour, played, answers, line, stones: chain.stones, stake, problem };
}

/** What can be told without weighing: a stone or two matter only in a crowd, and if the opponent took the chance. */
function mayMatter(game: Game, spell: Spell, chance: Chance): boolean {
  const { stones, liberties } = chance.chain;
  const { before, point } = game.turns[chance.turn];
  if (stones.length >= FEWEST_STONES) return true;
  if (!isPunished(spell, chance)) return false;
  const crowd = before.cells.filter(
    (cell, near) => cell && distance(before, near, stones[0]) <= CUTTING_CROWD.steps,
  );
  return stones.length > 1 || liberties.includes(point) || crowd.length >= CUTTING_CROWD.stones;
}

/** The chance that shows a fight best: a try that failed if there was one, and else the first. */
function suspectOf(game: Game, spell: Spell): Suspect | null {
  const isTry = ({ turn, chain }: Chance): number =>
    Number(isBeside(game.positions[turn], chain, game.turns[turn].point));
  const chances = spell.chances.filter(
    (chance) => mayMatter(game, spell, chance) && !isPlainlyExcused(game, chance),
  );
  for (const chance of chances.sort((a, b) => isTry(b) - isTry(a)).slice(0, CHANCES_WEIGHED)) {
    const stake = stakeOf(game.positions[chance.turn], chance);
    if (!matters(chance, stake) || !isBorneOut(game, spell, chance)) return null;
    if (!isOversight(game, spell, chance, stake) || isOutweighed(game, chance, stake.points)) continue;
    const points = Math.round(stake.points);
    return {
      stake: points,
      first: spell.chances[0].turn,
      last: spell.end,
      stones: chance.chain.stones,
      prove: () => prove(game, chance, points),
    };
  }
  return null;
}

/** The captures and escapes that seem to have been missed. */
export const suspectMisses = (game: Game): Suspect[] =>
  findSpells(game).flatMap((spell) => suspectOf(game, spell) ?? []);
