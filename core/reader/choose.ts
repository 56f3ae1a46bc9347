import { chainsAt, type Chain } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { PASS } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { groupsOf, questionOf, type Group } from './life/enclose.ts';
import { Layout } from './life/layout.ts';
import type { LifeGoalName, LifeQuestion } from './life/question.ts';
import { LIFE_NODES, LifeReader } from './life/reader.ts';
import { solveLife, type LifeSolution } from './life/solve.ts';
import { goalOf, successOf, type Effort, type Question } from './question.ts';
import { read, readMove, SAFE_LIBERTIES } from './reader.ts';
import { solve, type Solution } from './solve.ts';
import { likeliestTargets } from './target.ts';

/** A question, with all that the reader has to say of it. */
export type Answer =
  | { readonly question: Question; readonly solution: Solution }
  | { readonly question: LifeQuestion; readonly solution: LifeSolution };

/** One question that a position could be asking. Nothing is read until it is asked. */
export interface Candidate {
  /** What could hang on it, in stones. */
  readonly stake: number;
  /** The group whose life it asks about. Null for the capture of a chain, which is never dear to read. */
  readonly group: Group | null;
  /** Null unless the side to play gains by moving first. `unknown` if so many nodes do not tell. */
  ask(nodes: number): (Answer & { readonly stake: number }) | 'unknown' | null;
}

/** What a question is worth, as a share of its stake. */
const SHARES = {
  ko: 0.6,
  /** By the number of first moves that work. A composer leaves one, or two. */
  answers: [0, 1, 0.85, 0.65, 0.45, 0.3],
  /** Running away with a chain is a rarer lesson than catching one. */
  escape: 0.55,
  /** A group with a way out is seldom the point, and its bounds are the least sure. */
  open: 0.2,
  /** Where the group as a whole is settled, a part of it may not be. */
  part: 0.45,
};
/** A group with less room for eyes is a matter of liberties, so its capture is the better question. */
const EYE_ROOM = 3;
/** Parts two questions about the same stones. */
const EDGE = 0.25;
/** Every question gets these nodes before any gets more. The largest that is still open then gets this share of the rest. */
const FIRST_NODES = 12_000;
const LION_SHARE = 0.8;
/** A pass that takes longer than this to refute, or than the answer took to prove, is taken to fail. */
const PASS_NODES = 30_000;

const sizeOf = (chains: readonly Chain[]): number =>
  chains.reduce((sum, { stones }) => sum + stones.length, 0);
const stakeOf = ({ members, rivals }: Group): number => sizeOf(members) + sizeOf(rivals);

function worthOf({ stake, solution: { verdict, moves } }: Answer & { stake: number }): number {
  return (
    stake *
    (verdict === 'ko' ? SHARES.ko : 1) *
    SHARES.answers[Math.min(moves.length, SHARES.answers.length - 1)]
  );
}

class Budget {
  left: number;
  constructor(nodes: number) {
    this.left = nodes;
  }
}

function lifeCandidate(
  question: LifeQuestion,
  group: Group,
  stake: number,
  effort: Effort,
  budget: Budget,
): Candidate {
  const reader = new LifeReader(question, effort);
  const isAtStake = (nodes: number): boolean | 'unknown' => {
    const outcome = reader.outcome(nodes);
    if (outcome === 'unknown' || outcome === 'loss') return outcome === 'unknown' && outcome;
    return reader.outcomeOf(PASS, Math.max(PASS_NODES, reader.nodes)) !== outcome;
  };
  const ask: Candidate['ask'] = (nodes) => {
    reader.budget = budget.left;
    const state = isAtStake(nodes);
    const answer = state === true ? { question, solution: solveLife(reader), stake } : state || null;
    budget.left = reader.budget;
    return answer;
  };
  return { stake, group, ask };
}

function lifeCandidates(
  layout: Layout,
  group: Group,
  toPlay: Colour,
  effort: Effort,
  budget: Budget,
): Candidate[] {
  const question = questionOf(layout, group, toPlay);
  const isLong = group.rivals.some(({ liberties }) => liberties.length >= EYE_ROOM);
  const edge =
    (group.room >= EYE_ROOM || isLong ? EDGE : -2 * EDGE) + (group.colour === toPlay ? 0 : EDGE / 2);
  const stake = (stakeOf(group) + edge) * (group.isOpen ? SHARES.open : 1);
  const whole = lifeCandidate(question, group, stake, effort, budget);
  const size = sizeOf(group.members);
  const need = size - Math.max(1, Math.floor(size / 5));
  if (group.isOpen || group.members.length < 2 || need <= group.enclosure.need) return [whole];
  const most = { ...question, enclosure: { ...group.enclosure, need } };
  return [whole, lifeCandidate(most, group, stake * SHARES.part, effort, budget)];
}

