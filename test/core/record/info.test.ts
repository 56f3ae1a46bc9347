import { expect, test } from 'vitest';
import { parseDate, parseTypedDate } from '../../../core/record/date.ts';
import { gameInfo } from '../../../core/record/info.ts';
import { parseKomi, parseRank } from '../../../core/record/number.ts';
import { parseResult } from '../../../core/record/result.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

/** Each row is an expected value and then its spellings. */
const spellings = <T>(rows: [T, ...string[]][]) =>
  rows.flatMap(([value, ...texts]) => texts.map((text) => [text, value] as const));

test.each(
  spellings([
    ['B+R', 'B+Resign', 'b+r', 'B + R', 'Black+Resign', '黑中盘胜', '黑179手中盘胜', '211手完 黒中押し勝ち'],
    [
      'B+R',
      '164수 흑 불계승',
      '흑불계승',
      '黑棋中盤勝',
      'White resigned',
      '白认输',
      'Black wins by  resign!',
    ],
    [
      'W+T',
      'W+Time',
      '白超时胜',
      '黑超时负',
      '黑超时，白胜',
      '白時間切れ勝ち',
      '백 시간승',
      'Black loses on time!',
    ],
    ['B+F', 'B+Forfeit', '黒反則勝ち', '白反則負け', '흑 반칙승', '黒不戦勝'],
    ['W+3.5', 'W+3.50', 'W+3,5', '白3目半勝', '白３目半勝ち', '白三目半勝', '백 3집반승', '250수 백3집반승'],
    [
      'W+3.5',
      '白胜1又3/4子',
      '白胜1¾子',
      '白胜1.75子',
      'White wins by 3.5!',
      'W+3.5 (B+1 in one source)',
      'W3.5',
    ],
    ['B+0.5', '黒半目勝ち', '흑 반집승', '黑胜1/4子', '黑胜四分之一子', 'B+.5', 'Black wins by half a point'],
    ['B+12', 'B+12.0', '黒十二目勝', '黑胜6子', '白负12目', 'Black wins by 12 points after 250 moves'],
    ['W+', 'W+', '白胜', 'White won'],
    ['0', '0', 'Draw', 'Jigo', '持碁', '和棋', '무승부', 'B+0'],
    [null, '?', 'Void', 'Unfinished', '打ち掛け', 'Both lost', 'no result'],
  ]),
)('the result %s is %s', (text, result) => expect(parseResult(text)).toBe(result));

test.each(
  spellings([
    [
      '2004-07-09',
      '2004-07-09',
      '2004/7/9',
      '2004.7.9',
      '20040709',
      '20040709 [18:20]',
      '2004- 7- 9-20-15-40',
    ],
    [
      '2004-07-09',
      '2004年7月9日',
      '２００４年７月９日',
      '2004년 7월 9일',
      '二〇〇四年七月九日',
      '平成16年7月9日',
    ],
    ['2004-07-09', '2004-07-09,10', '2004-07-09T10:00:00Z', '9 July 2004', 'Jul 9, 2004', '09.07.2004'],
    ['2004-07-09', 'Published 2004-07-09', '2004:07:09:18:03', '20040709183000', 'Fri Jul 9 10:20:30 2004'],
    ['2004-07-19', '19/07/2004', '7/19/2004'],
    ['2004-02', '2004-02', '2004-02-00', '2004-02-30', '2004-02-??', 'February 2004', '2004-02,03'],
    ['2004', '2004', '2004-00-00', 'c. 2004', '01/02/2004', '2004-2005'],
    [null, 'unknown', '0000-00-00', '123456'],
  ]),
)('the date %s is %s', (text, date) => expect(parseDate(text)).toBe(date));

test.each(
  spellings([
    ['5k', '5k', '5 kyu', '5K', '5级', '五級', '5급'],
    ['1d', '1d', '1 dan', '初段', '1段', '초단', '业余1段'],
    ['9p', '9p', 'P9段', '9DP', '职业九段', '9 dan pro'],
    ['12k?', '12k?'],
    ['3d*', '3d*'],
    [null, 'Meijin', '?', '1850'],
  ]),
)('the rank %s is %s', (text, rank) => expect(parseRank(text)).toBe(rank));

test.each(
  spellings([
    [6.5, '6.5', '6.500000', '6,5', '650', '325', '黒6目半', '6집반', '６．５'],
    [7.5, '750', '375', '3.75', '3又3/4子', '黑贴3¾子'],
    [7, '700', '350'],
    [5.5, '550', '275'],
    [0.5, '50', '0.50'],
    [-5.5, '-5.5', '逆コミ5目半'],
    [0, '0', 'なし'],
    [100, '100'],
    [null, 'even'],
  ]),
)('the komi %s is %s', (text, komi) => expect(parseKomi(text)).toBe(komi));

test.each([
  [
    '(;)',
    { black: null, komi: null, handicap: 0, date: null, result: null, size: { width: 19, height: 19 } },
  ],
  [
    '(;PB[ Lee\nChang ]BR[九段]PW[kim (3d)])',
    { black: 'Lee Chang', blackRank: '9d', white: 'kim', whiteRank: '3d' },
  ],
  ['(;PB[Player 2]PW[R2D]WR[Meijin])', { black: 'Player 2', white: 'R2D', whiteRank: 'Meijin' }],
  ['(;SZ[9];PB[late]RE[B+R];B[aa])', { black: 'late', result: 'B+R' }],
  ['(;KO[6.5]RD[2019-04-06]HD[2])', { komi: 6.5, date: '2019-04-06', handicap: 2 }],
  ['(;HA[1])', { handicap: 0 }],
  ['(;HA[分先]KM[])', { handicap: null, komi: null }],
  ['(;AP[foxwq]KM[0]HA[0];B[aa])', { komi: null }],
  ['(;AP[foxwq]KM[0]HA[0];B[dp];B[pd];B[dd];W[qq])', { komi: 0, handicap: 3 }],
  ['(;AB[dp][pd];W[qq])', { handicap: 2 }],
  ['(;AB[dp][pd]AW[aa];W[qq])', { handicap: 0 }],
])('%j', (sgf, info) => expect(gameInfo(parseSgf(sgf).records[0])).toMatchObject(info));

test.each([
  ['2024', '2024'],
  ['2024-', '2024'],
  ['2024/2/29', '2024-02-29'],
  ['20240229', '2024-02-29'],
  ['2024-02-29 18:30', '2024-02-29'],
  ['令和元年5月1日', '2019-05-01'],
  ['2024년 3월', '2024-03'],
  ['9th July 2004', '2004-07-09'],
  ...['2024-13', '2024-0', '2024-123', '2023-02-29', '20241301', '01/02/2024', '2024-ab', '24', ''].map(
    (text) => [text, null],
  ),
] as [string, string | null][])('the typed date %j is %j', (text, date) =>
  expect(parseTypedDate(text)).toBe(date),
);
