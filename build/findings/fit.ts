import { readFileSync, writeFileSync } from 'node:fs';
import type { Appraisal } from '../../core/findings/finding.ts';
import { verdictOf, type Forest } from '../../core/findings/forest.ts';
import {
  CHAIN_SIGNS,
  MOVE_SIGNS,
  readSigns,
  RISK_SIGNS,
  stonesAtRisk,
  type Risk,
} from '../../core/findings/signs.ts';
import { LEAST_RISK, MIDDLING_LOSS } from '../../core/findings/suspects.ts';
import { holdOf, stonesTurned, turnsOf, type Turn } from '../../core/findings/turns.ts';
import { seededRandom } from '../../core/random.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { growForest, type Lesson } from './boost.ts';
import { examplesOf, type Example } from './examples.ts';
import { readLabels, withHindsight } from './labels.ts';

// Grows the forests that tell a mistake, from the labels that `label.ts` wrote, and writes them into the scan.
// Usage, from the project's root: npx tsx build/findings/fit.ts GAMES.sgf LABELS.jsonl [LEFT_OUT.jsonl]
// Each line of LEFT_OUT names a `game` that is not learnt from, so that it can measure the result.
// The signs are kept in LABELS.jsonl.signs, so a stopped run resumes. Delete that folder when a sign changes.

interface Study {
  readonly turns: readonly Turn[];
  readonly examples: readonly Example[];
  readonly views: readonly Appraisal[];
}

const GROWTH = {
  chains: { trees: 160, depth: 5, rate: 0.1, caution: 20 },
  moves: { trees: 250, depth: 4, rate: 0.03, caution: 10 },
  losses: { trees: 80, depth: 3, rate: 0.06, caution: 10 },
};
/** A game's risks come from a forest that has not seen it, as they will in use. The games are dealt into so many parts. */
const FOLDS = 4;
/** Most chains lose less than this share, and one of so many such stands for the rest. */
const QUIET = { share: 0.05, oneIn: 6 };
/** A move is a mistake in part from the first loss, in points, and wholly from the second. */
const LOSS = { from: 3, to: 9 };
/** It is wholly a lost fight if so many stones change hands, and with none it still counts for this share. */
const FIGHT = { stones: 3, leastShare: 0.2 };

const clamp = (value: number, least = 0): number => Math.max(least, Math.min(1, value));

function chainLessons(studies: readonly Study[]): Lesson[] {
  const random = seededRandom(1);
  return studies.flatMap(({ turns, examples, views }) =>
    examples.flatMap(({ chains }, i) =>
      chains.flatMap(({ stones, signs }) => {
        const [before, after] = [views[i], views[i + 1]].map((view) => holdOf(view, turns[i].colour, stones));
        const verdict = clamp((before - after) / 2);
        const oneIn = verdict < QUIET.share ? QUIET.oneIn : 1;
        return random() * oneIn < 1 ? [{ signs, verdict, weight: oneIn * Math.sqrt(stones.length) }] : [];
      }),
    ),
  );
}

function moveLessons({ turns, examples, views }: Study, forest: Forest): (Lesson & { loss: number })[] {
  const risks = examples.map(({ chains }) =>
    chains.map((chain): Risk => ({ ...chain, share: verdictOf(forest, chain.signs) })),
  );
  return examples.flatMap(({ signs }, i) => {
    if (!signs || stonesAtRisk(risks[i]) < LEAST_RISK) return [];
    const { before, colour } = turns[i];
    const loss = colour * (views[i].lead - views[i + 1].lead);
    const turned = stonesTurned(before, colour, views[i], views[i + 1]).length;
    return {
      signs: [...signs, ...readSigns(RISK_SIGNS, (moves) => risks[i + moves] ?? [])],
      verdict:
        clamp((loss - LOSS.from) / (LOSS.to - LOSS.from)) * clamp(turned / FIGHT.stones, FIGHT.leastShare),
      weight: 1,
      loss,
    };
  });
}

const [gamesFile, labelsFile] = process.argv.slice(2);
const leftOut = process.argv
  .slice(4)
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => (JSON.parse(line) as { game: number }).game);
const { records } = parseSgf(readFileSync(gamesFile, 'utf8'));
const studies = [...readLabels(labelsFile)].flatMap(([game, views]): Study[] => {
  const turns = turnsOf(records[game - 1]);
  if (leftOut.includes(game) || views.length !== turns.length + 1) return [];
  return [
    { turns, examples: examplesOf(turns, `${labelsFile}.signs/${game}`), views: withHindsight(views, turns) },
  ];
});

const growChains = (some: readonly Study[]): Forest =>
  growForest(Object.keys(CHAIN_SIGNS), chainLessons(some), GROWTH.chains);
const folds = Array.from({ length: FOLDS }, (_, fold) =>
  growChains(studies.filter((_, i) => i % FOLDS !== fold)),
);
const lessons = studies.flatMap((study, i) => moveLessons(study, folds[i % FOLDS]));
const names = Object.keys({ ...MOVE_SIGNS, ...RISK_SIGNS });
const mistakes = lessons
  .filter(({ verdict }) => verdict > 0)
  .map(({ signs, verdict, loss }) => ({ signs, verdict: loss / (loss + MIDDLING_LOSS), weight: verdict }));
const forests = {
  chains: growChains(studies),
  moves: growForest(names, lessons, GROWTH.moves),
  losses: growForest(names, mistakes, GROWTH.losses),
};
writeFileSync('core/findings/weights.json', JSON.stringify(forests));
console.log(
  `${studies.length} games, ${lessons.length} moves, ${mistakes.length} of them mistakes at least in part`,
);
