import { COLOURS } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import { believedEyes, TWO_EYES } from './eyes.ts';
import type { Facts } from './facts.ts';
import { findDomains, findOpenGroups } from './kinship.ts';
import type { Belief, Scene } from './scene.ts';
import { surroundingsUnder, type Neighbourhood } from './surroundings.ts';
import { FULL, Terms, type Measure, type WeightTable, type SlotSink } from './terms.ts';

const STONES = [2, 3, 5, 9, 16];
const LIBERTIES = [2, 3, 4, 5, 7, 10, 15];
const ROOM = [1, 3, 6, 10, 16, 25, 40];
const CLIMATE = [-70, -50, -35, -20, -8, 5, 20, 40];
const SPACE = [1, 3, 5, 8, 12, 20, 35];
const EYES = [1, 2, 3, 4, 5, 7];
const LIFE = [-80, -50, -15, 15, 45, 70, 85, 95];
const ROUGH = [-40, 20, 70];

const BANDS = {
  tactics: [1, 2],
  prey: [1, 2],
  line: [2, 3, 4, 5],
  cuts: [2, 3],
  walledEyes: EYES,
  walledSpaces: [1, 2, 3],
  outerLiberties: [1, 2, 3, 5, 8, 12],
  confinement: [5, 9, 16, 30, 50],
  hopedEyes: EYES,
  hopedSpace: SPACE,
  sealed: [1, 3, 8],
  stones: STONES,
  liberties: LIBERTIES,
  room: ROOM,
  climate: CLIMATE,
  space: SPACE,
  life: LIFE,
  roughLife: ROUGH,
  friend: LIFE,
  enemyLife: LIFE,
  weakestEnemy: LIFE,
  unitStones: STONES,
  unitLiberties: LIBERTIES,
  unitRoom: ROOM,
  unitClimate: CLIMATE,
  unitEyes: EYES,
  unitLife: LIFE,
  unitFriend: LIFE,
  unitEnemyLife: LIFE,
  unitWeakestEnemy: LIFE,
  race: [-6, -3, -1, 0, 1, 2, 4],
  groupStones: STONES,
  groupRoom: ROOM,
  groupClimate: CLIMATE,
  groupSpace: SPACE,
  groupEyes: EYES,
  groupLife: LIFE,
  groupEnemyLife: LIFE,
  rivalEyes: EYES,
  domainStones: STONES,
  domainRoom: ROOM,
  domainSpace: SPACE,
  domainEyes: EYES,
  domainLife: LIFE,
  domainFriend: LIFE,
  domainWeakestEnemy: LIFE,
} as const;
export type ChainMeasure = keyof typeof BANDS;

const TERMS = new Terms<ChainMeasure>(BANDS, [
  ['tactics', 'stones'],
  ['tactics', 'roughLife'],
  ['tactics', 'liberties'],
  ['tactics', 'prey'],
  ['tactics', 'cuts'],
  ['tactics', 'climate'],
  ['line', 'roughLife'],
  ['walledEyes', 'roughLife'],
  ['walledEyes', 'outerLiberties'],
  ['walledSpaces', 'tactics'],
  ['hopedEyes', 'sealed'],
  ['hopedEyes', 'rivalEyes'],
  ['hopedSpace'],
  ['confinement', 'domainStones'],
  ['confinement', 'hopedEyes'],
  ['domainEyes', 'sealed'],
  ['room'],
  ['space'],
  ['life'],
  ['tactics', 'friend'],
  ['enemyLife'],
  ['weakestEnemy', 'roughLife'],
  ['unitStones', 'unitEyes'],
  ['unitLiberties'],
  ['unitRoom'],
  ['unitClimate'],
  ['unitLife'],
  ['unitFriend', 'roughLife'],
  ['unitEnemyLife'],
  ['unitWeakestEnemy'],
  ['race', 'roughLife'],
  ['groupStones'],
  ['groupRoom', 'groupEyes'],
  ['groupClimate'],
  ['groupSpace'],
  ['groupLife'],
  ['groupEnemyLife'],
  ['rivalEyes', 'roughLife'],
  ['domainStones'],
  ['domainRoom', 'domainEyes'],
  ['domainSpace'],
  ['domainLife'],
  ['domainFriend'],
  ['domainWeakestEnemy'],
]);

