import { dealDue, dealFed, dealNew, dealUnseenMine, isDue, type Candidate, type Table } from './deal.ts';
import { REASONS, type Reason } from './student.ts';

/** A count of problems for each reason. */
export type Mix = Readonly<Record<Reason, number>>;

export const EMPTY_MIX: Mix = { due: 0, mine: 0, new: 0 };
export const mixSize = (mix: Mix): number => mix.due + mix.mine + mix.new;

/** Kept for unseen problems although reviews wait, so that few days are all repetition. */
const FRESH_SHARE = 0.25;
/** With this many days' worth of reviews waiting, nothing unseen is added to them. */
const BACKLOG_DAYS = 2;
/** The student's own misses take this much of what is unseen, and all of it once nothing else is left. */
const MINE_SHARE = 0.4;

/** What is dealt by its level. A book's problems come in their own order, and only if it is switched into Today. */
const isOffered = ({ card, mine, imported, category }: Candidate): boolean =>
  !card && !mine && !imported && category !== null;

type Stock = Pick<Table, 'candidates' | 'feeds' | 'day'>;

function waitingIn({ candidates, feeds, day }: Stock): Mix {
  const fed = new Set(feeds.flat());
  const count = (test: (candidate: Candidate) => boolean): number => candidates.filter(test).length;
  return {
    due: count((each) => isDue(each, day)),
    mine: count(({ card, own }) => own && !card),
    new: count((each) => isOffered(each) || (!each.card && !each.mine && fed.has(each.id))),
  };
}

function fillDay(waiting: Mix, done: Mix, amount: number): Mix {
  const room = Math.max(0, amount - mixSize(done));
  const freshDone = done.mine + done.new;
  const kept = waiting.due + done.due > amount * BACKLOG_DAYS ? 0 : Math.floor(amount * FRESH_SHARE);
  const freshWanted = Math.max(room - waiting.due, kept - freshDone, 0);
  const fresh = Math.min(room, freshWanted, waiting.mine + waiting.new);
  const mineWanted = Math.max(
    Math.ceil((fresh + freshDone) * MINE_SHARE) - done.mine,
    fresh - waiting.new,
    0,
  );
  const mine = Math.min(fresh, mineWanted, waiting.mine);
  return { due: Math.min(waiting.due, room - fresh), mine, new: fresh - mine };
}

/**
 * What is left of today's plan. It never holds more than `amount` in all: reviews that do not fit wait for
 * another day, and crowd out new problems until they are cleared.
 */
export const planToday = (stock: Stock, done: Mix, amount: number): Mix =>
  fillDay(waitingIn(stock), done, amount);

/** Deals from the part of the plan that is furthest behind, which interleaves the three. */
export function dealToday(table: Table, done: Mix, left: Mix): Candidate | null {
  const progress = (reason: Reason): number => (done[reason] + 0.5) / (done[reason] + left[reason]);
  const reason = REASONS.filter((each) => left[each] > 0)
    .sort((a, b) => progress(a) - progress(b))
    .at(0);
  if (!reason) return null;
  if (reason !== 'new') return reason === 'due' ? dealDue(table) : dealUnseenMine(table);
  const offered = (): Candidate | null =>
    dealNew({ ...table, candidates: table.candidates.filter(isOffered) });
  // Books take every other new problem.
  return done.new % 2 === 0 ? (dealFed(table) ?? offered()) : (offered() ?? dealFed(table));
}

/**
 * The reviews to expect on each of the next `days` days, today first, of those that are known now. What does
 * not fit in one day's amount moves on to the next.
 */
export function comingReviews(stock: Stock, today: Mix, amount: number, days: number): number[] {
  const coming = [today.due];
  let planned = today.due;
  for (let ahead = 1; ahead < days; ahead++) {
    const waiting = waitingIn({ ...stock, day: stock.day + ahead });
    coming.push(fillDay({ ...waiting, due: waiting.due - planned }, EMPTY_MIX, amount).due);
    planned += coming[ahead];
  }
  return coming;
}
