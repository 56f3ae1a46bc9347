import { readFileSync, writeFileSync } from 'node:fs';
import { parseVertex } from '../../core/board/point.ts';
import { FightReader } from '../../core/findings/fights.ts';
import { LEAST_SWING, regretOf, RULES, suspectsAt } from '../../core/findings/suspects.ts';
import { Game, turnsOf } from '../../core/findings/turns.ts';
import { parseSgf } from '../../core/record/sgf.ts';

// Weighs the rules that tell a mistake, by the fights that KataGo says were thrown away, and writes the weights.
// Only even-numbered games are used, so that the others can measure the result.
// Usage, from the project's root: npx tsx build/findings/fit.ts GAMES.sgf FIGHTS.jsonl

/** `game` counts from 1 in the collection. The fight was thrown away at `move`, and at each of `also`. */
interface Label {
  readonly game: number;
  readonly fights: readonly { move: number; also: number[]; stones: string[] }[];
}

interface Sample {
  readonly values: readonly number[];
  readonly isMistake: boolean;
  readonly importance: number;
}

/** There are few fights, so each weight but the base is drawn towards zero. */
const SHRINKAGE = 2;
const SWEEPS = 500;

function samplesOf(game: Game, label: Label): Sample[] {
  const fights = new FightReader(game);
  const suspects = game.turns.flatMap((_, index) => suspectsAt(game, fights, index));
  return suspects
    .filter(({ fight, swing }) => !fight || swing >= LEAST_SWING)
    .map((suspect) => {
      const { turn, turned } = suspect;
      const thrown = label.fights.find(
        ({ move, also, stones }) =>
          [move, ...also].includes(turn.number) &&
          stones.some((vertex) => turned.some((stone) => stone === parseVertex(turn.before, vertex))),
      );
      const item = { ...suspect, game, fights, regret: regretOf(game, suspect) };
      // A fight that stood open for twenty moves is not twenty fights.
      const importance = 1 / Math.sqrt(1 + (thrown?.also.length ?? 0));
      return {
        values: Object.values(RULES).map((rule) => rule(item)),
        isMistake: thrown !== undefined,
        importance,
      };
    });
}

/** Logistic regression, by a damped Newton step on one weight at a time. */
function regress(samples: readonly Sample[]): number[] {
  const weights = samples[0].values.map(() => 0);
  const odds = samples.map(() => 0);
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const rule = step % weights.length;
    let curve = rule === 0 ? 0 : SHRINKAGE;
    let slope = curve * weights[rule];
    samples.forEach(({ values, isMistake, importance }, i) => {
      const chance = 1 / (1 + Math.exp(-odds[i]));
      slope += importance * (chance - Number(isMistake)) * values[rule];
      curve += importance * chance * (1 - chance) * values[rule] ** 2;
    });
    const change = -Math.tanh(slope / curve);
    weights[rule] += change;
    samples.forEach(({ values }, i) => (odds[i] += change * values[rule]));
  }
  return weights;
}

const [games, labels] = process.argv.slice(2).map((file) => readFileSync(file, 'utf8'));
const { records } = parseSgf(games);
const samples = labels
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Label)
  .filter(({ game }) => game % 2 === 0)
  .flatMap((label) => samplesOf(new Game(turnsOf(records[label.game - 1])), label));
const weights = regress(samples);
const table = Object.fromEntries(Object.keys(RULES).map((name, i) => [name, Number(weights[i].toFixed(2))]));
writeFileSync('core/findings/weights.json', `${JSON.stringify(table, null, 2)}\n`);
console.log(
  `${samples.length} suspects, ${samples.filter(({ isMistake }) => isMistake).length} of them mistakes`,
);
