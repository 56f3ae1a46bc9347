import * as v from 'valibot';
import { querySchema, type GameQuery } from '../../core/library/query.ts';
import type { NewParams, Params } from '../app/route.ts';

export const VIEWS = ['all', 'mine', 'favourite', 'trash'] as const;
export type View = (typeof VIEWS)[number];

export const viewOf = (query: GameQuery): View =>
  VIEWS.find((view) => view !== 'all' && query[view]) ?? 'all';

export const inView = (view: View): GameQuery => ({
  mine: view === 'mine' || undefined,
  favourite: view === 'favourite' || undefined,
  trash: view === 'trash' || undefined,
});

/** Keeps the view and the order. */
export const unfiltered = (query: GameQuery): GameQuery => ({
  ...inView(viewOf(query)),
  sort: query.sort,
  descending: query.descending,
});

export const isFiltered = ({
  text,
  mine,
  favourite,
  trash,
  sort,
  descending,
  ...filters
}: GameQuery): boolean =>
  Boolean(text?.trim()) || Object.values(filters).some((value) => value !== undefined);

export function queryParams({ text, ...rest }: GameQuery): NewParams {
  const show = JSON.stringify(rest);
  return { q: text || null, show: show === '{}' ? null : show };
}

/** An address that makes no sense shows every game. */
export function parseQuery({ q, show = '{}' }: Params): GameQuery {
  try {
    return v.parse(querySchema, { ...(JSON.parse(show) as object), text: q });
  } catch {
    return {};
  }
}
