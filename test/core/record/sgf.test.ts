import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../core/record/limits.ts';
import { mainLine } from '../../../core/record/replay.ts';
import { forExport, makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import { addChild, allNodes, makeNode } from '../../../core/record/tree.ts';

const read = (text: string) => {
  const { records, messages } = parseSgf(text);
  return { sgf: makeSgf(records).replaceAll('\n', ''), codes: messages.map(({ code }) => code) };
};

const value = fc.oneof(
  fc.string({ unit: fc.constantFrom(...'[]\\();: \nBWab表') }),
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('pd', '', 'aa:cc'),
);
const name = fc.oneof(
  fc.constantFrom('B', 'W', 'C', 'AB', 'GM', 'KO', 'TE'),
  fc.stringMatching(/^[A-Z]{1,9}$/),
);
const properties = fc.dictionary(name, fc.array(value, { minLength: 1, maxLength: 3 }), {
  maxKeys: 4,
  noNullPrototype: true,
});
const tree = fc
  .tuple(properties, fc.array(fc.tuple(fc.nat(), properties), { maxLength: 12 }))
  .map(([first, rest]) => {
    const nodes = [makeNode(first)];
    for (const [parent, each] of rest) nodes.push(addChild(nodes[parent % nodes.length], each));
    return nodes[0];
  });

test('reading what was written gives the same trees, with no message', () => {
  fc.assert(
    fc.property(fc.array(tree, { maxLength: 3 }), (records) => {
      expect(parseSgf(makeSgf(records))).toEqual({ records, messages: [] });
    }),
    { numRuns: 300 },
  );
});

describe('dialects are read in silence', () => {
  test.each([
    ['text around the record', 'Hi (you) ;-) (;-) see [1]\n(;B[aa])\nBye (now)', '(;B[aa])'],
    ['long names', '(;PlayerBlack[x]CoPyright[y];Black[aa])', '(;PB[x]CP[y];B[aa])'],
    ['names in lower case', '(;sz[9];b[aa])', '(;SZ[9];B[aa])'],
    ['spaces everywhere', '(\u00a0; AB [aa] \n [bb] ; B [cc]\u3000)', '(;AB[aa][bb];B[cc])'],
    ['a property twice', '(;AB[aa]C[x]AB[bb])', '(;AB[aa][bb]C[x])'],
    ['a second value on a move', '(;B[aa] [bb])', '(;B[aa][bb])'],
    ['empty nodes', '(;;B[aa];;)', '(;;B[aa];;)'],
    [
      'a portal root',
      '(\nTE[Cup]RD[2019]KO[6.5]HD[2];B[aa]TE[1])',
      '(;EV[Cup]DT[2019]KM[6.5]HA[2];B[aa]TE[1])',
    ],
    ['a variation with no semicolon', '(;(B[aa])(B[bb]))', '(;(;B[aa])(;B[bb]))'],
    ['a paren for each move', '(;B[aa](;W[bb](;B[cc])))', '(;B[aa];W[bb];B[cc])'],
    ['an opening bracket in a value', '(;C[a [b]PB[c])', '(;C[a [b]PB[c])'],
  ])('%s', (_, text, sgf) => expect(read(text)).toEqual({ sgf, codes: [] }));

  test('escapes and line breaks', () => {
    const [root] = parseSgf('(;C[a\\]b\\\\ (;c) soft\\\r\nbreak\r\nhard \\:])').records;
    expect(root.properties.C).toEqual(['a]b\\ (;c) softbreak\nhard :']);
  });
});

describe('damage is mended with a warning', () => {
  test.each([
    ['(;US[a[2d]];B[aa])', '(;US[a[2d\\]];B[aa])', 'strayBracket'],
    ['(;C[see [2] and [3] too];B[aa])', '(;C[see [2\\] and [3\\] too];B[aa])', 'strayBracket'],
    ['(;C[(see [2]) then];B[aa])', '(;C[(see [2\\]) then];B[aa])', 'strayBracket'],
    ['(;C[x [5k]: hi\ny [4k]: ho]PB[z])', '(;C[x [5k\\]: hiy [4k\\]: ho]PB[z])', 'strayBracket'],
    ['(;C[:] ;-) nice];B[aa])', '(;C[:\\] ;-) nice];B[aa])', 'strayBracket'],
    ['(;KM[6.5],RE[B+R];B[aa])', '(;KM[6.5]RE[B+R];B[aa])', 'strayText'],
    ['(;B[aa] 12. ;W[bb])', '(;B[aa];W[bb])', 'strayText'],
    ['(;B[aa];W[b', '(;B[aa])', 'cutShort'],
    ['(;B[aa];W', '(;B[aa])', 'cutShort'],
    ['(;B[aa](;W[bb])(;W[cc]C[half a comm', '(;B[aa](;W[bb])(;W[cc]C[half a comm]))', 'cutShort'],
    ['(;GM[1];B[aa]\n(;GM[1];B[bb])', '(;GM[1];B[aa])(;GM[1];B[bb])', 'cutShort'],
    ['(;GM[1];B[aa];W[b\n(;GM[1];B[bb])', '(;GM[1];B[aa])(;GM[1];B[bb])', 'cutShort'],
  ])('%j', (text, sgf, code) => expect(read(text)).toEqual({ sgf, codes: [`record.${code}`] }));

  test('the warning names the line', () => {
    expect(parseSgf('(;B[aa])\n(;\nC[a]b c])').messages[0].params).toEqual({ line: 3 });
  });
});

test('a record 50,000 variations deep is read, walked and written', () => {
  const depth = 50_000;
  const [root] = parseSgf(`${'(;B[aa]'.repeat(depth)}${')(;W[bb])'.repeat(depth - 1)})`).records;
  expect(mainLine(root)).toHaveLength(depth);
  expect(allNodes(parseSgf(makeSgf([root])).records[0])).toHaveLength(2 * depth - 1);
});

test.each([
  ['nodes', `(${';'.repeat(LIMITS.nodes + 1)})`, 'record.tooManyNodes'],
  ['parens', `(;B[aa]${'('.repeat(LIMITS.nodes + 1)}`, 'record.tooManyNodes'],
  ['values', `(;AB${'[]'.repeat(LIMITS.values + 1)})`, 'record.tooManyValues'],
])('too many %s are refused', (_, text, code) => expect(read(text)).toEqual({ sgf: '', codes: [code] }));

test('an export declares UTF-8 first, and leaves the record as it was', () => {
  const [root] = parseSgf('(;PB[x]CA[gb2312]XY[z]SZ[9])').records;
  expect(makeSgf([forExport(root)])).toBe('(;GM[1]FF[4]CA[UTF-8]SZ[9]PB[x]XY[z])\n');
  expect(root.properties.CA).toEqual(['gb2312']);
});

test.each([String.raw`Go\:Book:1.0`, String.raw`Book:1\:2`, String.raw`a\\:b\]`, 'CGoban:3'])(
  'AP[%s] is written as it was read',
  (value) => expect(read(`(;AP[${value}])`).sgf).toBe(`(;AP[${value}])`),
);
