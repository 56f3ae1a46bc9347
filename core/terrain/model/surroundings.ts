import { EMPTY } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { EyeSpace, EyeSpaces } from './eyes.ts';
import { zeros, type Belief, type Scene } from './scene.ts';
import { FULL } from './terms.ts';

/** What is around some stones of one colour that are taken together. */
export interface Neighbourhood {
  stones: number;
  liberties: number;
  /** The empty points within four steps that can be reached without brushing past a living enemy stone. */
  room: number;
  /** The mean ownership, for the stones' side, of what is within three steps. */
  climate: number;
  /** The size of the eye spaces that the stones touch. */
  space: number;
  halfEyes: number;
  /** The mean life of the stones. */
  life: number;
  /** The life of the best of the side's other stones within reach, less something for the distance. */
  friend: number;
  /** The mean life of the enemy stones within reach, and the least of any that is next to the stones or a liberty. */
  enemyLife: number;
  weakestEnemy: number;
  /** Those nearest enemy stones. */
  readonly rivals: Point[];
}

const ROOM_STEPS = 4;
const CLIMATE_STEPS = 3;
/** What a friend's life is marked down by for each step beyond the second. */
const FRIEND_STEP = 25;

/** Returns what looks around any stones under one belief. */
export function surroundingsUnder(
  { grid, cells }: Scene,
  { ownership, life }: Belief,
  spaces: readonly EyeSpaces[],
): (stones: readonly Point[]) => Neighbourhood {
  const { area, steps, neighbours } = grid;
  const touched = [zeros(area), zeros(area)];
  cells.forEach((cell, point) => {
    if (life[point] > 0) for (const next of neighbours[point]) touched[cell > 0 ? 0 : 1][next] = 1;
  });
  const [visited, depths, queue] = [zeros(area), zeros(area), zeros(area)];
  let visit = 0;

  return (stones) => {
    const colour = cells[stones[0]];
    const ownSpaces = spaces[colour > 0 ? 0 : 1];
    const hostile = touched[colour > 0 ? 1 : 0];
    const seenSpaces: EyeSpace[] = [];
    const rivals: Point[] = [];
    let liberties = 0;
    let room = 0;
    let space = 0;
    let halfEyes = 0;
    let friend = -FULL;
    let weakestEnemy = FULL;
    let lifeSum = 0;
    let climateSum = 0;
    let climateCount = 1;
    let enemySum = FULL;
    let enemyCount = 1;
    let end = 0;
    visit++;
    for (const stone of stones) {
      visited[stone] = visit;
      depths[stone] = 0;
      queue[end++] = stone;
      lifeSum += life[stone];
    }
    for (let head = 0; head < end; head++) {
      const point = queue[head];
      const depth = depths[point] + 1;
      for (let i = 4 * point; i < 4 * point + 4; i++) {
        const next = steps[i];
        if (visited[next] === visit) continue;
        visited[next] = visit;
        depths[next] = depth;
        if (depth <= CLIMATE_STEPS) {
          climateSum += colour * ownership[next];
          climateCount++;
        }
        const eyeSpace = depth === 1 ? ownSpaces[next] : null;
        if (eyeSpace && !seenSpaces.includes(eyeSpace)) {
          seenSpaces.push(eyeSpace);
          space += eyeSpace.points.length;
          halfEyes += eyeSpace.halfEyes;
        }
        if (cells[next] === EMPTY) {
          if (depth === 1) liberties++;
          if (hostile[next] === 0) room++;
          if (depth < ROOM_STEPS && (depth === 1 || hostile[next] === 0)) queue[end++] = next;
        } else if (cells[next] === colour) {
          friend = Math.max(friend, life[next] - FRIEND_STEP * (depth - 2));
        } else {
          enemySum += life[next];
          enemyCount++;
          if (depth > 2) continue;
          weakestEnemy = Math.min(weakestEnemy, life[next]);
          rivals.push(next);
        }
      }
    }
    return {
      stones: stones.length,
      liberties,
      room,
      climate: (climateSum / climateCount) | 0,
      space,
      halfEyes,
      life: (lifeSum / stones.length) | 0,
      friend,
      enemyLife: (enemySum / enemyCount) | 0,
      weakestEnemy,
      rivals,
    };
  };
}
