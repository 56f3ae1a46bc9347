import type { Chain } from '../../board/chain.ts';
import { EMPTY, opposite } from '../../board/colour.ts';
import { lineOf, PASS, xOf, yOf, type Point } from '../../board/point.ts';
import { play } from '../../board/rules.ts';
import { poseProblem } from '../../problem/assess.ts';
import type { SearchProblem } from '../../problem/problem.ts';
import { enclose, questionOf } from '../../reader/life/enclose.ts';
import type { LifeQuestion } from '../../reader/life/question.ts';
import { LifeReader } from '../../reader/life/reader.ts';
import { solveLife } from '../../reader/life/solve.ts';
import { clumpsIn } from '../clear.ts';
import { fightersOf, type LoneGroup } from './diagram.ts';

/** Nine in ten of a book's diagrams have no more stones. A race needs a second wall. */
const MOST_STONES = { siege: 23, race: 30 };
/** The least that is worth asking about: a group's stones and room for eyes, and each racer's stones and liberties. */
const FEWEST = { stones: 5, room: 3, racers: 3, liberties: 3 };
/** With more stones of the attacker's inside, the fight looks as if it were over. */
const MOST_INSIDE = 4;
/** More stones on the first line belong to the end of a game. */
const MOST_ON_EDGE = 4;
/** Only three in a hundred of a book's groups have more stones that stand alone. */
const MOST_ALONE = 3;
/** A larger diagram has to be drawn too small. */
const WIDEST = 11;
const HIGHEST_LINE = 7;
/** With more empty points than this, a fight is beyond a book's hardest, and dear to read. */
const MOST_EMPTIES = { siege: 15, race: 16 };
/** From this level, the move that comes to mind first has to fail. */
const DECEPTIVE_LEVEL = 4;
/** The fewest moves in a line of each level. Only the plainest life may need no more than its first. */
const SHORTEST_LINES = { 1: 3, 2: 3, 3: 3, 4: 5, 5: 7 };

/** Whether a group is a chequer of single stones, which has many cuts to count and yet little to read. */
export const isScattered = (members: readonly Chain[]): boolean =>
  members.filter(({ stones }) => stones.length === 1).length > MOST_ALONE;

/** What keeps a diagram from looking like a book's, or null. It takes no reading. */
export function blemishOf({ layout, group }: LoneGroup): string | null {
  const { position, chains } = layout;
  const { isRace, area } = group.enclosure;
  const stones = chains.flatMap((chain) => chain.stones);
  const spans = [xOf, yOf].map((along) => {
    const places = stones.map((stone) => along(position, stone));
    return Math.max(...places) - Math.min(...places) + 1;
  });
  const kind = isRace ? 'race' : 'siege';
  if (stones.length > MOST_STONES[kind]) return 'crowded';
  if (area.filter((point) => position.cells[point] === EMPTY).length > MOST_EMPTIES[kind]) return 'too open';
  const isThin = (chain: Chain): boolean =>
    area.includes(chain.stones[0]) &&
    layout.pocketOf(chain).isOpen &&
    chain.stones.some((stone) => lineOf(position, stone) > 1);
  if (chains.some(isThin)) return 'a thin wall';
  if (Math.max(...spans) > WIDEST || stones.some((stone) => lineOf(position, stone) > HIGHEST_LINE))
    return 'sprawling';
  if (clumpsIn(position) > 1) return 'clumsy';
  if (isScattered(group.members)) return 'scattered';
  const inAtari = chains.filter(({ liberties }) => liberties.length === 1).flatMap((chain) => chain.stones);
  if (inAtari.length > 1) return 'stones in atari';
  if (isRace) {
    const sides = [group.members, group.rivals];
    const isLong = sides.every(
      (side) =>
        side.some((chain) => chain.stones.length >= FEWEST.racers) &&
        new Set(side.flatMap(({ liberties }) => liberties)).size >= FEWEST.liberties,
    );
    return isLong ? null : 'no prize';
  }
  if (fightersOf(group, false).length < FEWEST.stones || group.room < FEWEST.room) return 'no prize';
  const onEdge = stones.filter((stone) => lineOf(position, stone) === 1);
  if (onEdge.length > MOST_ON_EDGE) return 'played out';
  const inside = area.filter((point) => position.cells[point] === -group.colour);
  return inside.length > MOST_INSIDE ? 'crowded' : null;
}

/** What a diagram asks of each side: to kill and to live, or in a race to take the other. */
export function questionsIn({ layout, group }: LoneGroup): LifeQuestion[] {
  const attack = questionOf(layout, group, opposite(group.colour));
  if (!group.enclosure.isRace) return [attack, questionOf(layout, group, group.colour)];
  const rival = enclose(layout, group.rivals[0].stones[0]);
  return rival?.enclosure.isRace ? [attack, questionOf(layout, rival, group.colour)] : [attack];
}

/**
 * Why a question is no problem. The side to play `fails`, gets only a `ko`, has `no need` to move, or has
 * `several answers`. It is `murky` if quick reading cannot tell, and `dull` if the answer teaches nothing.
 */
export type Miss = 'fails' | 'ko' | 'no need' | 'several answers' | 'murky' | 'dull';

const captures = ({ position, toPlay }: LifeQuestion, move: Point): boolean => {
  const played = play(position, toPlay, move);
  return played.legal && played.captured.length > 0;
};

/** Why a move is not the one answer, or null if the pass and every likely move but this fail. */
function rivalOf(reader: LifeReader, answer: Point): Miss | null {
  const clean = reader.threats(false);
  const isAttack = reader.isAttackersTurn;
  const waiting = reader.after([PASS], () => reader.settle(clean, 'sifting'));
  if (!waiting) return 'murky';
  if (waiting.dies === isAttack) return 'no need';
  const others = reader.likelyMoves().filter((move) => move !== PASS && move !== answer);
  for (const move of others.filter(waiting.dependsOn)) {
    const loses = reader.after([move], () => reader.wins(clean, 'sifting'));
    if (loses !== true) return loses === null ? 'murky' : 'several answers';
  }
  return null;
}

/**
 * The problem that a question makes, if exactly one move wins without a ko. The cheapest tests come first, and
 * an answer that the caller has no use for is `dull`.
 */
export function sift(
  question: LifeQuestion,
  isWanted: (answer: Point) => boolean = () => true,
): SearchProblem | Miss {
  const reader = new LifeReader(question, 'quick');
  const outcome = reader.outcome('sifting');
  if (outcome !== 'win') return outcome === 'unknown' ? 'murky' : outcome === 'loss' ? 'fails' : 'ko';
  const answer = reader.winningMove(reader.threats(false)) ?? PASS;
  if (answer === PASS) return 'no need';
  if (captures(question, answer) || !isWanted(answer)) return 'dull';
  const rival = rivalOf(reader, answer);
  if (rival) return rival;
  reader.allowMore('quick');
  const solution = solveLife(reader);
  if (!solution.isComplete || solution.status === null) return 'murky';
  if (solution.moves.length !== 1) return 'several answers';
  const problem = poseProblem(question, solution);
  const { line, goal, level } = problem;
  const isResisted = line.length >= (goal === 'live' && level === 1 ? 1 : SHORTEST_LINES[level]);
  const isObvious = level >= DECEPTIVE_LEVEL && reader.likelyMoves()[0] === answer;
  return isResisted && !isObvious ? problem : 'dull';
}
