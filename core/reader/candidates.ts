import type { Chain } from '../board/chain.ts';
import type { Colour } from '../board/colour.ts';
import { diagonals, PASS } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { encloseAlone, groupsOf, questionOf, type EnclosedGroup } from './life/enclose.ts';
import { Layout } from './life/layout.ts';
import type { LifeQuestion } from './life/question.ts';
import { LifeReader, SharedBudget } from './life/reader.ts';
import { solveLife, type LifeSolution } from './life/solve.ts';
import { goalOf, successOf, type Effort, type Question } from './question.ts';
import { read, readMove, SAFE_LIBERTIES } from './reader.ts';
import { solve, type Solution } from './solve.ts';
import { doubleAtaris } from './target.ts';

/** A question, with all that the reader has to say of it. */
export type AnsweredQuestion =
  | { readonly question: Question; readonly solution: Solution }
  | { readonly question: LifeQuestion; readonly solution: LifeSolution };

/** One question that a position could be asking. Nothing is read until it is asked. */
export interface CandidateQuestion {
  readonly question: Question;
  /** What could hang on it, in stones. */
  readonly stake: number;
  /** The group whose life it asks about. Null for the capture of a chain, which is never dear to read. */
  readonly group: EnclosedGroup | null;
  /** Null unless the side to play gains by moving first. `unknown` if so many nodes do not tell. */
  ask(nodes: number): AnsweredQuestion | 'unknown' | null;
  /** Whether it has been found that this is the mover's own group, and dead whatever he plays. */
  isDoomed(): boolean;
}

/** What a kind of question is worth, as a share of its stake. */
const SHARES = {
  /** Running away with a chain is a rarer lesson than catching one. */
  escape: 0.5,
  /** Nobody sets a problem on stones in atari while there is anything to read. */
  atari: 0.3,
  /** A group with a way out is seldom the point, and its bounds are the least sure. */
  open: 0.2,
  /** Where the group as a whole is settled, a part of it may not be. */
  part: 0.45,
};
/** A group with less room for eyes is a matter of liberties, so its capture is the better question. */
const EYE_ROOM = 3;
/** With fewer liberties on either side, a race is a plain capture. */
const LONG_RACE = 3;
/** Fewer stones than this in the open are no group, and can only be chased. */
const FEWEST_IN_OPEN = 3;
/** Parts two questions about the same stones. */
const EDGE = 0.25;
/** Cutting stones are worth this much more than their number, even between two groups that both run. */
const CUT = 2;
/** A pass that takes longer than this to refute, and longer than the answer took to prove, is taken to fail. */
const PASS_NODES = 30_000;

const sizeOf = (chains: readonly Chain[]): number =>
  chains.reduce((sum, { stones }) => sum + stones.length, 0);
export const stakeOf = ({ members, rivals }: EnclosedGroup): number => sizeOf(members) + sizeOf(rivals);

function lifeAsker(
  question: LifeQuestion,
  effort: Effort,
  budget: SharedBudget,
): Pick<CandidateQuestion, 'ask' | 'isDoomed'> {
  const reader = new LifeReader(question, effort);
  let isDoomed = false;
  const answerWithin = (nodes: number): ReturnType<CandidateQuestion['ask']> => {
    const outcome = reader.outcome(nodes);
    if (outcome === 'unknown') return outcome;
    isDoomed = outcome === 'loss' && !reader.isAttackersTurn;
    if (outcome === 'loss' || reader.outcomeOf(PASS, Math.max(PASS_NODES, reader.nodes)) === outcome)
      return null;
    return { question, solution: solveLife(reader) };
  };
  return { ask: (nodes) => budget.lend(reader, () => answerWithin(nodes)), isDoomed: () => isDoomed };
}

/** The life of a group, and of nearly all of it. */
function lifeCandidates(
  layout: Layout,
  group: EnclosedGroup,
  toPlay: Colour,
  effort: Effort,
  budget: SharedBudget,
): CandidateQuestion[] {
  const whole = questionOf(layout, group, toPlay);
  const isLong = [group.members, group.rivals].every((side) =>
    side.some(({ liberties }) => liberties.length >= LONG_RACE),
  );
  const edge =
    (isLong ? CUT + EDGE : group.room >= EYE_ROOM ? EDGE : -2 * EDGE) +
    (group.colour === toPlay ? 0 : EDGE / 2);
  const stake = (stakeOf(group) + edge) * (group.isOpen ? SHARES.open : 1);
  const size = sizeOf(group.members);
  const need = size - Math.max(1, Math.floor(size / 5));
  const candidate = (question: LifeQuestion, share: number): CandidateQuestion => ({
    question,
    stake: stake * share,
    group,
    ...lifeAsker(question, effort, budget),
  });
  if (group.isOpen || group.members.length < 2 || need <= group.enclosure.need) return [candidate(whole, 1)];
  return [candidate(whole, 1), candidate({ ...whole, enclosure: { ...group.enclosure, need } }, SHARES.part)];
}

