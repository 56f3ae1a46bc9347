import { Command } from 'commander';
import { makeSize } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { MAX_ROWS } from '../../core/contract/library.ts';
import { Fault } from '../../core/fault.ts';
import type { GameRow } from '../../core/library/game.ts';
import { MAX_TEXT_LENGTH } from '../../core/library/query.ts';
import { chosenMoment } from '../../core/record/kind.ts';
import { walkReadings } from '../backend/files/read.ts';
import { walkPath } from '../backend/files/walk.ts';
import { globalOptions, plain, print, someText, wholeNumber } from './context.ts';
import { withBackend } from './with-backend.ts';

interface Options {
  readonly like?: string;
  readonly move?: number;
  readonly collection?: string;
  readonly tag?: string;
}

/** Of the file's first record. */
function positionIn(file: string, move: number | undefined): Position {
  let cause = '';
  for (const { root, messages } of walkReadings(file, walkPath(file))) {
    if (root) return chosenMoment(root, move).position;
    cause ||= messages[0]?.message ?? '';
  }
  throw new Fault('cannot-read', `${file}: ${cause}`, { file, cause });
}

function asJson(row: GameRow): string {
  const { id, black, white, date, result, moves, blackRank, whiteRank, event, handicap, komi, tags } = row;
  const size = makeSize(row);
  return JSON.stringify({
    id,
    black,
    white,
    date,
    result,
    size,
    moves,
    blackRank,
    whiteRank,
    event,
    handicap,
    komi,
    tags,
  });
}

function asText({ id, black, white, date, result, width, height, moves, event }: GameRow): string {
  const columns = [
    String(id).padStart(6),
    (date ?? '').padEnd(10),
    `${width}×${height}`.padEnd(5),
    `${String(moves).padStart(3)} moves`,
    (result ?? '').padEnd(7),
    `${black ?? '?'} vs ${white ?? '?'}`,
    event === null ? '' : `(${event})`,
  ];
  return plain(columns.join('  ').trimEnd());
}

async function listGames(
  words: string[],
  { like, move, collection, tag }: Options,
  self: Command,
): Promise<void> {
  const text = words.join(' ');
  if (move !== undefined && like === undefined) self.error('error: --move needs --like');
  if (text.length > MAX_TEXT_LENGTH)
    self.error(`error: a search may have ${MAX_TEXT_LENGTH} characters at most`);
  const position = like === undefined ? undefined : positionIn(like, move);
  const { json } = globalOptions(self);
  await withBackend(self, async (backend, signal) => {
    const ids = await backend.call('library.ids', {
      query: { text, collection, tag, sort: 'added' },
      position,
    });
    if (ids.length === 0 && !json) process.stderr.write('No games were found.\n');
    for (let at = 0; at < ids.length && !signal.aborted; at += MAX_ROWS) {
      const rows = await backend.call('library.rows', { ids: ids.slice(at, at + MAX_ROWS) });
      if (rows.length > 0) print(rows.map(json ? asJson : asText).join('\n'));
    }
  });
}

export const command = (): Command =>
  new Command('games')
    .description('search the library, by text or by position')
    .argument('[words...]', 'each must be part of a player, event, place, tag or comment')
    .option('--like <file>', 'only games that reached the position in this file, in any orientation')
    .option(
      '--move <n>',
      "take that position after n moves (default: a problem's setup, a game's end)",
      wholeNumber(),
    )
    .option('--collection <name>', 'only games in this collection', someText(MAX_TEXT_LENGTH))
    .option('--tag <name>', 'only games with this tag', someText(MAX_TEXT_LENGTH))
    .action(listGames);
