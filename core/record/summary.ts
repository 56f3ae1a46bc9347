import { BLACK, WHITE } from '../board/colour.ts';
import { makeSize } from '../board/point.ts';
import { stonesOf } from '../board/position.ts';
import { gameInfo, type GameInfo } from './info.ts';
import { isProblem } from './kind.ts';
import { positionAt } from './replay.ts';
import type { GameNode } from './tree.ts';

/** A record as `sakiyomi info` prints it. The counts are of the main line and its end. */
export interface Summary extends Omit<GameInfo, 'size'> {
  readonly kind: 'game' | 'problem';
  readonly size: number | string;
  readonly moves: number;
  readonly blackStones: number;
  readonly whiteStones: number;
}

export function summarise(root: GameNode): Summary {
  const { position, move } = positionAt(root);
  return {
    kind: isProblem(root) ? 'problem' : 'game',
    ...gameInfo(root),
    size: makeSize(position),
    moves: move,
    blackStones: stonesOf(position, BLACK).length,
    whiteStones: stonesOf(position, WHITE).length,
  };
}
