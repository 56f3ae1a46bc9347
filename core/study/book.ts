import type { ProblemStatus } from './attempt.ts';

/** A `book` is an imported collection, and a `set` is a selection that the student has named. */
export type BookKind = 'book' | 'set';

/** A problem's place in a book. */
export interface Entry {
  readonly id: string;
  readonly title: string | null;
  /** The folder or the file that held it, where the book came as several. */
  readonly chapter: string | null;
  readonly status: ProblemStatus;
  readonly everSolved: boolean;
  /** It has an answer, and is not suspended. */
  readonly isDrillable: boolean;
}

/** A run of a book's problems, by their indexes. */
export interface Chapter {
  /** Null for problems that stand between named chapters. */
  readonly name: string | null;
  readonly from: number;
  readonly total: number;
  readonly solved: number;
}

/** A problem's number at the end of its title, with the word that leads it: "Nets, problem 12", "死活 第12問". */
const NUMBERING =
  /(?:\b(?:problem|prob|no|nr)\b\.?|問題|问题|문제|第)?[\s#_.-]*\(?\p{Nd}+[a-z]?\)?\s*(?:問|题|題|번)?$/iu;
const LOOSE_END = /[\s,:;·/#_.–—-]+$/u;
/** With fewer problems to a heading than this, the headings are the problems' own names. */
const LEAST_MEAN_CHAPTER = 3;

const headingOf = ({ title }: Entry): string | null =>
  title && NUMBERING.test(title) ? title.replace(NUMBERING, '').replace(LOOSE_END, '') || null : null;

function runsOf(entries: readonly Entry[], nameOf: (entry: Entry) => string | null): Chapter[] {
  const names = entries.map(nameOf);
  const starts = [...names.keys()].filter((index) => index === 0 || names[index] !== names[index - 1]);
  return starts.map((from, index) => {
    const run = entries.slice(from, starts.at(index + 1));
    const solved = run.filter(({ everSolved }) => everSolved).length;
    return { name: names[from], from, total: run.length, solved };
  });
}

/** The author's own divisions, else the runs of titles that differ only in a number. None for an undivided book. */
export function chaptersOf(entries: readonly Entry[]): Chapter[] {
  const stated = runsOf(entries, ({ chapter }) => chapter);
  if (stated.length > 1) return stated;
  const guessed = runsOf(entries, headingOf);
  return guessed.length > 1 && guessed.length * LEAST_MEAN_CHAPTER <= entries.length ? guessed : [];
}

/** What can be drilled, from just after the problem last played round to that one. */
export function onwardFrom(entries: readonly Entry[], last: string | null): Entry[] {
  const next = entries.findIndex(({ id }) => id === last) + 1;
  return [...entries.slice(next), ...entries.slice(0, next)].filter(({ isDrillable }) => isDrillable);
}

/** Where to go on: at the next untried problem or, on a second reading, simply at the next. */
export function placeIn(entries: readonly Entry[], last: string | null): Entry | null {
  const onward = onwardFrom(entries, last);
  return onward.find(({ status }) => status === 'new') ?? onward.at(0) ?? null;
}

/** What can be drilled from a problem to the book's end. Null starts at the beginning. */
export const restFrom = (entries: readonly Entry[], first: string | null): Entry[] =>
  entries
    .slice(
      Math.max(
        0,
        entries.findIndex(({ id }) => id === first),
      ),
    )
    .filter(({ isDrillable }) => isDrillable);
