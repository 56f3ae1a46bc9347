// Fits the default terrain preset to positions with known ownership, and writes its weights.
// Usage: npx tsx build/terrain/fit.ts OWNERSHIP.jsonl
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { gridOf } from '../../core/terrain/grid.ts';
import type { StoredRound, StoredTables } from '../../core/terrain/model/estimate.ts';
import { countLife, LIFE_TABLES, type Facts } from '../../core/terrain/model/life.ts';
import { countPoints, POINT_TABLES } from '../../core/terrain/model/points.ts';
import { findFacts, firstBelief, weighLife, weighPoints } from '../../core/terrain/model/rounds.ts';
import { makeScene, type Belief, type Scene } from '../../core/terrain/model/scene.ts';
import { slotCount, type Table } from '../../core/terrain/model/terms.ts';
import { makeBatch, regress, type Batch, type Schedule } from './regression.ts';
import { agreement, readSamples, type Sample } from './samples.ts';

/** A fourth round gains a thousandth of F1 for a third more time. */
const ROUNDS = 3;
const LIFE_SCHEDULE: Schedule = { epochs: 20, rate: 0.01, shrinkage: 3, smoothing: 20 };
const POINT_SCHEDULE: Schedule = { epochs: 6, rate: 0.01, shrinkage: 10, smoothing: 100 };
const THRESHOLDS = { firm: [36, 38, 40, 42, 44, 46, 48, 50], wide: [10, 12, 14, 16, 18, 20] };
const WEIGHTS_FILE = new URL('../../core/terrain/model/weights.json', import.meta.url);

interface Study extends Sample {
  readonly scene: Scene;
  readonly facts: Facts;
  belief: Belief;
}

function begin(sample: Sample): Study {
  const scene = makeScene(gridOf(sample.position), sample.position.cells);
  const facts = findFacts(scene, new Map());
  return { ...sample, scene, facts, belief: firstBelief(scene, facts) };
}

/** A large chain matters more, but is still one example. */
function lifeBatch({ scene, facts, belief, truth }: Study): Batch {
  const { chains, cells } = scene;
  return makeBatch(
    (tally) => countLife(scene, facts, belief, tally),
    chains.map(
      (stones) => stones.reduce((sum, stone) => sum + truth[stone] * cells[stone], 0) / stones.length,
    ),
    chains.map((stones) => Math.sqrt(stones.length)),
  );
}

const pointBatch = ({ scene, belief, truth }: Study): Batch =>
  makeBatch(
    (tally) => countPoints(scene, belief, tally),
    [...truth],
    truth.map(() => 1),
  );

function pack(tables: readonly Table[], weights: Int16Array): StoredTables {
  const rowsOf = (table: Table): string[] => {
    const length = table.shape[table.shape.length - 1];
    const starts = Array.from(
      { length: slotCount(table) / length },
      (_, row) => table.firstSlot + row * length,
    );
    return starts.map((start) => weights.subarray(start, start + length).join(' '));
  };
  return Object.fromEntries(tables.map((table) => [table.name, rowsOf(table)]));
}

/** The best threshold on the fitted part, and how it does on both parts. */
function report(fitted: Study[], heldOut: Study[], measure: 'firm' | 'wide'): string {
  const f1 = (studies: Study[], threshold: number): number =>
    agreement(studies, measure, (study, point) => {
      const value = studies[study].belief.ownership[point];
      return Math.abs(value) >= threshold ? Math.sign(value) : 0;
    }).f1;
  const scored = THRESHOLDS[measure].map((threshold) => ({ threshold, score: f1(fitted, threshold) }));
  const [{ threshold, score }] = scored.sort((a, b) => b.score - a.score);
  return `${measure} from ${threshold}: F1 ${score.toFixed(3)} fitted, ${f1(heldOut, threshold).toFixed(3)} held out`;
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npx tsx build/terrain/fit.ts OWNERSHIP.jsonl');
  process.exit(2);
}
const studies = readSamples(file).map(begin);
const fitted = studies.filter(({ isHeldOut }) => !isHeldOut);
const heldOut = studies.filter(({ isHeldOut }) => isHeldOut);
const rounds: StoredRound[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const life = regress(LIFE_TABLES, fitted.map(lifeBatch), LIFE_SCHEDULE);
  for (const study of studies) study.belief = weighLife(study.scene, study.facts, study.belief, life);
  const points = regress(POINT_TABLES, fitted.map(pointBatch), POINT_SCHEDULE);
  for (const study of studies) study.belief = weighPoints(study.scene, study.belief, points);
  rounds.push({ life: pack(LIFE_TABLES, life), points: pack(POINT_TABLES, points) });
  console.log(`Round ${round}: ${report(fitted, heldOut, 'firm')}; ${report(fitted, heldOut, 'wide')}`);
}
writeFileSync(
  WEIGHTS_FILE,
  await format(JSON.stringify(rounds), { ...(await resolveConfig(WEIGHTS_FILE)), parser: 'json' }),
);
