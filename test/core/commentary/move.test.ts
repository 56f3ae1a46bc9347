import { expect, test } from 'vitest';
import { BLACK, EMPTY } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { neighbours, PASS } from '../../../core/board/point.ts';
import type { Position } from '../../../core/board/position.ts';
import { deedsOf } from '../../../core/commentary/move.ts';
import { plainReplay, randomGame } from '../../support/games.ts';

const NINE = { width: 9, height: 9 };

/** Black plays at `a`, and White has just played the marked stone. */
function deeds(rows: string) {
  const { position, labels, marked } = parseDiagram(rows.replaceAll('/', '\n'), NINE);
  return deedsOf(position, { colour: BLACK, point: labels.a[0] }, marked.at(0));
}

test.each([
  ['a quiet move', '... / .a. / ...', []],
  ['an attachment', '.... / .aO. / ....', []],
  ['a capture', 'OOOa / XXX.', [{ kind: 'captures', stones: 3 }]],
  ['a ko', '.XO. / XOaO / .XO.', [{ kind: 'takesKo' }]],
  ['an atari', 'OO. / Xa.', [{ kind: 'atari', stones: 2 }]],
  ['a double atari', '..... / ..X.. / .XOa. / ...OX / ...X.', [{ kind: 'doubleAtari' }]],
  ['a crosscut', '.... / .XO. / .Oa. / ....', [{ kind: 'cuts' }]],
  ['a cut with atari', '.X.. / .XO. / XOa. / ....', [{ kind: 'cuts' }, { kind: 'atari', stones: 1 }]],
  ['a stone that cannot cut, being in atari', '.... / .XO. / .OaO / ....', []],
  ['a connection', '.... / .XO. / .aX. / ....', [{ kind: 'connects' }]],
  ['a filled bamboo joint, which was connected', '.XX. / .a.. / .XX.', []],
  ['an escape', '.O.. / OXa. / .O..', [{ kind: 'leavesAtari', stones: 1 }]],
  ['a filled liberty', 'XXa. / OOO.', [{ kind: 'selfAtari', stones: 3 }]],
  ['an ignored atari', 'XX... / O@... / ....a', [{ kind: 'ignoresAtari', stones: 2, at: 0 }]],
  ['an old atari, which is not news', 'XX... / OO..@ / ....a', []],
  ['a second eye', '.a.X / XXXX', [{ kind: 'lives' }]],
  ['a third eye', '.X.a.X / XXXXXX', []],
])('%s', (_, rows, expected) => expect(deeds(rows)).toEqual(expected));

test('a pass is told', () => {
  const { position } = parseDiagram('.', NINE);
  expect(deedsOf(position, { colour: BLACK, point: PASS })).toEqual([{ kind: 'pass' }]);
});

/** The stones of a colour that have one liberty, by a flood from each. */
const inAtari = (position: Position, colour: number) =>
  [...position.cells.keys()].filter((stone) => {
    if (position.cells[stone] !== colour) return false;
    const reached = new Set([stone]);
    for (const point of reached)
      if (position.cells[point] === colour) for (const next of neighbours(position, point)) reached.add(next);
    return [...reached].filter((point) => position.cells[point] === EMPTY).length === 1;
  });

test('every number in a sentence is that of the board, in random games', () => {
  const told = new Set<string>();
  for (let seed = 0; seed < 3; seed++) {
    const stops = plainReplay(randomGame(seed, { size: NINE, moves: 110 }));
    stops.slice(0, -1).forEach(({ position: before, next }, i) => {
      const [{ colour, point }, after] = [next!, stops[i + 1].position];
      const [own, theirs] = [inAtari(after, colour), inAtari(after, -colour)];
      const numbers: Record<string, number> = {
        captures: before.cells.filter((cell, at) => cell === -colour && !after.cells[at]).length,
        leavesAtari: inAtari(before, colour).filter((stone) => !own.includes(stone)).length,
      };
      for (const deed of deedsOf(before, next!, stops[i - 1]?.next?.point)) {
        told.add(deed.kind);
        if (deed.kind in numbers) expect(deed).toMatchObject({ stones: numbers[deed.kind] });
        if (deed.kind === 'atari') expect(theirs.length).toBeGreaterThanOrEqual(deed.stones);
        if (deed.kind === 'selfAtari') expect(own).toContain(point);
        if (deed.kind === 'ignoresAtari') expect(own).toContain(deed.at);
      }
    });
  }
  expect([...told]).toEqual(expect.arrayContaining(['captures', 'atari', 'leavesAtari', 'selfAtari']));
});
