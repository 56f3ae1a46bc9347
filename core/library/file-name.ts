import type { GameRow } from './game.ts';

/** At four bytes a character, two names, a date and an id stay under the 255 bytes that file systems allow. */
const NAME_CHARACTERS = 24;

/** Keeps only what is harmless on every system, in a shell, and at the start of a name. */
function safe(text: string | null): string {
  const words = (text ?? '').normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...words.join('_')].slice(0, NAME_CHARACTERS).join('');
}

/** Without an extension. The id makes it distinct, whatever the file system does about case or accents. */
export function gameFileStem({
  id,
  date,
  black,
  white,
}: Pick<GameRow, 'id' | 'date' | 'black' | 'white'>): string {
  const parts = [date, safe(black), safe(white)].filter(Boolean);
  return [...(parts.length > 0 ? parts : ['game']), id].join('-');
}
