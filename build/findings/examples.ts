import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { PASS, type Point } from '../../core/board/point.ts';
import { FightReader } from '../../core/findings/fights.ts';
import { CHAIN_SIGNS, MOVE_SIGNS, readSigns, subjectsOf } from '../../core/findings/signs.ts';
import { Game, type Turn } from '../../core/findings/turns.ts';

/** What the scan sees at a turn. A pass or an illegal move has no signs. */
export interface Example {
  readonly signs: Int32Array | null;
  readonly chains: readonly { stones: readonly Point[]; isOwn: boolean; signs: Int32Array }[];
}

function examine(turns: readonly Turn[]): Example[] {
  const game = new Game(turns);
  const fights = new FightReader(game);
  for (const index of turns.keys()) fights.at(index);
  return turns.map((turn) => {
    if (!turn.isLegal || turn.point === PASS) return { signs: null, chains: [] };
    const moment = { game, fights, turn };
    return {
      signs: Int32Array.from(readSigns(MOVE_SIGNS, moment)),
      chains: subjectsOf(moment).map((subject) => ({
        stones: subject.stones,
        isOwn: subject.colour === turn.colour,
        signs: Int32Array.from(readSigns(CHAIN_SIGNS, subject)),
      })),
    };
  });
}

/** A game's examples take seconds to make, so they are kept in `file`. */
export function examplesOf(turns: readonly Turn[], file: string): Example[] {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, serialize(examine(turns)));
    renameSync(`${file}.part`, file);
  }
  return deserialize(readFileSync(file)) as Example[];
}
