import { Board } from '../../core/board/board.ts';
import { BLACK, WHITE } from '../../core/board/colour.ts';
import { makeSize, PASS, type Size } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { turnSize, type Symmetry } from '../../core/board/symmetry.ts';
import { turnProperties } from '../../core/library/notes.ts';
import { seededRandom } from '../../core/random.ts';
import { makeSgfPoint } from '../../core/record/points.ts';
import { applySetup, mainLine, moveOf, moveProperties, sizeOf } from '../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../core/record/sgf.ts';
import { addChild, allNodes, makeNode, type GameNode } from '../../core/record/tree.ts';

export const recordOf = (sgf: string) => parseSgf(sgf).records[0];

interface Options {
  size?: Size;
  moves?: number;
  /** Properties of the root, one value each. */
  info?: Record<string, string>;
  /** Adds passes, setups and moves that break the rules. */
  isUnruly?: boolean;
}

export function randomGame(seed: number, options: Options = {}): GameNode {
  const { size = { width: 19, height: 19 }, moves = 60, info = {}, isUnruly = false } = options;
  const random = seededRandom(seed);
  const anyPoint = () => Math.floor(random() * size.width * size.height);
  const root = makeNode({ SZ: [String(makeSize(size))] });
  for (const [name, value] of Object.entries(info)) root.properties[name] = [value];
  let board = new Board(size);
  let node = root;
  for (let move = 0; move < moves; move++) {
    const colour = move % 2 === 0 ? BLACK : WHITE;
    const oddity = isUnruly ? random() : 1;
    if (oddity < 0.04) {
      node = addChild(node, { [oddity < 0.02 ? 'AE' : 'AW']: [makeSgfPoint(size, anyPoint())] });
      applySetup(board, node);
    }
    let point = PASS;
    for (let tries = 0; tries < 20 && point === PASS && !(oddity > 0.04 && oddity < 0.08); tries++) {
      const [trial, tried] = [new Board(size).load(board.toPosition()), anyPoint()];
      if (trial.play(colour, tried) === null || oddity < 0.12) [board, point] = [trial, tried];
    }
    node = addChild(node, moveProperties(size, { colour, point }));
  }
  return root;
}

export const randomSgf = (seed: number, options?: Options) => makeSgf([randomGame(seed, options)]);

export function turned(root: GameNode, symmetry: Symmetry): GameNode {
  const size = sizeOf(root);
  const copy = recordOf(makeSgf([root]));
  for (const node of allNodes(copy)) node.properties = turnProperties(size, node.properties, symmetry);
  copy.properties.SZ = [String(makeSize(turnSize(size, symmetry)))];
  return copy;
}

/** Every position of the main line, by a plain replay, with the move that was played from it. */
export function plainReplay(root: GameNode) {
  const board = new Board(sizeOf(root));
  const stops: { position: Position; move: number; next: ReturnType<typeof moveOf> }[] = [];
  let move = 0;
  const stop = () => {
    const position = board.toPosition();
    stops.push({ position, move, next: null });
  };
  for (const node of mainLine(root)) {
    const before = board.cells.join();
    applySetup(board, node);
    if (node === root || board.cells.join() !== before) stop();
    const next = moveOf(board, node);
    if (!next) continue;
    stops[stops.length - 1].next = next;
    board.play(next.colour, next.point);
    move++;
    stop();
  }
  return stops;
}
