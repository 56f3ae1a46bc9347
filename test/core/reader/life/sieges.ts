import { allChains, chainAt } from '../../../../core/board/chain.ts';
import { BLACK, WHITE, type Cell } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';
import { pick, type Random } from '../../../../core/random.ts';
import { LifeReader, type Outcome } from '../../../../core/reader/life/reader.ts';
import { ENDLESS, fates } from './exhaustive.ts';

/** Black's wall has two eyes. `a` is drawn at random, `b` is mostly White's, and `@` is the chain in question. */
const FRAMES = [
  `aaa@X.X  aa@@XXX  @@@bX.X  XXXXXXX`,
  `aaaabX.  a@@@bXX  @@XXXX.  XXXXXXX`,
  `baaaaabX  @@@@@@@X  XXXXXXXX  X.X.XXXX`,
  `aaabX.  aaa@XX  b@@@X.  XXXXXX`,
  `aaaaaX.  ab@@@XX  XX@XXX.  XXXXXXX`,
  `XXXXXXX  X@@@@@X  X@aaa@X  X@aaabX  X@@@bXX  XXXXXX.  .XXXXXX`,
  `@aXXXa@X.  @@@@@@@XX  XXXXXXXX.  XXXXXXXXX`,
  `aa@aXaaXO.O  aa@@XXXXOOO  @@@XOOOOO.O  XXXXOOOOOOO  .X.XOOOOOOO`,
  `X@aaa@XaXO.  X@@a@@XXXOO  X@@@@@XaOO.  XXXXXXOOOOO  .X.XXXOOOOO`,
  `a@aXaO.O  a@aXaOOO  X@@XXO.O  XXXOOOOO  .X.XOOOO  XXXXOOOO`,
];

export function randomSiege(random: Random) {
  const diagram = parseDiagram(pick(FRAMES, random).replaceAll('  ', '\n'));
  const { labels, marked } = diagram;
  const cells = [...diagram.position.cells];
  for (const point of labels.a) cells[point] = pick<Cell>([0, 0, 0, 0, BLACK, WHITE], random);
  for (const point of labels.b ?? []) cells[point] = pick<Cell>([0, WHITE, WHITE], random);
  const position = { ...diagram.position, cells };
  const chains = allChains(position);
  if (chains.some(({ liberties }) => liberties.length === 0)) return randomSiege(random);
  const eyes = new Set(diagram.position.cells.keys());
  for (const point of [...labels.a, ...(labels.b ?? [])]) eyes.delete(point);
  const mortal = chains.filter(({ liberties }) => !liberties.some((liberty) => eyes.has(liberty)));
  const empties = [...cells.keys()].filter((point) => cells[point] === 0 && !eyes.has(point));
  const area = [...empties, ...mortal.flatMap(({ stones }) => stones)];
  const { stones } = chainAt(position, marked[0])!;
  if (!area.includes(stones[0])) return randomSiege(random);
  const need = Math.ceil(stones.length / 2);
  const enclosure = { area, attackersGround: [], defendersGround: [], cutters: [], isRace: true, need };
  const question = {
    position,
    toPlay: pick([BLACK, WHITE] as const, random),
    targets: [stones[0]],
    enclosure,
  };
  return { question, siege: { width: position.width, cells, area, stones, need } };
}

/** How each first move comes out by the reader and by the referee. Null where it is too much for the referee. */
export function bothOutcomes({ question, siege }: ReturnType<typeof randomSiege>, most?: number) {
  const attacks = question.toPlay === BLACK;
  const withThreats = fates(siege, question.toPlay, attacks ? ENDLESS : -4, most);
  const without = withThreats && fates(siege, question.toPlay, attacks ? -4 : ENDLESS, most);
  if (!withThreats || !without) return null;
  const reader = new LifeReader(question);
  const moves = [...without.keys()];
  const truth = (move: number): Outcome =>
    without.get(move) === attacks ? 'win' : withThreats.get(move) === attacks ? 'ko' : 'loss';
  const listed = reader.winningMoves(reader.threats(false)).moves;
  return { moves, listed, expected: moves.map(truth), found: moves.map((move) => reader.outcomeOf(move)) };
}
