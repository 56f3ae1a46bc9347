import type { Category, Goal } from '../reader/question.ts';
import type { Draft } from './drafts.ts';
import type { Form } from './form.ts';

/** What a caller still has a use for. Saying no early saves most of the reading. */
export interface Demand {
  /** With no form named, whether any form for a single target is wanted. */
  readonly isOpen: (goal: Goal, category: Category, form?: Form) => boolean;
  readonly accepts: (draft: Draft) => boolean;
  /** Whether problems may be composed from a game's shapes, with stones added, removed or moved. */
  readonly mayCompose?: boolean;
}

export const EVERYTHING: Demand = { isOpen: () => true, accepts: () => true };
