import { BLACK, opposite, type Colour } from '../../core/board/colour.ts';
import { makeDiagram } from '../../core/board/diagram.ts';
import { makeVertex, type Point } from '../../core/board/point.ts';
import { readLadder } from '../../core/reader/ladder.ts';
import { goalOf, type Category, type Question, type Verdict } from '../../core/reader/question.ts';
import type { Solution } from '../../core/reader/solve.ts';
import type { Tag } from '../../core/reader/technique.ts';
import { figureOf } from '../../core/problem/figure.ts';
import { targetStones } from '../../core/problem/problem.ts';

const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  basic: 'basic capture',
  'oi-otoshi': 'oi-otoshi (connect and die)',
  'utte-gaeshi': 'utte-gaeshi (snapback)',
  geta: 'geta (net)',
  shicho: 'shicho (ladder)',
};

const TAG_NAMES: Readonly<Record<Tag, string>> = {
  'throw-in': 'throw-in',
  squeeze: 'squeeze',
  'double-atari': 'double atari',
  'cranes-nest': "crane's nest",
  'loose-ladder': 'loose ladder',
  'capturing-race': 'capturing race',
};

const FATES: Readonly<Record<Verdict, string>> = {
  captures: 'the target is captured',
  ko: 'it depends on who wins a ko',
  escapes: 'the target escapes',
  unknown: 'the reader ran out of nodes before it could tell',
};

const colourName = (colour: Colour): string => (colour === BLACK ? 'Black' : 'White');

export function describeTask(question: Question): string {
  const { position, toPlay, targets } = question;
  const stones = targets.map((target) => makeVertex(position, target)).join(' or ');
  return goalOf(question) === 'capture'
    ? `${colourName(toPlay)} to capture ${colourName(opposite(toPlay))}'s ${stones}`
    : `${colourName(toPlay)} to escape with ${stones}`;
}

/** The board with the line's moves numbered. As in a book, a move on a used point is noted below it. */
function numberedDiagram(question: Question, line: readonly Point[]): string[] {
  const { position } = question;
  const figure = figureOf(question, line);
  const labels = new Map([...figure.labels].map(([point, label]) => [point, String(label)]));
  const notes = figure.notes.map(({ move, at }) => (at === null ? `${move} elsewhere` : `${move} at ${at}`));
  const diagram = makeDiagram(position, { marked: targetStones(question), labels, coordinates: true });
  const key = `X Black, O White, ${position.cells[question.targets[0]] === BLACK ? '#' : '@'} the target`;
  return [diagram, [key, ...notes].join('; ')];
}

function ladderNote(question: Question, verdict: Verdict): string[] {
  const breaker =
    verdict === 'escapes' && goalOf(question) === 'capture' ? readLadder(question).breaker : null;
  return breaker === null ? [] : [`The ladder runs into ${makeVertex(question.position, breaker)}.`];
}

export function describeSolution(question: Question, solution: Solution): string {
  const { verdict, moves, line, category, tags } = solution;
  const list = (points: readonly Point[]): string =>
    points.map((point) => makeVertex(question.position, point)).join(' ');
  const technique = category && [CATEGORY_NAMES[category], ...tags.map((tag) => TAG_NAMES[tag])].join(', ');
  const heading = verdict === 'escapes' ? 'Prevents' : 'Technique';
  return [
    ...numberedDiagram(question, line),
    `Verdict: ${verdict} (${FATES[verdict]})`,
    ...ladderNote(question, verdict),
    ...(technique ? [`${heading}: ${technique}`] : []),
    ...(verdict === 'unknown'
      ? []
      : [`Moves that ${verdict === 'ko' ? 'make the ko' : 'work'}: ${list(moves) || 'none'}`]),
    ...(line.length > 0 ? [`Line: ${list(line)}`] : []),
  ].join('\n');
}
