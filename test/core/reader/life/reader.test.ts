import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';
import { makeVertex, parseVertex, PASS } from '../../../../core/board/point.ts';
import { legalMoves } from '../../../../core/board/rules.ts';
import { ORIENTATIONS, orientColour, orientPosition, turnPoint } from '../../../../core/board/symmetry.ts';
import { seededRandom } from '../../../../core/random.ts';
import { lifeQuestion } from '../../../../core/reader/life/enclose.ts';
import { groupFate } from '../../../../core/reader/life/fate.ts';
import { LifeReader } from '../../../../core/reader/life/reader.ts';
import { solveLife } from '../../../../core/reader/life/solve.ts';
import { watched } from '../../../../core/reader/search/watch.ts';
import { diagramOf, EYE_SHAPES, GROUPS, questionFor, RACES } from './shapes.ts';
import { bothOutcomes, randomSiege } from './sieges.ts';

const ask = (name: string, toPlay: 1 | -1 = BLACK) => questionFor(diagramOf(name), toPlay).question;
const solved = (name: string, toPlay: 1 | -1 = BLACK) => solveLife(new LifeReader(ask(name, toPlay)));

describe.each([
  ['eye shapes', EYE_SHAPES],
  ['groups', GROUPS],
  ['races', RACES],
])('%s', (_, shapes) => {
  it.each(shapes)(
    '%s: %s if Black begins, and %s if White does',
    (_name, blackFirst, whiteFirst, diagram) => {
      const { question, answers } = questionFor(diagram, BLACK);
      const reader = new LifeReader(question);
      expect(reader.status()).toBe(blackFirst);
      if (answers) expect(solveLife(reader).moves).toEqual(answers);
      expect(new LifeReader({ ...question, toPlay: WHITE }).status()).toBe(whiteFirst);
    },
  );
});

it('ends the main line of a seki in that seki, and not in a self-atari', () => {
  const { position, marked } = parseDiagram(
    `. . . . . .
     . X . X O .
     O . # O O .
     . X X O . .
     . O O O . .`,
    { width: 19, height: 19 },
  );
  const reader = new LifeReader(lifeQuestion({ position, toPlay: BLACK, targets: marked })!);
  const { status, line } = solveLife(reader);
  expect(line.length).toBeGreaterThan(1);
  expect([status, reader.after(line, () => reader.status())]).toEqual(['seki', 'seki']);
});

it('saves no group by a stone beyond its area, whose liberties lie further out still', () => {
  const reader = new LifeReader(ask('seven on the second line', WHITE));
  const outcomeOf = (vertex: string) => reader.outcomeOf(parseVertex(reader.position, vertex)!);
  expect(['D19', 'F19', 'O19'].map(outcomeOf)).toEqual(['loss', 'win', 'loss']);
  const moves = solveLife(reader).moves.map((move) => makeVertex(reader.position, move));
  expect(moves.filter((move) => ['D19', 'F19', 'O19'].includes(move))).toEqual(['F19']);
});

describe('the reader’s promises', () => {
  it('agrees with an exhaustive referee on every first move, in kos, sekis and races too', () => {
    const random = seededRandom(14);
    const seen = new Set<string>();
    for (let checked = 0; checked < 70;) {
      const siege = randomSiege(random);
      const outcomes = bothOutcomes(siege, 4000);
      if (!outcomes) continue;
      const { moves, expected, found, listed } = outcomes;
      expect(found).toEqual(expected);
      expect(listed.toSorted()).toEqual(
        moves.filter((move, i) => move !== PASS && expected[i] === 'win').sort(),
      );
      seen.add(String(new LifeReader(siege.question).status()));
      checked++;
    }
    expect([...seen].sort()).toEqual(['alive', 'dead', 'ko', 'seki']);
  });

  it.each([
    'rabbity six',
    'seven on the second line',
    'the first L+1 group',
    'no eyes, and three liberties each',
  ])('kills %s whatever is answered, anywhere on the board', (name) => {
    const reader = new LifeReader(ask(name));
    reader.play(solved(name).moves[0]);
    const replies = [PASS, ...legalMoves(reader.position, WHITE)];
    expect(replies.filter((reply) => reader.outcomeOf(reply) !== 'loss')).toEqual([]);
  });

  it.each(['seven on the second line', 'the same with time to make it'])(
    'reads %s alike in every orientation',
    (name) => {
      const { position, toPlay, targets } = ask(name);
      const { moves, line, nodes } = solved(name);
      for (const orientation of ORIENTATIONS) {
        const turned = (points: readonly number[]) =>
          points.map((point) => turnPoint(position, point, orientation.symmetry));
        const question = lifeQuestion({
          position: orientPosition(position, orientation),
          toPlay: orientColour(toPlay, orientation),
          targets: turned(targets),
        })!;
        expect(solveLife(new LifeReader(question))).toMatchObject({
          moves: turned(moves),
          line: turned(line),
          nodes,
        });
      }
    },
  );

  it('says unknown when its nodes run out, and goes on from there', () => {
    const reader = new LifeReader(ask('the L group', WHITE));
    expect([reader.verdict(20), reader.verdict()]).toEqual(['unknown', 'captures']);
  });

  it('is left as it was by a cancelled search', () => {
    const before = solved('the first L+1 group');
    let polls = 0;
    const reader = new LifeReader(ask('the L group', WHITE));
    expect(() => watched({ isCancelled: () => ++polls > 1 }, () => reader.outcome())).toThrow('Cancelled');
    expect(reader.outcomeOf(PASS)).toBe('loss');
    expect(solved('the first L+1 group')).toEqual(before);
  });

  it('holds its question fixed as stones come off, once it has been stored', () => {
    const reader = new LifeReader(JSON.parse(JSON.stringify(ask('an eye under the stones'))));
    reader.play(2);
    const { line, tags } = solveLife(reader);
    expect(makeVertex(reader.position, line[0])).toBe('E18');
    expect(tags).toContain('under-the-stones');
  });
});

describe('techniques', () => {
  it.each<[string, 1 | -1, string[]]>([
    ['bulky five', BLACK, ['vital-point']],
    ['an eye that can be made false', BLACK, ['false-eye']],
    ['seven on the second line', BLACK, ['hane']],
    ['a bent four space in the corner', BLACK, ['vital-point', 'ko']],
    ['two shared liberties, and Black one outside', WHITE, ['seki']],
    ['no eyes, and three liberties each', BLACK, []],
    ['an eye against none', WHITE, ['eye-against-no-eye']],
  ])('of %s', (name, toPlay, tags) => expect(solved(name, toPlay).tags).toEqual(tags));
});

describe('a group’s fate', () => {
  const fate = (name: string) => groupFate(ask(name).position, ask(name).targets[0]);

  it('gives the vital point of a group that whoever moves first decides', () => {
    const { answers } = questionFor(diagramOf('crossed five'), BLACK);
    expect(fate('crossed five')).toMatchObject({
      state: 'unsettled',
      attack: { line: answers },
      defence: { line: answers },
    });
  });

  it('counts the liberties of a race', () => {
    expect(fate('two shared liberties, and Black one outside')).toMatchObject({
      race: { own: 0, rival: 1, shared: 2 },
    });
  });

  it('does not read a group in the open', () => {
    const { position, marked } = parseDiagram(`${'..........\n'.repeat(8)}........X.\n.......X@O`, {
      width: 19,
      height: 19,
    });
    expect(groupFate(position, marked[0]).state).toBe('open');
  });
});
