import type { Colour } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';
import { lifeQuestion } from '../../../../core/reader/life/enclose.ts';
import type { Status } from '../../../../core/reader/life/question.ts';

/**
 * A shape in the top left corner of a full board. The marked white stone's group is in question. `a` marks every
 * move that gets Black his result, where that is better than letting White begin.
 */
export type Shape = [name: string, blackFirst: Status, whiteFirst: Status, diagram: string];

/** An eye space in the open, with a white wall around it and a black one around that. */
function walled(space: string): string {
  const rows = space.split(' ');
  const at = (x: number, y: number) => rows[y - 6]?.[x - 6] ?? '-';
  const isNear = (x: number, y: number, steps: number) =>
    rows.some((row, j) =>
      [...row].some((sign, i) => sign !== '-' && Math.max(Math.abs(i + 6 - x), Math.abs(j + 6 - y)) <= steps),
    );
  const signAt = (x: number, y: number) =>
    at(x, y) !== '-' ? at(x, y) : isNear(x, y, 1) ? '@' : isNear(x, y, 2) ? 'X' : '.';
  return Array.from({ length: 14 }, (_, y) =>
    Array.from({ length: 14 }, (_, x) => signAt(x, y)).join(''),
  ).join(' ');
}

export const EYE_SHAPES: Shape[] = [
  ['two points', 'dead', 'dead', walled('..')],
  ['straight three', 'dead', 'alive', walled('.a.')],
  ['bent three', 'dead', 'alive', walled('a. .-')],
  ['square four', 'dead', 'dead', walled('.. ..')],
  ['pyramid four', 'dead', 'alive', walled('.a. -.-')],
  ['straight four', 'alive', 'alive', walled('....')],
  ['bent four', 'alive', 'alive', walled('... .--')],
  ['twisted four', 'alive', 'alive', walled('..- -..')],
  ['bulky five', 'dead', 'alive', walled('.a. ..-')],
  ['crossed five', 'dead', 'alive', walled('-.- .a. -.-')],
  ['five with a long arm', 'alive', 'alive', walled('.... -.--')],
  ['rabbity six', 'dead', 'alive', walled('..- .a. -.-')],
  ['rectangular six', 'alive', 'alive', walled('... ...')],
];

// prettier-ignore
export const GROUPS: Shape[] = [
  ['a false eye', 'dead', 'dead', '.@.OX. OOOXX. XXXX..'],
  ['an eye that can be made false', 'dead', 'alive', '.@.OX. OOOaX. XXXXX.'],
  ['two true eyes', 'alive', 'alive', '.@.OX. OOOOX. XXXXX.'],
  ['bent four in the corner', 'dead', 'dead', 'XXX.@X. .OOOOX. OOXXXX. XXX....'],
  ['the same three stones on the side', 'seki', 'seki', '...XO.XXX.@X. ...XOOOOOOOX. ...XXXXXXXXX.'],
  ['a seki that Black can make', 'seki', 'alive', '...XO.X.X.@X. ...XOOOOOOOX. ...XXXXXXXXX.'],
  ['a bent four space in the corner', 'ko', 'alive', '.a.@X. .OOOX. OOXXX. XXX...'],
  ['the same with two outside liberties', 'alive', 'alive', '...@.X. .OOO.X. OOXXXX. XXX....'],
  ['rectangular six in the corner', 'dead', 'alive', '...@X. .a.OX. OOOOX. XXXXX.'],
  ['the same with one outside liberty', 'ko', 'alive', '.a.@X. ...OX. OOOOX. X.XXX. XXX...'],
  ['the L group', 'dead', 'dead', '....... ...@X.X .OOOX.. .XXXX.. ....... .X.....'],
  ['the first L+1 group', 'dead', 'alive', '........ ...O@X.X .OOOXX.. .XXXX... ........ .X......'],
  ['the second L+1 group', 'dead', 'alive', '....... ...@X.X .OOOX.. .OXXX.. .XX.... ....... .X.....'],
  ['the L+2 group', 'alive', 'alive', '........ ...O@X.X .OOOXX.. .OXXX... .XX..... ........ .X......'],
  ['the J group', 'dead', 'alive', '........ ....@X.X ..OOOX.. .OXXXX.. .XX..... ........ .X......'],
  ['the carpenter’s square', 'ko', 'alive', '....... ...@X.X ...OX.. .OOOX.. .XXXX.. ....... .X.....'],
  ['six on the second line', 'dead', 'dead', '............... ..X.X@OOOOOX.X. ....XXXXXXXX...'],
  ['seven on the second line', 'dead', 'alive', '................ ..X.X@OOOOOOX.X. ....XXXXXXXXX...'],
  ['eight on the second line', 'alive', 'alive', '................. ..X.X@OOOOOOOX.X. ....XXXXXXXXXX...'],
  ['an eye under the stones', 'alive', 'alive', '.O.OOXX. OOXXOOX. X@OOXXX. X..XX... XXXX....'],
  ['no such eye under three stones', 'dead', 'alive', '.OaOOXX. OOXXOXX. X@OOXXX. X..XX... XXXX....'],
];

