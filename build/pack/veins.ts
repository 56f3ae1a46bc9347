import { diagramOf, fightersOf, type LoneGroup } from '../../core/miner/life/diagram.ts';
import { sieges } from '../../core/miner/life/sightings.ts';
import { blemishOf } from '../../core/miner/life/worth.ts';
import { isAtOnce } from '../../core/miner/worth.ts';
import type { Level, SearchProblem } from '../../core/problem/problem.ts';
import { seededRandom } from '../../core/random.ts';
import { enclose } from '../../core/reader/life/enclose.ts';
import { Layout } from '../../core/reader/life/layout.ts';
import { CATEGORIES, type Category, type Goal } from '../../core/reader/question.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { atarisIn } from './compose/ataris.ts';
import { Composer } from './compose/composer.ts';
import { racesIn } from './compose/races.ts';
import { scopeOf, seriesOf } from './compose/series.ts';
import type { Quota } from './quota.ts';
import { formOf, type Shelf } from './shelves.ts';

/** One way of getting problems from a game. */
export interface Vein {
  readonly name: string;
  readonly isWanted: (quota: Quota) => boolean;
  readonly finds: (game: GameNode, quota: Quota) => SearchProblem[];
}

/** Hard problems are rare in games, so a group of this level starts another series. A climb starts a level lower, and never gives ground. */
const HARD_LEVEL = 4;
const SCOPE_SLACK = 0.15;
const ATTEMPTS = 4;

/** The first good diagram of each of a game's groups. */
function groupsIn(game: GameNode): LoneGroup[] {
  const drawn = new Set<number>();
  return [...sieges(game)].flatMap((siege) => {
    const stones = fightersOf(siege.group, false);
    const diagram = stones.some((stone) => drawn.has(stone)) ? null : diagramOf(siege, false);
    if (!diagram || blemishOf(diagram) !== null) return [];
    for (const stone of stones) drawn.add(stone);
    return [diagram];
  });
}

/** A series takes its chances from its stones, and so is the same whenever it is made. */
const seriesFrom = (diagram: LoneGroup, leastScope?: number, attempt = 0): SearchProblem[] =>
  seriesOf(
    diagram,
    seededRandom(diagram.group.enclosure.area.reduce((sum, point) => sum + point * point, attempt)),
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
    finds: (game) => groupsIn(game).flatMap((diagram) => seriesFrom(diagram)),
  },
  {
    name: 'races',
    isWanted: (quota) => quota.wants(({ category }) => category === 'semeai'),
    finds: (game) => racesIn(game).flatMap((diagram) => seriesFrom(diagram)),
  },
];

/** One way of making more problems of one that the pack has. */
export interface Variation {
  readonly name: string;
  readonly isWanted: (problem: SearchProblem, quota: Quota) => boolean;
  readonly finds: (problem: SearchProblem, quota: Quota) => (SearchProblem | null)[];
}

/** The technique of a capture that has one target, with room to move. */
const techniqueOf = (problem: SearchProblem): Category | undefined =>
  problem.goal === 'capture' && problem.targets.length === 1 && !isAtOnce(problem)
    ? CATEGORIES.find((category) => category === problem.category)
    : undefined;

const isOpenTo =
  (goal: Goal): Variation['isWanted'] =>
  (problem, quota) => {
    const technique = techniqueOf(problem);
    return technique !== undefined && quota.isOpen(goal, technique);
  };

const wantsGroupsLike = ({ enclosure, category }: SearchProblem, quota: Quota, levels?: Level[]): boolean =>
  enclosure !== undefined && quota.wants((shelf) => shelf.category === category, levels);

/** A new series from a problem's diagram, with no more than `slack` less to read. */
function seriesAfter({ position, targets }: SearchProblem, slack: number, attempt = 0): SearchProblem[] {
  const layout = new Layout(position);
  const group = enclose(layout, targets[0]);
  return group ? seriesFrom({ layout, group }, scopeOf({ layout, group }) - slack, attempt) : [];
}

/** Chance leads each series its own way, so a hard problem is worth starting from more than once. */
const seriesAt = (attempt: number): Variation => ({
  name: attempt === 0 ? 'series' : `series-${attempt + 1}`,
  isWanted: (problem, quota) => problem.level >= HARD_LEVEL && wantsGroupsLike(problem, quota),
  finds: (problem) => seriesAfter(problem, SCOPE_SLACK, attempt),
});

export const VARIATIONS: readonly Variation[] = [
  {
    name: 'escapes',
    // Where the net is the first move, the defender has always had several ways out or none.
    isWanted: (problem, quota) =>
      isOpenTo('escape')(problem, quota) && (problem.category !== 'geta' || formOf(problem) === 'prepared'),
    finds: (problem) => [new Composer().reverse(problem, techniqueOf(problem) ?? 'basic')],
  },
  {
    name: 'shapes',
    isWanted: isOpenTo('capture'),
    finds: (problem, quota) => [new Composer(quota).vary(problem)],
  },
  ...Array.from({ length: ATTEMPTS }, (_, attempt) => seriesAt(attempt)),
  {
    name: 'climbs',
    isWanted: (problem, quota) => problem.level >= HARD_LEVEL - 1 && wantsGroupsLike(problem, quota, [5]),
    finds: (problem) => seriesAfter(problem, 0),
  },
];
