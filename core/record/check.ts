import { scratchBoard } from '../board/board.ts';
import { isValidSize, makeVertex, PASS, type Size } from '../board/point.ts';
import type { FaultData } from '../fault.ts';
import { handicapPoints, openingOf } from './handicap.ts';
import { infoText, statedHandicap } from './info.ts';
import { LIMITS } from './limits.ts';
import { noteOnce, quoted, recordMessage } from './message.ts';
import { makeSgfPoints, parseSgfMove, parseSgfPoints } from './points.ts';
import { applySetup, hasSetup, moveOf, parseSize, sizeOf } from './replay.ts';
import type { ParsedRecord } from './sgf-parser.ts';
import { textOf, type GameNode } from './tree.ts';

const ALLOWS_SUICIDE = /^(nz|new ?zealand|ing|goe|tromp)|应氏|應氏|sui1/i;

function refusalOf(root: GameNode): FaultData | null {
  const type = textOf(root, 'GM');
  if (type !== null && Number(type) !== 1 && !/^(go|weiqi|baduk)$/i.test(type)) {
    return recordMessage('record.notGo', { type: quoted(type) });
  }
  const stated = textOf(root, 'SZ') ?? '';
  const size = parseSize(stated);
  return size && !isValidSize(size) ? recordMessage('record.badSize', { size: quoted(stated) }) : null;
}

/** Some editors put the size in the node after the root, with the game's information. */
function mendSize({ properties, children }: GameNode): void {
  const stated = children.length === 1 && children[0].properties.SZ;
  if (stated) properties.SZ ??= [...stated];
}

/** Puts handicap stones that the record only counts on the star points. */
function mendHandicap(root: GameNode, size: Size, messages: FaultData[]): void {
  const count = statedHandicap(root) ?? 0;
  if (count < 2) return;
  const { black, white, first } = openingOf(root);
  if (black.length + white.length > 0 || !first?.properties.W) return;
  const points = handicapPoints(size, count, 'lower right');
  if (points.length > 0) root.properties.AB = makeSgfPoints(size, points);
  messages.push(
    recordMessage(points.length > 0 ? 'record.handicapAssumed' : 'record.handicapMissing', { count }),
  );
}

const offBoard = ({ properties }: GameNode): FaultData =>
  recordMessage('record.offBoard', {
    value: properties.B ? `B[${quoted(properties.B[0])}]` : `W[${quoted(properties.W[0])}]`,
  });

/** Looks at the points of every node, in variations too. False if there are more than the limit. */
function checkPoints(root: GameNode, size: Size, messages: FaultData[]): boolean {
  let points = 0;
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { properties, children } = node;
    for (let i = children.length - 1; i >= 0; i--) waiting.push(children[i]);
    const move = properties.B ?? properties.W;
    if (move && parseSgfMove(size, move[0]) === null) noteOnce(messages, offBoard(node));
    if (!hasSetup(node)) continue;
    for (const name of ['AB', 'AW', 'AE']) {
      for (const value of properties[name] ?? []) {
        const count = parseSgfPoints(size, [value]).length;
        if ((points += count) > LIMITS.values) return false;
        if (count > 0 || parseSgfMove(size, value) === PASS) continue;
        noteOnce(messages, recordMessage('record.setupOffBoard', { value: `${name}[${quoted(value)}]` }));
      }
    }
  }
  return true;
}

function checkRules(root: GameNode, size: Size, messages: FaultData[]): void {
  const board = scratchBoard(size).clear();
  let count = 0;
  for (let node: GameNode | undefined = root; node; node = node.children[0]) {
    if (hasSetup(node)) applySetup(board, node);
    const move = moveOf(size, node);
    if (!move) continue;
    count++;
    const broken = board.play(move.colour, move.point);
    if (!broken || (broken === 'suicide' && ALLOWS_SUICIDE.test(infoText(root, 'RU') ?? ''))) continue;
    noteOnce(
      messages,
      recordMessage(`record.${broken}`, { move: count, point: makeVertex(size, move.point) }),
    );
  }
}

/** Refuses what is not a game of Go, mends what can be guessed, and replays the main line against the rules. */
export function checkRecord(root: GameNode): ParsedRecord {
  mendSize(root);
  const refusal = refusalOf(root);
  if (refusal) return { root: null, messages: [refusal] };
  const messages: FaultData[] = [];
  const stated = textOf(root, 'SZ');
  if (stated !== null && !parseSize(stated)) {
    messages.push(recordMessage('record.sizeAssumed', { size: quoted(stated) }));
  }
  const size = sizeOf(root);
  if (!checkPoints(root, size, messages)) {
    return { root: null, messages: [recordMessage('record.tooManyValues', { limit: LIMITS.values })] };
  }
  mendHandicap(root, size, messages);
  checkRules(root, size, messages);
  return { root, messages };
}
