import type { Size } from '../board/point.ts';
import { parseDate } from './date.ts';
import { visibleHandicap } from './handicap.ts';
import { parseKomi, parseRank, plainDigits, splitRank } from './number.ts';
import { sizeOf } from './replay.ts';
import { parseResult } from './result.ts';
import { textOf, type GameNode } from './tree.ts';

/** What a record says about its game, in standard forms. What is unknown is null. */
export interface GameInfo {
  readonly black: string | null;
  readonly white: string | null;
  /** `5k`, `3d` or `9p`, perhaps with a qualifier; else the record's own words, such as a title. */
  readonly blackRank: string | null;
  readonly whiteRank: string | null;
  readonly size: Size;
  readonly komi: number | null;
  /** 0 for none. */
  readonly handicap: number | null;
  /** The first day in ISO form, possibly partial. */
  readonly date: string | null;
  /** `B+R`, `W+T`, `B+F`, `W+3.5`, `B+` or `0`. */
  readonly result: string | null;
  readonly event: string | null;
  readonly round: string | null;
  readonly place: string | null;
  readonly name: string | null;
  readonly rules: string | null;
}

/** No name, date or result is longer, and the patterns that read them need not face more. */
const LONGEST_LINE = 500;

/** A property as one line of text. Some editors put the game's information in the node after the root. */
export function infoText(root: GameNode, name: string): string | null {
  const text = textOf(root, name) ?? (root.children.length === 1 ? textOf(root.children[0], name) : null);
  return text && text.slice(0, LONGEST_LINE).replace(/[\t-\r]+/g, ' ');
}

function playerOf(root: GameNode, colour: 'B' | 'W'): { name: string | null; rank: string | null } {
  const name = infoText(root, `P${colour}`);
  const rank = infoText(root, `${colour}R`);
  const player = name !== null && rank === null ? splitRank(name) : { name, rank };
  const known = player.rank === '?' || player.rank === '-' ? null : player.rank;
  return { name: player.name, rank: known && (parseRank(known) ?? known) };
}

/** The number in `HA`, which is 0 where there is none, and null where it holds only words. */
export function statedHandicap(root: GameNode): number | null {
  const text = infoText(root, 'HA') ?? infoText(root, 'HD');
  if (text === null) return 0;
  const number = /^(?:[让讓]\s*)?(\d{1,3})(?!\d)/.exec(plainDigits(text));
  return number && Number(number[1]);
}

export function gameResultOf(root: GameNode): string | null {
  const text = infoText(root, 'RE');
  return text === null ? null : parseResult(text);
}

function komiOf(root: GameNode, handicap: number | null): number | null {
  const text = infoText(root, 'KM') ?? textOf(root, 'KO');
  if (text === null) return null;
  const isFox = root.properties.AP?.includes('foxwq') ?? false;
  const komi = parseKomi(text, isFox);
  // Fox writes KM[0] in an even game whose komi it did not record.
  return komi === 0 && isFox && handicap === 0 ? null : komi;
}

export function gameInfo(root: GameNode): GameInfo {
  const black = playerOf(root, 'B');
  const white = playerOf(root, 'W');
  const stated = statedHandicap(root);
  const handicap = stated !== null && stated >= 2 ? stated : visibleHandicap(root) || stated;
  const date = infoText(root, 'DT') ?? textOf(root, 'RD');
  return {
    black: black.name,
    white: white.name,
    blackRank: black.rank,
    whiteRank: white.rank,
    size: sizeOf(root),
    komi: komiOf(root, handicap),
    handicap: handicap === 1 ? 0 : handicap,
    date: date === null ? null : parseDate(date),
    result: gameResultOf(root),
    event: infoText(root, 'EV'),
    round: infoText(root, 'RO'),
    place: infoText(root, 'PC'),
    name: infoText(root, 'GN'),
    rules: infoText(root, 'RU'),
  };
}