// prettier-ignore
export const RACES: Shape[] = [
  ['no eyes, and three liberties each', 'dead', 'alive', '...XX.@X.OO. ...XX.OX.OO. ...XX.OX.OO. ...XXXXOOOO.'],
  ['no eyes, and White a liberty ahead', 'alive', 'alive', '...XX.@X.OO. ...XX.OX.OO. ...XX.OX.OO. ...XX.OXOOO. ...XXXXOOOO.'],
  ['two shared liberties and nothing else', 'seki', 'seki', '...XX@.XOO. ...XXO.XOO. ...XXOOXOO. ...XXXXOOO.'],
  ['two shared liberties, and Black one outside', 'dead', 'seki', '...XXO.X.OO. ...XX@.XOOO. ...XXOOXOOO. ...XXXXOOOO.'],
  ['an eye against none', 'alive', 'alive', '.@.X.OO. OO.X.OO. OOOXOOO. XXXOOOO. XXX.....'],
  ['no eye against one', 'dead', 'dead', '.X.@.XX. XX.O.XX. XXXOXXX. OOOXXXX. OOO.....'],
  ['one eye each, with a shared liberty', 'seki', 'seki', '.@.X.XOO. OOOXXXOO. XXXOOOOO. XXX......'],
  ['a big eye against a small one', 'alive', 'alive', '.XXO.XO.X.XOO. .XXO..@OXXX.OO .XXOOOOOXXX.OO .XXXXXXXOOOOOO'],
  ['the same with two more liberties for Black', 'dead', 'alive', '.XXO.XO.X.XOO. .XXO..@OXXX.OO .XXOOOOOXXX.OO .XXXXXXXO..OOO ........OOOO..'],
  ['a liberty that needs an approach move', 'alive', 'alive', '.X.XX.@.X.OO. .XXOOOOOXOOO. .XXXXXXXOOO..'],
  ['the same with time to make it', 'dead', 'alive', '.X.XX.@.X.OO. .XXOOOOOX.OO. .XXXXXXXOOO..'],
  ['a direct ko', 'ko', 'ko', '.OOOXXX.XOO OO@.OXXX.OO OOOOXXXXOOO XXXXOOOOOO. XXXX.......'],
  ['an approach ko', 'ko', 'ko', '.OOOXXX.XOO OO@.OXXX.OO OOOOXXXX.OO X.XXOOOOOO. XXXX.......'],
  ['a double ko', 'seki', 'seki', '.OOX.XX.XOO OO@OXXXXXOO OOOOXXXXXOO OOO.OXXXXOO OOOOXXXXXOO XXXXOOOOOOO XXXXOOOOO..'],
];

export function questionFor(diagram: string, toPlay: Colour) {
  const { position, marked, labels } = parseDiagram(diagram.replaceAll(' ', '\n'), { width: 19, height: 19 });
  return { question: lifeQuestion({ position, toPlay, targets: marked })!, answers: labels.a };
}

export const diagramOf = (name: string) =>
  [...EYE_SHAPES, ...GROUPS, ...RACES].find(([each]) => each === name)![3];
