import { chainAt, type Chain } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { lineOf, neighbours, PASS } from '../../board/point.ts';
import { ladderWorks, readLadder } from '../../capture/ladder.ts';
import { goalOf, successOf, type Question } from '../../capture/question.ts';
import { solve } from '../../capture/solve.ts';
import { poseProblem } from '../miner/pose.ts';
import type { Suspect } from './fights.ts';
import type { FoundProblem } from './finding.ts';
import type { Game } from './game.ts';
import { areaLead } from './stake.ts';

/** Running once or twice is a known way to give stones up, and an atari or two is an ordinary forcing move. */
const FEWEST_RUNS = 3;
/** A ladder that cost less than this was played for something else. */
const LEAST_LOSS = 6;
/** What a ladder cost shows within this many moves of its end. */
const AFTERMATH = 4;

/** The chain that a turn pulls out of atari to two liberties, if that is all that it does. */
function runnerAt({ turns }: Game, turn: number): Chain | null {
  if (turn >= turns.length) return null;
  const { colour, point, before, after, captured } = turns[turn];
  if (point === PASS || captured > 0 || chainAt(after, point)?.liberties.length !== 2) return null;
  const joined = neighbours(before, point).flatMap((next) => chainAt(before, next) ?? []);
  return joined.find((chain) => chain.colour === colour && chain.liberties.length === 1) ?? null;
}

/** The mistake at `turn` becomes a problem for the other side, who has to read the same ladder. */
function prove(game: Game, turn: number, runner: Chain, stake: number): FoundProblem | null {
  const { colour, point: played, after: position } = game.turns[turn];
  const question: Question = { position, toPlay: opposite(colour), targets: [runner.stones[0]] };
  const solution = solve(question);
  if (solution.verdict !== successOf(goalOf(question)) || solution.moves.length === 0) return null;
  return {
    miss: colour === runner.colour ? 'vainLadder' : 'brokenLadder',
    move: turn + 1,
    colour,
    played,
    answers: [],
    line: [played, ...readLadder(question).path],
    stones: runner.stones,
    stake,
    problem: poseProblem(question, solution),
  };
}

function suspectOf(game: Game, start: number, runs: number, runner: Chain): Suspect | null {
  const { turns, positions } = game;
  const end = start + 2 * runs;
  const isOffEdge = (turn: number): boolean => lineOf(positions[turn], turns[turn].point) > 1;
  if (runs < FEWEST_RUNS || start === 0 || !isOffEdge(start + 2)) return null;
  const question = { position: positions[start], toPlay: runner.colour, targets: [runner.stones[0]] };
  const works = ladderWorks(question);
  const turn = works ? start : start - 1;
  const { colour, isLegal } = turns[turn];
  if (!isLegal || works === game.lifeLater(start, runner.stones[0], 2 * runs + AFTERMATH) > 0) return null;
  if (!works && colour === runner.colour) return null;
  const later = game.beliefAt(Math.min(turn + 2 * runs + AFTERMATH, turns.length));
  const stake = Math.round(areaLead(game.beliefAt(turn), colour) - areaLead(later, colour));
  if (stake < LEAST_LOSS) return null;
  const stones = chainAt(positions[end - 1], runner.stones[0])?.stones ?? runner.stones;
  return { stake, first: turn, last: end, stones, prove: () => prove(game, turn, runner, stake) };
}

/** The ladders that were run although they worked, or chased although they did not. */
export function suspectLadders(game: Game): Suspect[] {
  const suspects: Suspect[] = [];
  for (let start = 0; start < game.turns.length; start++) {
    const runner = runnerAt(game, start);
    // A position that could not be read has no standings.
    if (!runner || game.standings[start].length === 0) continue;
    let runs = 1;
    while (runnerAt(game, start + 2 * runs)?.stones.includes(runner.stones[0])) runs++;
    const suspect = suspectOf(game, start, runs, runner);
    if (suspect) suspects.push(suspect);
    start += 2 * (runs - 1);
  }
  return suspects;
}
