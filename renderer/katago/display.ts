import { PASS, type Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import type { Analysis } from '../../core/katago/analysis.ts';
import type { Mark } from '../board/marks.ts';
import { formatNumber } from '../i18n/format.ts';

/** A stone is drawn as dead once its point is this surely the opponent's. */
const DOOMED = 0.5;

/** A smaller loss is within KataGo's own error. */
export const SMALLEST_LOSS = 0.5;

export const tenths = (points: number): string =>
  formatNumber(points, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** What a candidate is called on the board and in the list. */
export const letterOf = (rank: number): string => String.fromCharCode('A'.charCodeAt(0) + rank);

export const candidateMarks = (analysis: Analysis | undefined): Mark[] =>
  (analysis?.candidates ?? []).flatMap(({ point }, rank) =>
    point === PASS
      ? []
      : { point, kind: 'label', text: letterOf(rank), tone: rank === 0 ? 'good' : 'accent' },
  );

export const doomedStones = ({ cells }: Position, ownership: readonly number[]): Point[] =>
  [...cells.keys()].filter((point) => -cells[point] * ownership[point] >= DOOMED);
