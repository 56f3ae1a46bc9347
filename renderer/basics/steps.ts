import { allChains, chainsAt } from '../../core/board/chain.ts';
import { BLACK } from '../../core/board/colour.ts';
import { parseDiagram } from '../../core/board/diagram.ts';
import type { Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { play } from '../../core/board/rules.ts';

/**
 * What a step asks of Black: to click every liberty of the marked stones, to find the stones that are in atari, or to
 * put the marked stones in atari, capture them or save them.
 */
export type Ask = 'liberties' | 'find' | 'atari' | 'capture' | 'save';

export interface BasicsStep {
  readonly name: 'stone' | 'edge' | 'chain' | 'atari' | 'find' | 'capture' | 'save';
  readonly ask: Ask;
  readonly position: Position;
  readonly marked: readonly Point[];
}

function step(name: BasicsStep['name'], ask: Ask, diagram: string): BasicsStep {
  const { position, marked } = parseDiagram(diagram);
  return { name, ask, position, marked };
}

export const BASICS_STEPS: readonly BasicsStep[] = [
  step(
    'stone',
    'liberties',
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . . . @ . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  step(
    'edge',
    'liberties',
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . X @ . . .`,
  ),
  step(
    'chain',
    'liberties',
    `. . . . . . .
     . . . . . . .
     . . X @ X . .
     . . . @ @ X .
     . . . X . O .
     . . . . . . .
     . . . . . . .`,
  ),
  step(
    'atari',
    'atari',
    `. . . . . . .
     . . . . . . .
     . . . X . . .
     . . X @ . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  step(
    'find',
    'find',
    `. . . . . . .
     . O X . X O .
     . X . . . O .
     . . X X . X .
     . X O O X . .
     . . X . . O .
     . . . . . . .`,
  ),
  step(
    'capture',
    'capture',
    `. . . . . . .
     . . . . . . .
     . . X X . . .
     . X @ @ . . .
     . . X X . . .
     . . . . . . .
     . . . . . . .`,
  ),
  step(
    'save',
    'save',
    `. . . . . . .
     . . . . . . .
     . . . O . . .
     . . O # . . .
     . . . O . . .
     . . . . . . .
     . . . . . . .`,
  ),
];

/** The liberties of the marked stones, once Black has played. None if they have been captured. */
const libertiesLeft = (position: Position, marked: readonly Point[]): Point[] =>
  chainsAt(position, marked).flatMap(({ liberties }) => liberties);

/** The points that answer a step, worked out from the rules. Under `liberties` all are needed, and otherwise any. */
export function answersTo({ ask, position, marked }: BasicsStep): Point[] {
  if (ask === 'liberties') return libertiesLeft(position, marked);
  if (ask === 'find')
    return allChains(position).flatMap(({ stones, liberties }) => (liberties.length === 1 ? stones : []));
  return [...position.cells.keys()].filter((point) => {
    const played = play(position, BLACK, point);
    if (!played.legal) return false;
    const { length } = libertiesLeft(played.position, marked);
    return { atari: length === 1, capture: length === 0, save: length > 1 }[ask];
  });
}
