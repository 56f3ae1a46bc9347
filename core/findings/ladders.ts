import { chainAt, type Chain } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { lineOf, neighbours, PASS } from '../board/point.ts';
import { ladderWorks, readLadder } from '../reader/ladder.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { solve } from '../reader/solve.ts';
import { poseProblem } from '../problem/assess.ts';
import type { Suspect } from './fights.ts';
import type { FoundProblem } from './finding.ts';
import type { Game } from './game.ts';
import { areaLead } from './outlook.ts';
import { weakGroupOf } from './status.ts';

/** Running once or twice is a known way to give stones up, and an atari or two is an ordinary forcing move. */
const FEWEST_RUNS = 3;
/** On the first line, stones are added to a sacrifice for the sake of an eye or a squeeze. */
const FEWEST_RUNS_ON_EDGE = 4;
/** The least that a step of a ladder costs: a stone more to be taken, or a cutting point more to defend. */
const LOSS_A_RUN = 3;
const FEWEST_STONES_GAINED = 2;
/** What a ladder cost shows within this many moves of its end. */
const AFTERMATH = 4;

/** The chain that a turn pulls out of atari to no more than two liberties, if that is all that it does. */
function runnerAt({ turns }: Game, turn: number): Chain | null {
  if (turn >= turns.length) return null;
  const { colour, point, before, after, captured } = turns[turn];
  if (point === PASS || captured > 0 || (chainAt(after, point)?.liberties.length ?? Infinity) > 2)
    return null;
  const joined = neighbours(before, point).flatMap((next) => chainAt(before, next) ?? []);
  const [runner, ...others] = joined.filter((chain) => chain.colour === colour);
  const isAlone = others.every((chain) => chain.stones[0] === runner.stones[0]);
  return runner?.liberties.length === 1 && isAlone ? runner : null;
}

/** The mistake at `turn` becomes a problem for the other side, who has to read the same ladder. */
function prove(game: Game, turn: number, runner: Chain, stake: number): FoundProblem | null {
  const { colour, point: played, after: position } = game.turns[turn];
  const question: Question = { position, toPlay: opposite(colour), targets: [runner.stones[0]] };
  const solution = solve(question);
  if (solution.verdict !== successOf(goalOf(question)) || solution.moves.length === 0) return null;
  const problem = poseProblem(question, solution);
  return {
    kind: colour === runner.colour ? 'vainLadder' : 'brokenLadder',
    move: turn + 1,
    colour,
    played,
    answers: [],
    line: [played, ...readLadder(question).path],
    stones: runner.stones,
    stake,
    proved: true,
    question,
    id: problem.id,
    problem,
  };
}

/** Whether enemy stones that were alive at one turn are dead or taken by a later one. */
function hasGained(game: Game, colour: Colour, from: number, to: number): boolean {
  const [before, after] = [game.beliefAt(from), game.beliefAt(to)];
  const lost = game.positions[from].cells.filter(
    (cell, point) =>
      cell === -colour &&
      before.life[point] > 0 &&
      (game.positions[to].cells[point] !== cell || after.life[point] < 0),
  );
  return lost.length >= FEWEST_STONES_GAINED;
}

function suspectOf(game: Game, start: number, runs: number, runner: Chain): Suspect | null {
  const { turns, positions } = game;
  const end = start + 2 * runs;
  const isOnEdge = (turn: number): boolean => lineOf(positions[turn], turns[turn].point) === 1;
  if (runs < FEWEST_RUNS || (runs < FEWEST_RUNS_ON_EDGE && isOnEdge(start + 2))) return null;
  const question = { position: positions[start], toPlay: runner.colour, targets: [runner.stones[0]] };
  const works = ladderWorks(question);
  const turn = works ? start : start - 1;
  if (turn < 0) return null;
  const { colour, isLegal } = turns[turn];
  // A player who sees the end of a ladder often resigns, with the stones still to be chased.
  const fate = game.stateAt(Math.min(end + AFTERMATH, turns.length), weakGroupOf(runner));
  const wasCaught = fate === 'caught' || (works && fate === 'unsettled');
  if (!isLegal || works !== wasCaught || (!works && colour === runner.colour)) return null;
  // Ataris that drive stones somewhere, and a run that sets up something else, take stones or trap them.
  if (hasGained(game, colour, turn, Math.min(end + AFTERMATH, turns.length))) return null;
  const loss =
    areaLead(game.beliefAt(turn), colour) - areaLead(game.beliefAt(turn + 2 * runs + AFTERMATH), colour);
  const stake = Math.max(Math.round(loss), LOSS_A_RUN * runs);
  const stones = chainAt(positions[end - 1], runner.stones[0])?.stones ?? runner.stones;
  return {
    stake,
    first: turn,
    last: end,
    stones,
    stonesBeyond: [],
    prove: () => prove(game, turn, runner, stake),
  };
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
