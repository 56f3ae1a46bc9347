import { BLACK, opposite, WHITE, type Colour } from '../../core/board/colour.ts';
import { makeVertex, PASS, type Point, type Size } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { deedsOf, type Deed } from '../../core/commentary/move.ts';
import type { Effect } from '../../core/commentary/status.ts';
import { placeOf, type Fact, type Stones } from '../../core/commentary/story.ts';
import type { Finding } from '../../core/findings/finding.ts';
import type { Figure } from '../../core/problem/figure.ts';
import { activeLine } from '../../core/record/cursor.ts';
import type { GameInfo } from '../../core/record/info.ts';
import { intentOf } from '../../core/terrain/intent.ts';
import { ASSUMED_RULES, rulesNamed } from '../../core/terrain/scoring.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import { common } from '../i18n/common/index.ts';
import { formatNumber } from '../i18n/format.ts';
import { m as library } from '../i18n/library/index.ts';
import type { Sides } from '../i18n/review/en.ts';
import { m as katago } from '../i18n/katago/index.ts';
import { m } from '../i18n/review/index.ts';
import type { Named } from '../i18n/story/en.ts';
import { m as story } from '../i18n/story/index.ts';
import type { MappedPosition } from './scene.svelte.ts';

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

export interface MoveWording {
  readonly sentence: string;
  /** The group that the sentence names, in the scene's map. */
  readonly group: number | null;
  /** It says no more than that little was at stake. */
  readonly isQuiet: boolean;
}

/** What the last move was likely for, by the terrain. Groups have numbers only on the map. */
export function readIntent({ step, before, terrain }: MappedPosition, isMapShown = true): MoveWording | null {
  if (!step.move || !before || !terrain) return null;
  const intent = intentOf(before, step.move);
  const namesGroup = isMapShown && intent.group !== null && intent.aim !== 'endgame';
  const group = namesGroup ? follow(before, intent.group, terrain) : null;
  const sentence = m.move.intents[intent.aim](sidesOf(step.move.colour), nameOfGroup(group));
  return { sentence, group, isQuiet: intent.aim === 'endgame' || intent.aim === 'pass' };
}

function describeDeed(size: Size, deed: Deed): string {
  if (deed.kind === 'ignoresAtari') return story.deeds.ignoresAtari(deed.stones, nameOfPoint(size, deed.at));
  return 'stones' in deed ? story.deeds[deed.kind](deed.stones) : story.deeds[deed.kind];
}

/** What the last move did on the board. Empty for a quiet move. */
export function describeMove(
  { cursor, step: { move }, position }: MappedPosition,
  effect: Effect | null,
): string {
  if (!move || cursor.index === 0) return '';
  const line = activeLine(cursor);
  const deeds = deedsOf(line.positionAt(cursor.index - 1), move, line.steps[cursor.index - 1].move?.point);
  const side = common.colour(move.colour);
  if (!effect)
    return deeds.length > 0
      ? story.deeds.sentence(
          side,
          deeds.map((deed) => describeDeed(position, deed)),
        )
      : '';
  const { kind, stones } = effect;
  const means = deeds
    .filter((deed) => deed.kind !== 'lives')
    .slice(0, 1)
    .map((deed) => describeDeed(position, deed));
  return story.deeds.sentence(side, [...means, story.deeds[kind](stones.length, placeOf(position, stones))]);
}

export const describeCost = ({ stake }: Finding): string => `−${formatNumber(Math.round(stake))}`;

/** `position` is the one before the mistake. */
export function describeMistake(position: Position, mistake: Finding): string {
  const { kind, colour, played, answers, line, stones, proved } = mistake;
  const words = m.mistakes.sentences;
  const sides = sidesOf(colour);
  const name = (point: Point | undefined): string | null =>
    point === undefined ? null : nameOfPoint(position, point);
  const [answer, reply] = [name(answers.at(0)), name(line.at(1))];
  const isOwn = position.cells[stones[0]] === colour;

  const advise = mistake.network ? katago.review.prefers : words.looksBetter;

  function verdict(): string {
    if (stones.length === 0) return '';
    if (!proved) return isOwn ? words.inDanger : words.chanceGone;
    if (kind === 'vainLadder' || kind === 'brokenLadder') return words[kind];
    if (answer === null) return reply && isOwn ? words.punished(sides.other, reply) : '';
    if (kind === 'raceLost' || kind === 'killMissed' || kind === 'doubleAtariMissed' || kind === 'cutAllowed')
      return words[kind](answer);
    return isOwn ? words.saves(answer) : words.captures(answer);
  }

  return [
    played === PASS ? words.passed(sides.own) : words.played(sides.own, nameOfPoint(position, played)),
    verdict(),
    answer !== null && (!proved || stones.length === 0) ? advise(answer) : '',
  ]
    .filter(Boolean)
    .join(story.gap);
}

/** A line of play that is drawn on the board with numbers, as in a book. */
export interface NumberedLine {
  readonly toPlay: Colour;
  readonly line: readonly Point[];
  readonly figure: Figure;
}

/** Where those moves of a diagram were played that it has no room to show. */
export const footnotesOf = ({ figure, line }: NumberedLine): string =>
  figure.notes.map(({ move }) => m.fate.at(move, nameOfPoint(figure.position, line[move - 1]))).join(' · ');

function describeFact(fact: Fact, me: Colour | null): string {
  const who = fact.colour === me ? null : common.colour(fact.colour);
  const named = (stones: Stones): Named => ({ ...stones, side: common.colour(stones.colour) });
  switch (fact.kind) {
    case 'won':
    case 'lost':
      return story[fact.kind](who, fact.way);
    case 'standing':
      return story.standing(who, fact.move, fact.lead);
    case 'final':
      return story.final(who, fact.lead);
    case 'behindFrom':
      return story.behindFrom(who, fact.move);
    case 'swing':
      if (!fact.stones) return story.fell(who, fact.from, fact.to, fact.points);
      return story.swing(who, fact.from, fact.to, fact.points, named(fact.stones));
    case 'mistake':
      if (!fact.stones) return story.lostPoints(fact.move, fact.points);
      return fact.stones.colour === fact.colour
        ? story.lostStones(who, fact.move, named(fact.stones), fact.points, fact.proved)
        : story.letGo(fact.move, named(fact.stones), fact.points, fact.proved);
    default:
      return story[fact.kind];
  }
}

export const describeStory = (facts: readonly Fact[], me: Colour | null): string =>
  facts.map((fact) => describeFact(fact, me)).join(story.gap);

/** For screen readers. */
export function describeScene(scene: MappedPosition): string {
  const { move, number } = scene.step;
  if (!move) return number === 0 ? m.move.start : m.move.title(number);
  const played = `${m.move.title(number)}: ${common.colour(move.colour)} ${nameOfPoint(scene.position, move.point)}.`;
  return `${played} ${describeMove(scene, null) || (readIntent(scene)?.sentence ?? '')}`;
}
