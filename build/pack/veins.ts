import { fightersOf, drawFight, type Diagram } from '../../core/miner/life/diagram.ts';
import { sieges, type Siege } from '../../core/miner/life/sightings.ts';
import { blemishOf } from '../../core/miner/life/worth.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { seededRandom } from '../../core/random.ts';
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

/** A group with this much to read starts a series of hard problems, which never goes below it. */
const HARD_SCOPE = 1.6;
/** A race with more stones than this leaves none for its walls. */
const MOST_RACERS = 16;
/** Races are scarce, so one may start a series with a blemish that a stone or two can mend. */
const MENDABLE = ['no prize', 'stones in atari', 'too open'];
/** No game gives more captures at once than this, so that they come from many. */
const ATARIS_A_GAME = 2;

/** Several veins ask for the same game's groups, one after the other. */
const sighted = new WeakMap<GameNode, Siege[]>();

/** The first good diagram of each of a game's groups, or of each race. */
function diagramsIn(game: GameNode, isRace: boolean): Diagram[] {
  const all = sighted.get(game) ?? [...sieges(game)];
  sighted.set(game, all);
  const drawn = new Set<number>();
  return all.flatMap(({ layout, group }) => {
    const stones = fightersOf(group, isRace);
    if (stones.length > MOST_RACERS || stones.some((stone) => drawn.has(stone))) return [];
    const diagram = isRace && group.rivals.length === 0 ? null : drawFight(layout, stones);
    if (diagram?.group.enclosure.isRace !== isRace) return [];
    const blemish = blemishOf(diagram);
    if (blemish !== null && !(isRace && MENDABLE.includes(blemish))) return [];
    for (const stone of stones) drawn.add(stone);
    return [diagram];
  });
}

/** A series takes its chances from its stones, and so is the same whenever it is made. */
const seriesFrom = (diagram: Diagram, leastScope?: number): SearchProblem[] =>
  seriesOf(diagram, seededRandom(diagram.group.enclosure.area.reduce((sum, point) => sum + point * point)), leastScope);

const isGroup = ({ category }: Shelf): boolean => category === 'life-and-death';
export const isChase = ({ category, form }: Shelf): boolean =>
  form !== 'at once' && CATEGORIES.some((each) => each === category);

export const VEINS: readonly Vein[] = [
  {
    name: 'ataris',
    isWanted: (quota) => quota.wants(({ form }) => form === 'at once'),
    finds: (game, quota) => [...atarisIn(game, quota.accepts)].slice(0, ATARIS_A_GAME),
  },
  {
    name: 'captures',
    isWanted: (quota) => quota.wants(isChase),
    finds: (game, quota) => [...new Composer(quota).mine(game)].map(({ problem }) => problem),
  },
  {
    name: 'groups',
    isWanted: (quota) => quota.wants(isGroup, [1, 2, 3]),
    finds: (game) =>
      diagramsIn(game, false).flatMap((diagram) => (scopeOf(diagram) < HARD_SCOPE ? seriesFrom(diagram) : [])),
  },
  {
    name: 'hard-groups',
    isWanted: (quota) => quota.wants(isGroup, [4, 5]),
    finds: (game) =>
      diagramsIn(game, false).flatMap((diagram) =>
        scopeOf(diagram) < HARD_SCOPE ? [] : seriesFrom(diagram, HARD_SCOPE),
      ),
  },
  {
    name: 'races',
    isWanted: (quota) => quota.wants(({ category }) => category === 'semeai'),
    finds: (game) => diagramsIn(game, true).flatMap((diagram) => seriesFrom(diagram)),
  },
];
