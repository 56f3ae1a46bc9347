import { BLACK, opposite, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { PASS } from '../../../core/board/point.ts';
import { moveProperties, setupNode } from '../../../core/record/replay.ts';
import { addChild } from '../../../core/record/tree.ts';

/** A game that starts from a diagram. Each character of `moves` is a label of the diagram, or `-` for a pass. */
export function gameFrom(
  diagram: string,
  moves: string,
  first: Colour = BLACK,
  info: Record<string, string> = {},
) {
  const { position, labels } = parseDiagram(diagram);
  const root = setupNode(position, first);
  for (const [name, value] of Object.entries({ RE: 'W+R', PB: 'Mina', PW: 'Theo', ...info }))
    root.properties[name] = [value];
  [...moves].reduce((node, label, i) => {
    const move = {
      colour: i % 2 === 0 ? first : opposite(first),
      point: label === '-' ? PASS : labels[label][0],
    };
    return addChild(node, moveProperties(position, move));
  }, root);
  return root;
}

/** Five white stones in atari at `a`. The other labels are small moves. */
export const ATARI = `
  b . . . . . . . X O . . c
  . . . . . . . . X O . . .
  . . X . . X . . X O . . .
  . . . . . . . . X O . . .
  . . . X X X X X X O . . .
  . . X @ @ @ @ @ a O . . .
  . . X X X X X X O O . . .
  . . . . . . . X O . . . .
  . . . . . . . X O . . . .
  . . X . . . . X O . . . .
  . . . . . . . X O . . . .
  . . . . . . . X O . . . .
  d e f . . . . X O . g h i`;

/** Black lets the five stones go. */
export const missedCapture = (info?: Record<string, string>) => gameFrom(ATARI, 'ba', BLACK, info);