export const LIFE_TABLES: readonly WeightTable[] = TERMS.tables;

export type ChainMeasures = Readonly<Record<ChainMeasure, Measure>>;

/** All that bears on each chain's life. */
export function measureChains(scene: Scene, { measures, units }: Facts, belief: Belief): ChainMeasures {
  const { chains, chainOf } = scene;
  const spaces = COLOURS.map((colour) => believedEyes(scene, belief, colour));
  const lookAround = surroundingsUnder(scene, belief, spaces);
  const alone = chains.map(lookAround);
  /** For each chain, the lookAround of the class that it is in. */
  const lookAroundAll = (classes: readonly (readonly Point[])[]): Neighbourhood[] => {
    const found = [...alone];
    for (const stones of classes) {
      if (stones.length === chains[chainOf[stones[0]]].length) continue;
      const whole = lookAround(stones);
      for (const stone of stones) found[chainOf[stone]] = whole;
    }
    return found;
  };
  const unit = lookAroundAll(units);
  const group = lookAroundAll(findOpenGroups(scene, belief));
  const domain = lookAroundAll(findDomains(scene, belief));
  const of = (found: Neighbourhood[], key: Exclude<keyof Neighbourhood, 'rivals'>): number[] =>
    found.map((each) => each[key]);
  const least = ({ rivals }: Neighbourhood, value: (chain: number) => number): number =>
    rivals.reduce((low, stone) => Math.min(low, value(chainOf[stone])), FULL);

  return {
    ...measures,
    stones: of(alone, 'stones'),
    liberties: of(alone, 'liberties'),
    room: of(alone, 'room'),
    climate: of(alone, 'climate'),
    space: of(alone, 'space'),
    life: of(alone, 'life'),
    roughLife: of(alone, 'life'),
    friend: of(alone, 'friend'),
    enemyLife: of(alone, 'enemyLife'),
    weakestEnemy: of(alone, 'weakestEnemy'),
    unitStones: of(unit, 'stones'),
    unitLiberties: of(unit, 'liberties'),
    unitRoom: of(unit, 'room'),
    unitClimate: of(unit, 'climate'),
    unitEyes: of(unit, 'halfEyes'),
    unitLife: of(unit, 'life'),
    unitFriend: of(unit, 'friend'),
    unitEnemyLife: of(unit, 'enemyLife'),
    unitWeakestEnemy: of(unit, 'weakestEnemy'),
    race: unit.map(
      (each) =>
        each.liberties -
        least(each, (rival) => (domain[rival].halfEyes < TWO_EYES ? unit[rival].liberties : FULL)),
    ),
    groupStones: of(group, 'stones'),
    groupRoom: of(group, 'room'),
    groupClimate: of(group, 'climate'),
    groupSpace: of(group, 'space'),
    groupEyes: of(group, 'halfEyes'),
    groupLife: of(group, 'life'),
    groupEnemyLife: of(group, 'enemyLife'),
    rivalEyes: unit.map((each) => least(each, (rival) => domain[rival].halfEyes)),
    domainStones: of(domain, 'stones'),
    sealed: of(domain, 'room').map((room, chain) => room - domain[chain].space),
    domainRoom: of(domain, 'room'),
    domainSpace: of(domain, 'space'),
    domainEyes: of(domain, 'halfEyes'),
    domainLife: of(domain, 'life'),
    domainFriend: of(domain, 'friend'),
    domainWeakestEnemy: of(domain, 'weakestEnemy'),
  };
}

/** Counts the case for each chain living. */
export function countLife(scene: Scene, facts: Facts, belief: Belief, tally: SlotSink): void {
  TERMS.count(measureChains(scene, facts, belief), [...scene.chains.keys()], FULL, tally);
}
