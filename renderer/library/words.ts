import type { Size } from '../../core/board/point.ts';
import type { GameHead } from '../../core/library/game.ts';
import { reportFault } from '../app/report.ts';
import { formatDay } from '../i18n/format.ts';
import { m } from '../i18n/library/index.ts';

export const sizeName = ({ width, height }: Size): string => `${width}×${height}`;

export const playersOf = ({ black, white }: GameHead): string =>
  m.versus(black ?? m.unknownPlayer, white ?? m.unknownPlayer);

export const dayOf = ({ date }: GameHead): string => (date === null ? '' : formatDay(date));

export const resultOf = ({ result }: GameHead): string => (result === null ? '' : m.result(result));

/** Leaves out what is empty. */
export const dotted = (...parts: readonly (string | false | null)[]): string =>
  parts.filter(Boolean).join(' · ');

export const complain = (error: unknown): void => reportFault(error, m.faults);
