import { BLACK, opposite, type Colour } from '../../core/board/colour.ts';
import { makeDiagram } from '../../core/board/diagram.ts';
import { makeVertex, type Point } from '../../core/board/point.ts';
import { readLadder } from '../../core/reader/ladder.ts';
import { goalOf, type Category, type Question, type Verdict } from '../../core/reader/question.ts';
import { chainsAt } from '../../core/board/chain.ts';
import type { TooOpen } from '../../core/problem/ask.ts';
import type { AnsweredQuestion } from '../../core/reader/candidates.ts';
import { aimOf, isLifeQuestion, type LifeCategory, type Status } from '../../core/reader/life/question.ts';
import type { LifeTag } from '../../core/reader/life/technique.ts';
import type { Tag } from '../../core/reader/technique.ts';
import { figureOf } from '../../core/problem/figure.ts';
import { targetStones } from '../../core/problem/problem.ts';

const CATEGORY_NAMES: Readonly<Record<Category | LifeCategory, string>> = {
  basic: 'basic capture',
  'oi-otoshi': 'oi-otoshi (connect and die)',
  'utte-gaeshi': 'utte-gaeshi (snapback)',
  geta: 'geta (net)',
  shicho: 'shicho (ladder)',
  'life-and-death': 'life and death',
  semeai: 'semeai (capturing race)',
};

const TAG_NAMES: Readonly<Record<Tag | LifeTag, string>> = {
  'throw-in': 'throw-in',
  squeeze: 'squeeze',
  'double-atari': 'double atari',
  'cranes-nest': "crane's nest",
  'loose-ladder': 'loose ladder',
  'capturing-race': 'capturing race',
  'vital-point': 'vital point',
  hane: 'hane',
  'false-eye': 'false eye',
  'shortage-of-liberties': 'shortage of liberties',
  'under-the-stones': 'under the stones',
  ko: 'ko',
  seki: 'seki',
  'eye-against-no-eye': 'eye against no eye',
  'approach-move': 'approach move',
};

const FATES: Readonly<Record<Verdict, string>> = {
  captures: 'the target is captured',
  ko: 'it depends on who wins a ko',
  escapes: 'the target escapes',
  unknown: 'the reader ran out of nodes before it could tell',
};

const STATUS_NAMES: Readonly<Record<Status, string>> = {
  alive: 'the group lives',
  dead: 'the group dies',
  seki: 'the group lives in seki',
  ko: FATES.ko,
};

const colourName = (colour: Colour): string => (colour === BLACK ? 'Black' : 'White');

/** A question, with a solution of null if its group is too open to read. */
interface Asked {
  readonly question: Question;
  readonly solution?: AnsweredQuestion['solution'] | null;
}

export function aimOfAnswer({ question, solution }: Asked): ReturnType<typeof aimOf> {
  if (solution !== null) return aimOf(question);
  return goalOf(question) === 'capture' ? 'kill' : 'live';
}

export function describeQuestion(answer: Asked): string {
  const { question } = answer;
  const { position, toPlay, targets } = question;
  const [mover, other] = [toPlay, opposite(toPlay)].map(colourName);
  const chains = targets.map((target) => makeVertex(position, target)).join(' or ');
  const [largest] = chainsAt(position, targets).sort((a, b) => b.stones.length - a.stones.length);
  const group = `group at ${makeVertex(position, largest.stones[0])}`;
  const aim = aimOfAnswer(answer);
  if (aim === 'kill') return `${mover} to kill ${other}'s ${group}`;
  if (aim === 'live') return `${mover} to live with the ${group}`;
  if (aim === 'escape') return `${mover} to escape with ${chains}`;
  return isLifeQuestion(question)
    ? `${mover} to win the race against ${other}'s ${group}`
    : `${mover} to capture ${other}'s ${chains}`;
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
  const isChase = verdict === 'escapes' && goalOf(question) === 'capture' && !isLifeQuestion(question);
  const breaker = isChase ? readLadder(question).breaker : null;
  return breaker === null ? [] : [`The ladder runs into ${makeVertex(question.position, breaker)}.`];
}

export function describeSolution({ question, solution }: AnsweredQuestion | TooOpen): string {
  if (!solution)
    return [...numberedDiagram(question, []), 'Verdict: unknown (the group is too open to read)'].join('\n');
  const status = 'status' in solution ? solution.status : null;
  const others =
    'isComplete' in solution && !solution.isComplete ? ' (not every other move could be read out)' : '';
  const { verdict, moves, line, category, tags } = solution;
  const list = (points: readonly Point[]): string =>
    points.map((point) => makeVertex(question.position, point)).join(' ');
  const technique = category && [CATEGORY_NAMES[category], ...tags.map((tag) => TAG_NAMES[tag])].join(', ');
  const heading = verdict === 'escapes' && !isLifeQuestion(question) ? 'Prevents' : 'Technique';
  return [
    ...numberedDiagram(question, line),
    `Verdict: ${verdict} (${status ? STATUS_NAMES[status] : FATES[verdict]})`,
    ...ladderNote(question, verdict),
    ...(technique ? [`${heading}: ${technique}`] : []),
    ...(verdict === 'unknown'
      ? []
      : [`Moves that ${verdict === 'ko' ? 'make the ko' : 'work'}: ${list(moves) || 'none'}${others}`]),
    ...(line.length > 0 ? [`Line: ${list(line)}`] : []),
  ].join('\n');
}
