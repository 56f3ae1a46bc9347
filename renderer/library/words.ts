import type { Size } from '../../core/board/point.ts';
import type { Costliest, GameHead } from '../../core/library/game.ts';
import type { ImportReport } from '../../core/library/report.ts';
import { reportFault } from '../app/report.ts';
import { common } from '../i18n/common/index.ts';
import { formatDay } from '../i18n/format.ts';
import { m } from '../i18n/library/index.ts';

export const sizeName = ({ width, height }: Size): string => `${width}×${height}`;

export const playersOf = ({ black, white }: GameHead): string =>
  m.versus(black ?? m.unknownPlayer, white ?? m.unknownPlayer);

export const dayOf = ({ date }: GameHead): string => (date === null ? '' : formatDay(date));

export const describeResult = ({ result }: GameHead): string => (result === null ? '' : m.result(result));

/** Leaves out what is empty. */
export const dotted = (...parts: readonly (string | false | null)[]): string =>
  parts.filter(Boolean).join(' · ');

export const reportLibraryFault = (error: unknown): void => reportFault(error, m.faults);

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

export const describeCostliest = ({ cause, move, stake }: Costliest): string =>
  m.costliest(common.causes[cause], move, stake);