/** What hangs on a chain: its own stones, the weak stones that it cuts off, and any group whose life it decides. */
function stakeOfChain(layout: Layout, groups: readonly EnclosedGroup[], chain: Chain): number {
  const size = chain.stones.length;
  const enemies = [...layout.chainsNear(chain.stones)].filter((other) => other !== chain);
  const pockets = [...new Set(enemies.map((enemy) => layout.pocketOf(enemy)))];
  const isInEye = pockets.length === 1 && !pockets[0].isOpen;
  const shutIn = pockets
    .filter(({ chains }) => !layout.isOuter(chains[0]))
    .map(({ chains }) => sizeOf(chains));
  const cuts = pockets.length > 1 ? CUT + Math.max(0, ...shutIn) : !isInEye && isCut(layout, chain) ? CUT : 0;
  const decided = groups.filter(
    ({ members, rivals, isOpen }) =>
      !isOpen && (rivals.includes(chain) || (members.includes(chain) && 2 * size >= sizeOf(members))),
  );
  return Math.max(
    size + (pockets.length > 1 && isPlacement(groups, chain) ? 0 : cuts),
    ...decided.map(stakeOf),
  );
}

/** Whether a chain is a small part of a shut-in group, and so no more than a step in that group's fight. */
const isPlacement = (groups: readonly EnclosedGroup[], chain: Chain): boolean =>
  groups.some(
    ({ members, isOpen, room }) =>
      !isOpen && room >= EYE_ROOM && members.includes(chain) && members.length > 1,
  );

/** Whether a chain stands in a crosscut, between two enemy chains. */
function isCut(layout: Layout, { stones, colour }: Chain): boolean {
  const { cells, width } = layout.position;
  return stones.some((stone) =>
    diagonals(layout.position, stone).some((corner) => {
      const across = (corner % width) - (stone % width);
      const [one, other] = [stone + across, corner - across].map((point) => layout.chainAt(point));
      return (
        cells[corner] === colour && one?.colour === -colour && other?.colour === -colour && one !== other
      );
    }),
  );
}

/** The capture or escape of each chain that is short of liberties, and of each pair that one move puts in atari. */
function captureCandidates(
  layout: Layout,
  groups: readonly EnclosedGroup[],
  toPlay: Colour,
  effort: Effort,
): CandidateQuestion[] {
  const { position } = layout;
  const short = layout.chains.filter(
    (chain) =>
      chain.liberties.length < Math.min(SAFE_LIBERTIES, chain.stones.length + 3) && !layout.isImmortal(chain),
  );
  const pairs = doubleAtaris(short.filter(({ colour }) => colour !== toPlay));
  return [...short.map((chain) => [chain]), ...pairs].map((chains): CandidateQuestion => {
    const question = { position, toPlay, targets: chains.map(({ stones }) => stones[0]) };
    const [{ colour, liberties }] = chains;
    const share =
      (colour === toPlay ? SHARES.escape : 1) *
      (liberties.length === 1 && colour !== toPlay ? SHARES.atari : 1);
    const stake =
      Math.min(...chains.map((chain) => stakeOfChain(layout, groups, chain))) - (chains.length - 1) * EDGE;
    const ask = (): AnsweredQuestion | null => {
      // Showing that a chain in the open is safe costs more than any capture, so only a likely one is read far.
      const first = stake > CUT && colour !== toPlay ? effort : 'quick';
      if (colour === toPlay && readMove(question, PASS, first).verdict === 'escapes') return null;
      const { verdict } = read(question, colour === toPlay ? effort : first);
      if (verdict !== 'ko' && verdict !== successOf(goalOf(question))) return null;
      if (readMove(question, PASS, first).verdict === verdict) return null;
      return { question, solution: solve(question, effort) };
    };
    return { question, stake: share * stake, group: null, ask, isDoomed: () => false };
  });
}

/** Cutting stones that race the stones that they cut off, read as a group, since that goes further than a chase does. */
function cutterCandidates(
  layout: Layout,
  groups: readonly EnclosedGroup[],
  toPlay: Colour,
  effort: Effort,
  budget: SharedBudget,
): CandidateQuestion[] {
  return layout.chains.flatMap((chain): CandidateQuestion[] => {
    const isLikely =
      chain.colour !== toPlay && chain.stones.length > 1 && chain.liberties.length <= SAFE_LIBERTIES;
    const stake = isLikely ? stakeOfChain(layout, groups, chain) : 0;
    const group = stake > chain.stones.length + CUT ? encloseAlone(layout, chain) : null;
    if (!group) return [];
    const question = questionOf(layout, group, toPlay);
    return [{ question, stake: stake - EDGE, group, ...lifeAsker(question, effort, budget) }];
  });
}

/** The questions that a position could pose to the side to play, the largest first. They share one budget. */
export function candidateQuestions(
  position: Position,
  toPlay: Colour,
  effort: Effort,
  budget = new SharedBudget(effort),
): CandidateQuestion[] {
  const layout = new Layout(position);
  const groups = groupsOf(layout).filter(
    ({ isInEye, isOpen, members }) => !isInEye && (!isOpen || sizeOf(members) >= FEWEST_IN_OPEN),
  );
  return [
    ...groups.flatMap((group) => lifeCandidates(layout, group, toPlay, effort, budget)),
    ...captureCandidates(layout, groups, toPlay, effort),
    ...cutterCandidates(layout, groups, toPlay, effort, budget),
  ].sort((a, b) => b.stake - a.stake);
}
