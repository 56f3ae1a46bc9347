import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { eachReading } from '../../../../electron/backend/files/read.ts';

const GAMES = [
  '(;GM[1]PB[Ann]\n;B[aa](;W[bb])(;W[cc]PB[Not a root]))',
  '(;PB[Bob]C[Quoting \\] )(;GM[1\\] in a comment\\\\];B[zz])',
  '(;SZ[9]\nC[a stray ] bracket :) here];B[aa](;W[bb])(;W[cc]))',
  '(;GM[2])',
  '(;SZ[9];B[aa];W[aa])',
].join('\n');

test.each([
  ['UTF-8', Buffer.from(GAMES)],
  ['UTF-16', iconv.encode(GAMES, 'utf-16le', { addBOM: true })],
  ['Shift_JIS', iconv.encode('(;CA[Shift_JIS]PB[表]C[閉 :)];B[aa](;W[bb])(;W[cc]))\n'.repeat(3), 'cp932')],
  ['one game', Buffer.from('(;SZ[9];B[aa];W[aa])')],
])('%s reads the same in pieces as whole, down to the games and lines that messages name', (_, bytes) => {
  const whole = [...eachReading('a.sgf', bytes)];
  for (const pieceBytes of [1, 60]) expect([...eachReading('a.sgf', bytes, pieceBytes)]).toEqual(whole);
});
