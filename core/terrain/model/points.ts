import { BLACK, COLOURS, EMPTY, WHITE, type Colour } from '../../board/colour.ts';
import { countRadiation, radiationTable } from './radiation.ts';
import { measureReach, type Reach } from './reach.ts';
import { zeros, type Belief, type Scene } from './scene.ts';
import { endSlot, FULL, Terms, type Measure, type WeightTable, type SlotSink } from './terms.ts';

const COUNT = [1, 2, 3, 4];
const STEPS = [2, 3, 4, 5, 6, 8];
const HEAT = [1, 3, 6, 10, 15, 22, 30, 40, 50, 60, 70, 80, 88, 94];
const LEAD = [-90, -75, -60, -45, -30, -18, -6, 7, 19, 31, 46, 61, 76, 91];
const ROUGH = [-60, -30, -10, 11, 31, 61];

const BANDS = {
  line: [2, 3, 4, 5],
  crossLine: [2, 3, 4, 5, 7],
  crowding: [10, 25, 45, 65, 85],
  nearHeat: HEAT,
  midHeat: HEAT,
  farHeat: HEAT,
  enemyMidHeat: [1, 4, 12, 25, 45],
  enemyFarHeat: [2, 6, 14, 28, 48],
  lead: LEAD,
  distance: STEPS,
  enemyDistance: STEPS,
  entry: STEPS,
  enemyEntry: STEPS,
  stroll: STEPS,
  enemyStroll: STEPS,
  adjacent: COUNT,
  enemyAdjacent: COUNT,
  diagonal: [1, 2, 3],
  enemyDiagonal: [1, 2, 3],
  sight: COUNT,
  enemySight: COUNT,
  weakestAdjacent: [-80, -40, 0, 40, 70, 90, 101],
  strongestAdjacent: [-100, -40, 0, 40, 70, 90],
  before: LEAD,
  roughlyBefore: ROUGH,
  worstAround: LEAD,
  meanAround: LEAD,
  worstNearby: LEAD,
} as const;
type Name = keyof typeof BANDS;

const TERMS = new Terms<Name>(BANDS, [
  ['line', 'nearHeat'],
  ['midHeat', 'enemyMidHeat'],
  ['farHeat', 'enemyFarHeat'],
  ['line', 'farHeat'],
  ['crowding', 'lead'],
  ['distance', 'enemyDistance'],
  ['entry', 'enemyEntry'],
  ['line', 'stroll', 'enemyStroll'],
  ['adjacent', 'enemyAdjacent', 'line'],
  ['adjacent', 'diagonal', 'enemyDiagonal'],
  ['line', 'sight', 'enemySight'],
  ['line', 'crossLine', 'roughlyBefore'],
  ['adjacent', 'weakestAdjacent'],
  ['strongestAdjacent', 'roughlyBefore'],
  ['crowding', 'before'],
  ['line', 'meanAround'],
  ['worstAround', 'roughlyBefore'],
  ['worstNearby', 'roughlyBefore'],
]);

const RADIATION = radiationTable(endSlot(TERMS.tables));

export const POINT_TABLES: readonly WeightTable[] = [...TERMS.tables, RADIATION];

/** Keeps faint heat from deciding a point. */
const HEAT_FLOOR = 8;

export const heatLead = (own: number, enemy: number): number =>
  ((FULL * (own - enemy)) / (own + enemy + HEAT_FLOOR)) | 0;

function measure(
  scene: Scene,
  belief: Belief,
  colour: Colour,
  own: Reach,
  enemy: Reach,
): Record<Name, Measure> {
  const { grid, cells, empties } = scene;
  const { area, steps } = grid;
  const before = zeros(area);
  for (let point = 0; point < area; point++) before[point] = (colour * belief.ownership[point]) | 0;
  const [crowding, lead, meanAround, worstNearby] = [zeros(area), zeros(area), zeros(area), zeros(area)];
  const [weakestAdjacent, strongestAdjacent] = [zeros(area), zeros(area)];
  const worstAround = zeros(area);
  for (const point of empties) {
    crowding[point] = own.heat[1][point] + enemy.heat[1][point];
    lead[point] = heatLead(own.heat[2][point], enemy.heat[2][point]);
    let sum = 0;
    let worst = FULL;
    let weakest = FULL + 1;
    let strongest = -FULL - 1;
    for (let i = 4 * point; i < 4 * point + 4; i++) {
      const next = steps[i];
      sum += before[next];
      worst = Math.min(worst, before[next]);
      if (cells[next] !== colour) continue;
      weakest = Math.min(weakest, belief.life[next]);
      strongest = Math.max(strongest, belief.life[next]);
    }
    meanAround[point] = (sum / 4) | 0;
    worstAround[point] = worst;
    weakestAdjacent[point] = weakest;
    strongestAdjacent[point] = strongest;
  }
  for (const point of empties) {
    let worst = worstAround[point];
    for (let i = 4 * point; i < 4 * point + 4; i++) {
      if (cells[steps[i]] === EMPTY) worst = Math.min(worst, worstAround[steps[i]]);
    }
    worstNearby[point] = worst;
  }
  return {
    line: grid.lines,
    crossLine: grid.crossLines,
    crowding,
    nearHeat: own.heat[0],
    midHeat: own.heat[1],
    farHeat: own.heat[2],
    enemyMidHeat: enemy.heat[1],
    enemyFarHeat: enemy.heat[2],
    lead,
    distance: own.distance,
    enemyDistance: enemy.distance,
    entry: own.entry,
    enemyEntry: enemy.entry,
    stroll: own.stroll,
    enemyStroll: enemy.stroll,
    adjacent: own.adjacent,
    enemyAdjacent: enemy.adjacent,
    diagonal: own.diagonal,
    enemyDiagonal: enemy.diagonal,
    sight: own.sight,
    enemySight: enemy.sight,
    weakestAdjacent,
    strongestAdjacent,
    before,
    roughlyBefore: before,
    worstAround,
    meanAround,
    worstNearby,
  };
}

/** Counts the case for each empty point being Black's: what speaks for Black, less the same for White. */
export function countPoints(scene: Scene, belief: Belief, tally: SlotSink): void {
  const [black, white] = COLOURS.map((colour) => measureReach(scene, belief.life, colour));
  TERMS.count(measure(scene, belief, BLACK, black, white), scene.empties, FULL, tally);
  TERMS.count(measure(scene, belief, WHITE, white, black), scene.empties, -FULL, tally);
  countRadiation(scene, belief.life, RADIATION, tally);
}
