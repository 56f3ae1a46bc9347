import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../electron/backend/files/encoding.ts';
import { readRecords } from '../../../../electron/backend/files/read.ts';

const game = (names: string, extra = '') => {
  const [black, white] = names.split('/');
  return `(;GM[1]PB[${black}]PW[${white}]${extra};B[aa])`;
};

const NAMES = {
  gbk: ['常昊/罗洗河', '时越/范廷钰', '天涯浪子/清风明月', '小飞侠88/老顽童', '江维杰/abc'],
  big5: ['周俊勳/林至涵', '用功/許皓鋐', '王元均/陳詩淵', '黑嘉嘉/蕭正浩', '快樂下棋/小老虎'],
  cp932: ['井山裕太/一力遼', '黒の代表/白の才能', '芝野虎丸/許家元', 'たろう/ハナコ', '本因坊秀策/幻庵因碩'],
  cp949: ['이세돌/박정환', '신진서/변상일', '조훈현/서봉수', '푸른하늘/돌부처', '최정/abc'],
  'euc-jp': ['黒の打ち手/白の打ち手'],
  'windows-1252': ['André/Weiß', 'João Conceição/Müller', 'Ødegård/Núñez', 'Élève/x', 'Hämäläinen/Pää'],
  'windows-1250': ['Łucja Żórawska/Paweł Świątek', 'Ondřej Šilt/Lukáš Podpěra'],
  'windows-1251': ['Илья Шикшин/Александр'],
};

describe('with nothing declared, two names are enough', () => {
  test.each(Object.entries(NAMES).flatMap(([encoding, all]) => all.map((names) => [names, encoding])))(
    '%s in %s',
    (names, encoding) => {
      expect(decodeText(iconv.encode(game(names), encoding))).toEqual({ text: game(names), damagedIn: null });
    },
  );
});

test.each([
  ['UTF-8 under another label', 'utf-8', 'CA[gb2312]', '执黑/执白'],
  ['GBK under the label of UTF-8', 'gbk', 'CA[UTF-8]', '黑方棋手/白方棋手'],
  ['GBK under the default label', 'gbk', 'CA[ISO-8859-1]', '黑方棋手/白方棋手'],
  ['a true default label', 'windows-1252', 'CA[ISO-8859-1]', 'Hämäläinen/Pää'],
  ['GB2312 widened', 'gb18030', 'CA[GB2312]', '閉𠀀/誠'],
  ['Shift_JIS widened', 'cp932', 'CA[SJIS]', '髙橋/①'],
  ['EUC-KR widened', 'cp949', 'CA[euc-kr]', '똠/뷁'],
  ['ISO-8859-1 widened', 'windows-1252', 'CA[ISO-8859-1]', 'Šárka/“x”'],
  ['a label that no guess would find', 'koi8-r', 'CA[KOI8-R]', 'Иван/Пётр'],
  ['a label that means nothing', 'cp949', 'CA[hex]', '이세돌/박정환'],
  ['UTF-16 LE with no mark', 'utf-16le', '', '黒/白'],
  ['UTF-16 BE with no mark', 'utf-16be', '', '黒/白'],
])('%s', (_, encoding, label, names) => {
  expect(decodeText(iconv.encode(game(names, label), encoding)).text).toBe(game(names, label));
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])('the mark of %s outranks the label', (encoding) => {
  const text = game('黒/백', 'CA[Big5]');
  expect(decodeText(iconv.encode(text, encoding, { addBOM: true })).text).toBe(text);
});

test('files of different encodings may be joined into one collection', () => {
  const parts = [
    [game('常昊/罗洗河'), 'gbk'],
    [game('黒/백'), 'utf-8'],
    [game('이세돌/박정환', 'CA[EUC-KR]'), 'cp949'],
  ];
  const joined = Buffer.concat(parts.map(([text, encoding]) => iconv.encode(text, encoding)));
  expect(decodeText(joined).text).toBe(parts.map(([text]) => text).join(''));
});

test('UTF-8 with one broken character stays UTF-8, with a warning', () => {
  const bytes = Buffer.concat([
    Buffer.from('(;PB[黑方棋手]PW[白'),
    Buffer.from('方').subarray(0, 2),
    Buffer.from('];B[aa])'),
  ]);
  expect(readRecords('a.sgf', bytes)).toMatchObject({
    records: [{ properties: { PB: ['黑方棋手'], PW: ['白�'] } }],
    messages: [{ code: 'record.badBytes' }],
  });
});
