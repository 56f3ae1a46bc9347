import type { Cause } from '../findings/finding.ts';
import { LEVELS, PROBLEM_CATEGORIES } from '../problem/problem.ts';
import { pick, type Random } from '../random.ts';
import type { Subject } from './attempt.ts';
import type { Day } from './day.ts';
import { recallOf, type Card } from './schedule.ts';
import { levelFor, type Skills } from './skill.ts';
import { TOPIC_OF, type Topic, type Weaknesses } from './weakness.ts';

/** A problem that may be dealt. Those from games are listed the student's own first, then by what was at stake. */
export interface Candidate extends Subject {
  readonly id: string;
  /** The miss in the game was the student's, rather than another player's. */
  readonly own: boolean;
  /** Of the mistake, for one from a game. */
  readonly cause?: Cause;
  readonly imported: boolean;
  /** A capture in one move, which is dealt as a level below the first. */
  readonly isOneMove: boolean;
  readonly card: Card | null;
}

/** What a choice of problem rests on. */
export interface Table {
  readonly candidates: readonly Candidate[];
  readonly skills: Skills;
  readonly weaknesses: Weaknesses;
  /** For each book that is switched into Today, the ids of its untried problems in the order to come. */
  readonly feeds: readonly (readonly string[])[];
  readonly day: Day;
  readonly random: Random;
}

/** A weak category is this many times as likely as another: it leads, yet cannot be guessed. */
const WEAK_WEIGHT = 3;

export const isDue = ({ card }: Candidate, day: Day): boolean => card !== null && card.due <= day;

/** All the items that share the least cost. */
function least<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  const costs = items.map(costOf);
  const lowest = costs.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, i) => costs[i] === lowest);
}

const pickAny = (candidates: readonly Candidate[], random: Random): Candidate | null =>
  candidates.length > 0 ? pick(candidates, random) : null;

/** The review that is nearest to being forgotten. */
export function dealDue({ candidates, day, random }: Table): Candidate | null {
  const due = candidates.filter((each) => isDue(each, day));
  return pickAny(
    least(due, ({ card }) => (card?.solved ? recallOf(card, day) : 0)),
    random,
  );
}

/** An unseen problem near the student's level, leaning toward the weak categories. */
export function dealNew({ candidates, skills, weaknesses, random }: Table): Candidate | null {
  const unseen = candidates.filter(({ card }) => !card);
  const weak = [weaknesses.inGames, weaknesses.inDrills];
  // One draw rounds every category's level, up or down in proportion to its fraction.
  const rounding = random();
  const aims = new Map(
    PROBLEM_CATEGORIES.map((each) => [each, Math.floor(levelFor(skills, each) + rounding)]),
  );
  const oneMoves = levelFor(skills, 'basic') < 1 ? unseen.filter(({ isOneMove }) => isOneMove) : [];
  if (oneMoves.length > 0) return pick(oneMoves, random);
  const gapOf = ({ category, level, isOneMove }: Candidate): number =>
    category ? Math.abs((isOneMove ? 0 : level) - Math.max(1, aims.get(category) ?? level)) : LEVELS.length;
  // A category that has run out of the right level stays in, as long as it has the next one.
  const close = unseen.filter((each) => gapOf(each) <= 1);
  const near = close.length > 0 ? close : least(unseen, gapOf);
  // A race of exponential draws picks a category in proportion to its weight, whatever its size.
  const [category] = least(
    [...new Set(near.map((each) => each.category))],
    (each) => -Math.log(1 - random()) / (each && weak.includes(each) ? WEAK_WEIGHT : 1),
  );
  return pickAny(
    least(
      near.filter((each) => each.category === category),
      gapOf,
    ),
    random,
  );
}

/** The next problem of one of the books that feed Today. */
export function dealFed({ candidates, feeds, random }: Table): Candidate | null {
  const next = feeds.flatMap((ids) => {
    const unseen = new Map(candidates.filter(({ card }) => !card).map((each) => [each.id, each]));
    return unseen.get(ids.find((id) => unseen.has(id)) ?? '') ?? [];
  });
  return pickAny(next, random);
}

const dealStalest = ({ candidates, random }: Table): Candidate | null =>
  pickAny(
    least(candidates, ({ card }) => card?.seen ?? -Infinity),
    random,
  );

export const dealUnseenMine = ({ candidates }: Table): Candidate | null =>
  candidates.find(({ mine, card }) => mine && !card) ?? null;

const narrowed = (table: Table, keep: (candidate: Candidate) => boolean): Table => ({
  ...table,
  candidates: table.candidates.filter(keep),
});

/** From the student's games: what is due, then the costliest miss not yet seen, then the longest unseen. */
export function dealMine(table: Table): Candidate | null {
  const found = narrowed(table, ({ mine }) => mine);
  return dealDue(found) ?? dealUnseenMine(found) ?? dealStalest(found);
}

export const isInTopic = ({ mine, category, level }: Subject, topic: Topic): boolean =>
  !mine && (topic.category ?? category) === category && (topic.level ?? level) === level;

export const isBasic = ({ isOneMove, mine }: Candidate): boolean => isOneMove && !mine;

/** Practice: what is new, then what is due, then the longest unseen. */
export function dealPractice(table: Table, topic: Topic): Candidate | null {
  const chosen = narrowed(table, (each) => isInTopic(each, topic));
  return dealNew(chosen) ?? dealDue(chosen) ?? dealStalest(chosen);
}

export const isTrainable = (cause: Cause): boolean => TOPIC_OF[cause] !== null;

export const trains = (candidate: Candidate, cause: Cause): boolean =>
  candidate.cause === cause || isInTopic(candidate, TOPIC_OF[cause] ?? {});

/** The mistakes of a cause that are due or not yet seen, and then other problems of their kind. */
export function dealCause(table: Table, cause: Cause): Candidate | null {
  const found = narrowed(table, (each) => each.cause === cause);
  return (
    dealDue(found) ??
    dealUnseenMine(found) ??
    dealPractice(table, TOPIC_OF[cause] ?? {}) ??
    dealStalest(found)
  );
}

/** Captures in one move, the unseen first. */
export const dealBasics = (table: Table): Candidate | null => dealStalest(narrowed(table, isBasic));

/** Any problem of about this level that has a category, with no regard to the student's history. */
export function dealAtLevel({ candidates, random }: Table, level: number): Candidate | null {
  const named = candidates.filter(({ mine, category }) => !mine && category !== null);
  return pickAny(
    least(named, (each) => Math.abs(each.level - level)),
    random,
  );
}