/** The capture of the likeliest chain of one colour, or its escape. A chain that decides a group's life has that group's stake. */
function captureCandidate(
  layout: Layout,
  groups: readonly Group[],
  colour: Colour,
  toPlay: Colour,
  effort: Effort,
): Candidate {
  const { position } = layout;
  const share = colour === toPlay ? SHARES.escape : 1;
  const stakeOfChain = (chain: Chain): number => {
    const isSame = ({ stones }: Chain): boolean => stones[0] === chain.stones[0];
    const decided = groups.filter(
      ({ members, rivals, isOpen }) =>
        !isOpen &&
        (rivals.some(isSame) || (members.some(isSame) && 2 * chain.stones.length >= sizeOf(members))),
    );
    return share * Math.max(chain.stones.length, ...decided.map(stakeOf));
  };
  const short = layout.chains.filter(
    (chain) => chain.colour === colour && chain.liberties.length < SAFE_LIBERTIES,
  );
  const ask: Candidate['ask'] = () => {
    const question = { position, toPlay, targets: likeliestTargets(position, colour) };
    const { verdict } = read(question, effort);
    if (verdict !== 'ko' && verdict !== successOf(goalOf(question))) return null;
    if (readMove(question, PASS, effort).verdict === verdict) return null;
    const stake = Math.max(...chainsAt(position, question.targets).map(stakeOfChain));
    return { question, solution: solve(question, effort), stake };
  };
  return { stake: Math.max(0, ...short.map(stakeOfChain)), group: null, ask };
}

/** The questions that a position could pose to the side to play, the largest first. They share one budget. */
export function candidatesOf(
  position: Position,
  toPlay: Colour,
  effort: Effort,
  budget = new Budget(LIFE_NODES[effort]),
): Candidate[] {
  const layout = new Layout(position);
  const groups = groupsOf(layout).filter(({ isInEye }) => !isInEye);
  return [
    ...groups.flatMap((group) => lifeCandidates(layout, group, toPlay, effort, budget)),
    ...[opposite(toPlay), toPlay].map((colour) => captureCandidate(layout, groups, colour, toPlay, effort)),
  ]
    .filter(({ stake }) => stake > 0)
    .sort((a, b) => b.stake - a.stake);
}

/**
 * The question that a diagram with no marks is most likely asking, with its answer: of those whose result depends
 * on who moves first, the one with most at stake and the fewest answers. If a group too hard to read could be the
 * point, that is the question, and its verdict is `unknown`. Null if nothing is at stake.
 */
export function chooseQuestion(
  position: Position,
  toPlay: Colour,
  { effort = 'normal', goal }: { effort?: Effort; goal?: LifeGoalName } = {},
): Answer | null {
  const budget = new Budget(LIFE_NODES[effort]);
  const candidates = candidatesOf(position, toPlay, effort, budget).filter(
    ({ group }) => !goal || (group !== null && (group.colour === toPlay) === (goal === 'live')),
  );
  let best: (Answer & { stake: number }) | null = null;
  const isOutdone = ({ stake }: Candidate): boolean => best !== null && stake <= worthOf(best);
  const isOpen = (candidate: Candidate, nodes: number): boolean => {
    const answer = isOutdone(candidate) ? null : candidate.ask(nodes);
    if (answer === 'unknown') return true;
    if (answer && worthOf(answer) > (best ? worthOf(best) : 0)) best = answer;
    return false;
  };
  // A lesser question on the same points is not read until the greater is known not to be the one.
  const open: Candidate[] = [];
  const waiting = candidates.filter((candidate) => {
    const waits = open.some((greater) => isWithin(candidate, greater));
    if (!waits && isOpen(candidate, FIRST_NODES)) open.push(candidate);
    return waits || open.includes(candidate);
  });
  const unread: Candidate[] = [];
  for (const candidate of waiting) {
    const isHopeless = unread.some((greater) => isWithin(candidate, greater));
    if (isOpen(candidate, isHopeless ? FIRST_NODES : budget.left * LION_SHARE)) unread.push(candidate);
  }
  return settleOn(best, unread, position, toPlay);
}

/** Whether a question is about points that a greater one covers, and is too small to stand beside it. */
function isWithin(lesser: Candidate, greater: Candidate): boolean {
  const area = greater.group?.enclosure.area ?? [];
  const isInside = lesser.group?.targets.every((target) => area.includes(target)) ?? true;
  return isInside && lesser.stake < RIVAL_SHARE * greater.stake;
}
const RIVAL_SHARE = 0.8;

function settleOn(
  best: (Answer & { stake: number }) | null,
  unread: readonly Candidate[],
  position: Position,
  toPlay: Colour,
): Answer | null {
  const hard = unread.find(
    ({ group, stake }) =>
      group &&
      !group.isOpen &&
      (!best ||
        (best.stake < RIVAL_SHARE * stake &&
          best.question.targets.every((target) => group.enclosure.area.includes(target)))),
  );
  if (!hard?.group) return best;
  const { targets, enclosure } = hard.group;
  const reader = new LifeReader({ position, toPlay, targets, enclosure });
  reader.budget = 0;
  return { question: reader.question, solution: solveLife(reader) };
}

/** The largest group of one colour that is shut in. */
export const largestGroup = (position: Position, colour: Colour): Group | undefined =>
  groupsOf(new Layout(position))
    .filter((group) => group.colour === colour && !group.isOpen && !group.isInEye)
    .sort((a, b) => stakeOf(b) - stakeOf(a))
    .at(0);
