import { allChains } from '../../core/board/chain.ts';
import { PASS, type Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import type { Analysis } from '../../core/katago/analysis.ts';
import type { Mark } from '../board/marks.ts';
import { formatNumber } from '../i18n/format.ts';

/** A chain is drawn as dead once its points are on average this surely the opponent's. */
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
      : { point, kind: 'label', text: letterOf(rank), tone: rank === 0 ? 'accent' : undefined },
  );

export const doomedStones = (position: Position, ownership: readonly number[]): Point[] =>
  allChains(position).flatMap(({ colour, stones }) =>
    stones.reduce((sum, stone) => sum - colour * ownership[stone], 0) >= DOOMED * stones.length ? stones : [],
  );
