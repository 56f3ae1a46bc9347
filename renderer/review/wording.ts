import { BLACK, opposite, WHITE, type Colour } from '../../core/board/colour.ts';
import { makeVertex, PASS, type Point, type Size } from '../../core/board/point.ts';
import type { GameInfo } from '../../core/record/info.ts';
import { intentOf } from '../../core/terrain/intent.ts';
import { ASSUMED_RULES, rulesNamed } from '../../core/terrain/scoring.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import { common } from '../i18n/common/index.ts';
import { m as library } from '../i18n/library/index.ts';
import type { Sides } from '../i18n/review/en.ts';
import { m } from '../i18n/review/index.ts';
import type { Scene } from './scene.svelte.ts';

export const sidesOf = (colour: Colour): Sides => ({
  own: common.colour(colour),
  other: common.colour(opposite(colour)),
});

export const nameOfPoint = (size: Size, point: Point): string =>
  point === PASS ? m.move.pass : makeVertex(size, point);

/** Groups are numbered from 1, in the order of the map that is shown. */
export const nameOfGroup = (index: number | null): string =>
  index === null ? m.move.aGroup : m.move.group(index + 1);

export function titleOf({ black, white, name }: GameInfo): string | null {
  if (black === null && white === null) return name;
  return library.versus(black ?? common.colour(BLACK), white ?? common.colour(WHITE));
}

/** The rules that the game is counted by. */
export const nameOfRules = ({ rules }: GameInfo): string => m.score.rules[rulesNamed(rules) ?? ASSUMED_RULES];

/** `lead` is Black's. */
export const describeLead = (lead: number): string =>
  lead === 0 ? m.transport.level : m.transport.lead(common.colour(lead > 0 ? BLACK : WHITE), Math.abs(lead));

/** The index in `terrain` of a group of an earlier map, if any of its stones still stands. */
function follow(earlier: Terrain, index: number, terrain: Terrain): number | null {
  const { stones } = earlier.groups[index];
  const stone = stones.find((each) => terrain.groups[terrain.groupOf[each]]?.stones.includes(each));
  return stone === undefined ? null : terrain.groupOf[stone];
}

export interface Reading {
  readonly sentence: string;
  /** The group that the sentence names, in the scene's map. */
  readonly group: number | null;
}

/** What the last move was likely for. */
export function readIntent({ step, before, terrain }: Scene): Reading | null {
  if (!step.move || !before || !terrain) return null;
  const intent = intentOf(before, step.move);
  const namesGroup = intent.group !== null && intent.aim !== 'endgame';
  const group = namesGroup ? follow(before, intent.group, terrain) : null;
  const sentence = m.move.intents[intent.aim](sidesOf(step.move.colour), nameOfGroup(group));
  return { sentence: step.captured > 0 ? `${sentence} ${m.move.takes(step.captured)}` : sentence, group };
}

/** For screen readers. */
export function describeScene(scene: Scene): string {
  const { move, number } = scene.step;
  if (!move) return number === 0 ? m.move.start : m.move.title(number);
  const played = `${m.move.title(number)}: ${common.colour(move.colour)} ${nameOfPoint(scene.position, move.point)}.`;
  return `${played} ${readIntent(scene)?.sentence ?? ''}`;
}
