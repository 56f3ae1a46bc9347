import type { Problem } from './problem.ts';

/** The bundled pack, findings in the user's games, SGF collections, and the editor. */
export const SOURCES = ['pack', 'mine', 'imported', 'own'] as const;
export type Source = (typeof SOURCES)[number];

export const MAX_TITLE = 200;

/** Where the library keeps a problem. */
export interface Filing {
  readonly source: Source;
  readonly title: string | null;
  /** The name of the file that it was imported from. */
  readonly collection: string | null;
}

export type ProblemEntry = Problem & Filing;
export type NewProblem = Problem & Partial<Pick<Filing, 'title' | 'collection'>>;
