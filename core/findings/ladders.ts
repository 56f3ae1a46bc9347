import { chainAt, chainsAt, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { lineOf, neighbours, PASS } from '../board/point.ts';
import { breathlessStones } from '../problem/assess.ts';
import { ladderWorks, readLadder } from '../reader/ladder.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { read } from '../reader/reader.ts';
import type { Finding } from './finding.ts';
import { purposeOf } from './prove.ts';
import { stonesTurned, type Game, type Turn } from './turns.ts';

/**
 * Running once or twice is a known way to give stones up, and an atari or two is an ordinary forcing move. On the
 * first line, stones are added to a sacrifice for the sake of an eye or a squeeze.
 */
const FEWEST_RUNS = { onEdge: 4, otherwise: 3 };
/** The least that a step of a ladder costs: a stone more to be taken, or a cutting point more to defend. */
const LOSS_A_RUN = 3;
/** Ataris that drive stones somewhere, and a run that sets up something else, win at least so many other stones. */
const FEWEST_STONES_GAINED = 2;
/** What a ladder cost shows within this many moves of its end. */
const AFTERMATH = 6;

/** The chain that a turn pulls out of atari to no more than two liberties, if that is all that it does. */
function runnerAt(turn: Turn | undefined): Chain | null {
  if (!turn?.isLegal || turn.point === PASS || turn.captured > 0) return null;
  const { colour, point, before, after } = turn;
  if ((chainAt(after, point)?.liberties.length ?? Infinity) > 2) return null;
  const joined = chainsAt(before, neighbours(before, point)).filter((chain) => chain.colour === colour);
  return joined.length === 1 && joined[0].liberties.length === 1 ? joined[0] : null;
}

function ladderMistake(game: Game, start: number, runs: number, runner: Chain): Finding | null {
  const { turns } = game;
  if (runs < FEWEST_RUNS.otherwise || breathlessStones(turns[start].before).length > 0) return null;
  if (runs < FEWEST_RUNS.onEdge && lineOf(turns[start].before, turns[start + 2].point) === 1) return null;
  const targets = [runner.stones[0]];
  const works = ladderWorks({ position: turns[start].before, toPlay: runner.colour, targets });
  const index = works ? start : start - 1;
  if (index < 0 || !turns[index].isLegal) return null;
  const { number: move, colour, point: played, before, after } = turns[index];
  if (works !== (colour === runner.colour)) return null;
  // The mistake becomes a question for the other side, who has to read the same ladder.
  const question: Question = { position: after, toPlay: opposite(colour), targets };
  if (read(question, purposeOf(question)).verdict !== successOf(goalOf(question))) return null;
  const [then, later] = [index, start + 2 * runs + AFTERMATH].map((each) => game.appraisalAt(each));
  const gained = stonesTurned(before, colour, later, then).filter((stone) => before.cells[stone] !== colour);
  const hasGained =
    gained.filter((stone) => colour * later.ownership[stone] > 0).length >= FEWEST_STONES_GAINED;
  if (hasGained) return null;
  return {
    kind: works ? 'vainLadder' : 'brokenLadder',
    move,
    colour,
    played,
    answers: [],
    line: [played, ...readLadder(question).path],
    stones: runner.stones.filter((stone) => before.cells[stone]),
    stake: Math.max(Math.round(colour * (then.lead - later.lead)), LOSS_A_RUN * runs),
    proved: true,
    question,
  };
}

/** The ladders that were run although they worked, or chased although they did not. */
export function ladderMistakes(game: Game): Finding[] {
  const findings: Finding[] = [];
  for (let start = 0; start < game.turns.length; start++) {
    const runner = runnerAt(game.turns[start]);
    if (!runner) continue;
    let runs = 1;
    while (runnerAt(game.turns.at(start + 2 * runs))?.stones.includes(runner.stones[0])) runs++;
    const finding = ladderMistake(game, start, runs, runner);
    if (finding) findings.push(finding);
    start += 2 * (runs - 1);
  }
  return findings;
}
