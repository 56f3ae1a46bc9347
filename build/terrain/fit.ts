import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { gridOf } from '../../core/terrain/grid.ts';
import {
  weigh,
  weighLife,
  weighPoints,
  type RoundWeights,
  type StoredRound,
  type StoredTables,
} from '../../core/terrain/model/estimate.ts';
import { findFacts, type Facts } from '../../core/terrain/model/facts.ts';
import { countLife, LIFE_TABLES } from '../../core/terrain/model/life.ts';
import { countPoints, POINT_TABLES } from '../../core/terrain/model/points.ts';
import { makeScene, type Belief, type Scene } from '../../core/terrain/model/scene.ts';
import { slotCount, type WeightTable } from '../../core/terrain/model/terms.ts';
import { ownersAtEnd, readEndings } from './endings.ts';
import { makeBatch, regress, type TrainingBatch, type Schedule } from './regression.ts';
import { agreement, OWNED, readSamples, type Sample } from './samples.ts';

// Fits the default terrain preset to positions with known ownership, and writes its weights.
// Usage: npx tsx build/terrain/fit.ts OWNERSHIP.jsonl GAMES

/** A fourth round gains a thousandth of F1 for a third more time. */
const ROUNDS = 3;
const LIFE_SCHEDULE: Schedule = { epochs: 12, rate: 0.01, shrinkage: 3, smoothing: 20 };
const POINT_SCHEDULE: Schedule = { epochs: 8, rate: 0.01, shrinkage: 3, smoothing: 30 };
/** The positions with known ownership stop at move 200, so finished games teach the life of enclosed groups. */
const ENDINGS = 2000;
const THRESHOLDS = { firm: [48, 52, 56, 60, 64], wide: [14, 16, 18, 20, 22] };
const WEIGHTS_FILE = new URL('../../core/terrain/model/weights.json', import.meta.url);

interface Study extends Sample {
  readonly scene: Scene;
  readonly facts: Facts;
  belief: Belief;
}

function begin(sample: Sample): Study {
  const scene = makeScene(gridOf(sample.position), sample.position.cells);
  const facts = findFacts(scene, new Map());
  return { ...sample, scene, facts, belief: facts.hope };
}

/** A large chain matters more, but is still one example. */
function lifeBatch({ scene, facts, belief, truth }: Study): TrainingBatch {
  const { chains, cells } = scene;
  return makeBatch(
    (tally) => countLife(scene, facts, belief, tally),
    chains.map(
      (stones) => stones.reduce((sum, stone) => sum + truth[stone] * cells[stone], 0) / stones.length,
    ),
    chains.map((stones) => Math.sqrt(stones.length)),
  );
}

/** Halfway between the ownership and the steps of the map, so that the fit attends most to those steps. */
function sharpened(ownership: number): number {
  const steps = Object.values(OWNED).filter((least) => Math.abs(ownership) >= least).length;
  return (ownership + (Math.sign(ownership) * steps) / 2) / 2;
}

const pointBatch = ({ scene, belief, truth }: Study): TrainingBatch =>
  makeBatch(
    (tally) => countPoints(scene, belief, tally),
    truth.map(sharpened),
    truth.map(() => 1),
  );

function pack(tables: readonly WeightTable[], weights: Int16Array): StoredTables {
  const rowsOf = (table: WeightTable): string[] => {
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

/** Fits each round on what the one before believed. Every study is left with the last round's belief. */
function fit(fitted: Study[], heldOut: Study[], endings: Study[]): RoundWeights[] {
  const all = [...fitted, ...heldOut, ...endings];
  for (const study of all) study.belief = study.facts.hope;
  return Array.from({ length: ROUNDS }, (_, round) => {
    const life = regress(LIFE_TABLES, [...fitted, ...endings].map(lifeBatch), LIFE_SCHEDULE);
    for (const study of all) study.belief = weighLife(study.scene, study.facts, study.belief, life);
    const points = regress(POINT_TABLES, fitted.map(pointBatch), POINT_SCHEDULE);
    for (const study of all) study.belief = weighPoints(study.scene, study.belief, points);
    console.log(`Round ${round + 1}: ${report(fitted, heldOut, 'firm')}; ${report(fitted, heldOut, 'wide')}`);
    return { life, points };
  });
}

const [file, games] = process.argv.slice(2);
if (!games) {
  console.error('Usage: npx tsx build/terrain/fit.ts OWNERSHIP.jsonl GAMES');
  process.exit(2);
}
const studies = readSamples(file).map(begin);
const fitted = studies.filter(({ isHeldOut }) => !isHeldOut);
const heldOut = studies.filter(({ isHeldOut }) => isHeldOut);
const first = fit(fitted, heldOut, []);
const endings = readEndings(games, ENDINGS).flatMap(({ position, lead }) => {
  const study = begin({ position, truth: [], isHeldOut: false });
  const truth = ownersAtEnd(study.scene, study.facts.hope, weigh(study.scene, study.facts, first), lead);
  return truth ? [{ ...study, truth }] : [];
});
console.log(`Again, with the ${endings.length} finished games whose dead stones their results bear out.`);
const rounds = fit(fitted, heldOut, endings).map(({ life, points }): StoredRound => ({
  life: pack(LIFE_TABLES, life),
  points: pack(POINT_TABLES, points),
}));
writeFileSync(
  WEIGHTS_FILE,
  await format(JSON.stringify(rounds), { ...(await resolveConfig(WEIGHTS_FILE)), parser: 'json' }),
);
