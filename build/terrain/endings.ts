import { BLACK, EMPTY, type Cell } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { gameInfo } from '../../core/record/info.ts';
import { Line } from '../../core/record/line.ts';
import { mainLine } from '../../core/record/replay.ts';
import { scenePieces } from '../../core/terrain/model/eyes.ts';
import { findDomains } from '../../core/terrain/model/kinship.ts';
import type { Belief, Scene } from '../../core/terrain/model/scene.ts';
import { walkReadings } from '../../electron/backend/files/read.ts';
import { walkPath } from '../../electron/backend/files/walk.ts';

/** The last position of a game that was counted. */
export interface CountedGame {
  readonly position: Position;
  /** What Black's territory and dead white stones, less White's, must come to for the recorded result. */
  readonly lead: number;
}

/** A record with a counted result and fewer moves than this leaves out the endgame. */
const FEWEST_MOVES = 200;
/** Records stop before the last dame and the repairs that they force, which moves the count this far. */
const TOLERANCE = 3;
/** Only so large a change in the count is unlikely to fit the result by chance. */
const LEAST_CORRECTION = 8;

export function readEndings(path: string, count: number): CountedGame[] {
  const endings: CountedGame[] = [];
  for (const { root } of walkReadings(path, walkPath(path))) {
    const [, winner, margin] = /^([BW])\+([\d.]+)$/.exec((root && gameInfo(root).result) ?? '') ?? [];
    if (!root || !winner) continue;
    const line = new Line(mainLine(root));
    const position = line.positionAt(line.last);
    const { number: move, prisoners } = line.steps[line.last];
    const komi = gameInfo(root).komi ?? 0;
    const lead = (winner === 'B' ? 1 : -1) * Number(margin) + komi - prisoners.black + prisoners.white;
    if (move >= FEWEST_MOVES && endings.push({ position, lead }) === count) break;
  }
  return endings;
}

function countBoard(scene: Scene, living: readonly Cell[]): number {
  let lead = 0;
  for (const points of scenePieces(
    scene,
    living.map((cell) => cell === EMPTY),
  )) {
    const walls = new Set(
      points.flatMap((point) => scene.grid.neighbours[point].map((next) => living[next])),
    );
    walls.delete(EMPTY);
    if (walls.size === 1) lead += walls.has(BLACK) ? points.length : -points.length;
    for (const point of points) lead -= scene.cells[point];
  }
  return lead;
}

/**
 * Each stone's owner at the end of a game, if the recorded result bears it out: either as believed, or with
 * the fate of just one group turned round.
 */
export function ownersAtEnd(scene: Scene, hope: Belief, belief: Belief, lead: number): number[] | null {
  const { cells } = scene;
  const believed = cells.map((cell, point): Cell => (belief.life[point] < 0 ? EMPTY : cell));
  const error = (living: readonly Cell[]): number => Math.abs(countBoard(scene, living) - lead);
  const owners = (living: readonly Cell[]): number[] => cells.map((cell, point) => living[point] || -cell);
  if (error(believed) <= TOLERANCE) return owners(believed);
  if (error(believed) < LEAST_CORRECTION) return null;

  const turned = (stones: readonly Point[], isAlive: boolean): Cell[] => {
    const living = [...believed];
    for (const stone of stones) living[stone] = isAlive ? cells[stone] : EMPTY;
    return living;
  };
  const fitting = [hope, belief]
    .flatMap((each) => findDomains(scene, each))
    .flatMap((stones) => [turned(stones, true), turned(stones, false)])
    .filter((living) => error(living) <= TOLERANCE);
  return new Set(fitting.map(String)).size === 1 ? owners(fitting[0]) : null;
}
