import { makeColour, parseColour } from '../../core/board/colour.ts';
import { makeVertex, parseVertex } from '../../core/board/point.ts';
import { isLegal } from '../../core/board/rules.ts';
import { activeLine, cursorAt, endTrial, goTo, tryMove, type Cursor } from '../../core/record/cursor.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { NewParams, Params } from '../app/route.ts';

/**
 * A place in a game, as the address keeps it. `line` has `step.child` for each fork that is not left by its first
 * child, `trial` the moves being tried after `move`, and `tried` how many of those are on the board.
 */
export function placeParams(cursor: Cursor): NewParams {
  const { line, index } = endTrial(cursor);
  const forks = line.nodes.slice(1).flatMap((node, step) => {
    const child = line.nodes[step].children.indexOf(node);
    return child > 0 ? `${step}.${child}` : [];
  });
  const tried = cursor.trial?.line.steps.slice(index + 1) ?? [];
  const trial = tried.flatMap(({ move }) =>
    move ? makeColour(move.colour) + makeVertex(line.size, move.point) : [],
  );
  return {
    move: line.steps[index].number || null,
    line: forks.join('-') || null,
    trial: trial.join('-') || null,
    tried: cursor.trial && cursor.index - index,
  };
}

/** Follows the address as far as it fits the game, which may have changed since. */
export function cursorFrom(root: GameNode, params: Params): Cursor {
  const forks = new Map(
    (params.line ?? '').split('-').map((fork) => [parseInt(fork), Number(fork.split('.')[1])]),
  );
  const path = [root];
  for (const { children } of path) {
    if (children.length > 0) path.push(children[forks.get(path.length - 1) ?? 0] ?? children[0]);
  }
  const end = cursorAt(path);
  const start = goTo(end, end.line.indexOfMove(Number(params.move) || 0));

  let cursor = start;
  for (const word of params.trial?.split('-') ?? []) {
    const position = activeLine(cursor).positionAt(cursor.index);
    const [colour, point] = [parseColour(word.slice(0, 1)), parseVertex(position, word.slice(1))];
    if (colour === null || point === null || !isLegal(position, colour, point)) break;
    cursor = tryMove(cursor, { colour, point });
  }
  return cursor.trial ? goTo(cursor, start.index + (parseInt(params.tried ?? '') || 0)) : start;
}
