import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/drill-set/index.ts';
import type { Source } from './sitting.svelte.ts';

export function titleOf(source: Source): string {
  if (source.set !== 'practice') return m.sets[source.set];
  const name = source.category ? common.categories[source.category] : m.sets.practice;
  return source.level ? `${name} · ${common.level(source.level)}` : name;
}
