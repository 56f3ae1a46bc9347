import { diagramOf, fightersOf, type LoneGroup } from '../../core/miner/life/diagram.ts';
import { sieges, type Siege } from '../../core/miner/life/sightings.ts';
import { blemishOf } from '../../core/miner/life/worth.ts';
import { isAtOnce } from '../../core/miner/worth.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { seededRandom } from '../../core/random.ts';
import { enclose } from '../../core/reader/life/enclose.ts';
import { Layout } from '../../core/reader/life/layout.ts';
import { CATEGORIES } from '../../core/reader/question.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { atarisIn } from './compose/ataris.ts';
import { Composer } from './compose/composer.ts';
import { scopeOf, seriesOf } from './compose/series.ts';
import type { Quota } from './quota.ts';
import type { Shelf } from './shelves.ts';

/** One way of getting problems from a game. */
export interface Vein {
  readonly name: string;
  readonly isWanted: (quota: Quota) => boolean;
  readonly finds: (game: GameNode, quota: Quota) => SearchProblem[];
}

/** Hard problems are rare in games, so a group of this level starts another series, with no less to read. */
const HARD_LEVEL = 4;
const SCOPE_SLACK = 0.15;
/** Races are scarce, so one may start a series with a blemish that a stone or two can mend. */
const MENDABLE = ['no prize', 'stones in atari', 'too open'];

/** Several veins ask for the same game's groups, one after the other. */
const sighted = new WeakMap<GameNode, Siege[]>();

/** The first good diagram of each of a game's groups, or of each race. */
function diagramsIn(game: GameNode, isRace: boolean): LoneGroup[] {
  const all = sighted.get(game) ?? [...sieges(game)];
  sighted.set(game, all);
  const drawn = new Set<number>();
  return all.flatMap((siege) => {
    const stones = fightersOf(siege.group, isRace);
    const diagram = stones.some((stone) => drawn.has(stone)) ? null : diagramOf(siege, isRace);
    if (!diagram) return [];
    const blemish = blemishOf(diagram);
    if (blemish !== null && !(isRace && MENDABLE.includes(blemish))) return [];
    for (const stone of stones) drawn.add(stone);
    return [diagram];
  });
}

/** A series takes its chances from its stones, and so is the same whenever it is made. */
const seriesFrom = (diagram: LoneGroup, leastScope?: number): SearchProblem[] =>
  seriesOf(
    diagram,
    seededRandom(diagram.group.enclosure.area.reduce((sum, point) => sum + point * point)),
    leastScope,
  );

const isChase = ({ category, form }: Shelf): boolean =>
  form !== 'at once' && CATEGORIES.some((each) => each === category);

export const VEINS: readonly Vein[] = [
  {
    name: 'ataris',
    isWanted: (quota) => quota.wants(({ form }) => form === 'at once'),
    finds: (game, quota) => atarisIn(game, quota.accepts),
  },
  {
    name: 'captures',
    isWanted: (quota) => quota.wants(isChase),
    finds: (game, quota) => [...new Composer(quota).mine(game)].map(({ problem }) => problem),
  },
  {
    name: 'sieges',
    isWanted: (quota) => quota.wants(({ category }) => category === 'life-and-death'),
    finds: (game) => diagramsIn(game, false).flatMap((diagram) => seriesFrom(diagram)),
  },
  {
    name: 'races',
    isWanted: (quota) => quota.wants(({ category }) => category === 'semeai'),
    finds: (game) => diagramsIn(game, true).flatMap((diagram) => seriesFrom(diagram)),
  },
];

/** How more problems may be made of one that the pack has, or null if there is no way or no room. */
export function variantsOf(problem: SearchProblem, quota: Quota): (() => SearchProblem[]) | null {
  const { position, targets, goal, category, level } = problem;
  if (!quota.wants((shelf) => shelf.category === category && shelf.form !== 'at once')) return null;
  if (!problem.enclosure) {
    if (goal !== 'capture' || targets.length > 1 || isAtOnce(problem)) return null;
    return () => [new Composer(quota).vary(problem)].filter((variant) => variant !== null);
  }
  if (category !== 'semeai' && level < HARD_LEVEL) return null;
  return () => {
    const layout = new Layout(position);
    const group = enclose(layout, targets[0]);
    if (!group) return [];
    return seriesFrom(
      { layout, group },
      category === 'semeai' ? undefined : scopeOf({ layout, group }) - SCOPE_SLACK,
    );
  };
}
