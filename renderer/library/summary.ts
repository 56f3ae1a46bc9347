import type { ImportReport } from '../../core/library/report.ts';
import { m } from '../i18n/library/index.ts';

/** What an import did, a sentence for each count that is not zero. */
export function summaryOf(report: ImportReport): string[] {
  const { games, problems, duplicates, enriched, warnings, refused } = report;
  const words = m.import;
  const sentences = [
    games > 0 && words.added(games),
    problems > 0 && words.problems(problems),
    games + problems === 0 && words.nothing,
    duplicates > 0 && words.duplicates(duplicates),
    enriched > 0 && words.enriched(enriched),
    warnings > 0 && words.warnings(warnings),
    refused > 0 && words.refused(refused),
  ];
  return sentences.filter((sentence) => sentence !== false);
}

export const isClean = ({ warnings, refused, stopped }: ImportReport): boolean =>
  warnings + refused === 0 && stopped === null;
