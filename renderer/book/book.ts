import type { Book } from '../../core/study/views.ts';
import { m } from '../i18n/book/index.ts';

export const BOOK_TOPICS = ['books', 'problems', 'attempts', 'findings'] as const;

export function placeSentence({ kind, place, tried, total }: Book): string {
  if (total === 0) return m.empty.title;
  if (place === null) return m.nothingToDrill;
  return tried === 0 && place === 0 ? m.unopened[kind](total) : m.place(place + 1, total);
}

export const goOnLabel = ({ place, tried }: Book): string => (place ? m.goOn : tried > 0 ? m.again : m.begin);
