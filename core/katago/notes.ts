import { makeColour, opposite, type Colour } from '../board/colour.ts';
import { makeVertex, type Size } from '../board/point.ts';
import { commentOf } from '../record/edit.ts';
import { Line } from '../record/line.ts';
import { hasMove, hasSetup, mainLine, moveOf, moveProperties } from '../record/replay.ts';
import { addChild, makeNode, type GameNode } from '../record/tree.ts';
import { lossOf, type ConsideredMove, type KeyedAnalyses } from './analysis.ts';
import { analysesOf } from './query.ts';

/** A move that loses this much gets KataGo's line beside it. */
const VARIATION_LOSS = 2;

/** As a result is written, which reads the same in every language. */
const makeLead = (lead: number): string =>
  lead === 0 ? '0' : `${lead > 0 ? 'B' : 'W'}+${Math.abs(lead).toFixed(1)}`;

/** A note of an earlier export, which has come back with an import. */
const OLD_NOTE = /\n*^KataGo(?: \(.*\))?: (?:[BW]\+\d+\.\d|0)(?: \([BW] −\d+\.\d; \w+ \S+\))?$/gm;

function addNote(node: GameNode, note: string): void {
  const comment = [commentOf(node).replace(OLD_NOTE, ''), note].filter((text) => text !== '').join('\n\n');
  node.properties = { ...node.properties, C: [comment] };
}

/** A variation that the record has already is left as it is. */
function addVariation(
  parent: GameNode,
  size: Size,
  colour: Colour,
  { point, line, lead }: ConsideredMove,
): void {
  if (parent.children.some((child) => moveOf(size, child)?.point === point)) return;
  const last = parent.children.length;
  line.reduce(
    (node, each, i) =>
      addChild(node, moveProperties(size, { colour: i % 2 ? opposite(colour) : colour, point: each })),
    parent,
  );
  addNote(parent.children[last], `KataGo: ${makeLead(lead)}`);
}

/**
 * The record with KataGo's view of its main line: the lead after each move, with what the move lost and the better
 * one, as in `KataGo: W+3.5 (B −4.2; D4 B+0.7)`, and the better line beside each real loss. The record is not changed.
 */
export function withNotes(root: GameNode, known: KeyedAnalyses): GameNode {
  const analyses = analysesOf(root, known);
  const first = analyses.find((analysis) => analysis);
  if (!first) return root;

  const line = new Line(mainLine(root));
  const nodes = line.nodes.map(({ properties }) => makeNode(properties));
  nodes.forEach(
    (node, i) => (node.children = [...nodes.slice(i + 1, i + 2), ...line.nodes[i].children.slice(1)]),
  );
  if (!hasMove(root)) addNote(nodes[0], `KataGo (${first.network}): ${makeLead(first.lead)}`);
  line.steps.forEach(({ move, number, node }, i) => {
    const [before, after] = [analyses[number - 1], analyses[number]];
    if (!move || !after) return;
    const [loss, best] = [lossOf(move, before, after), before?.candidates.at(0)];
    const better = best && `${makeVertex(line.size, best.point)} ${makeLead(best.lead)}`;
    const cost = loss && better ? ` (${makeColour(move.colour)} −${loss.toFixed(1)}; ${better})` : '';
    addNote(nodes[i], `KataGo: ${makeLead(after.lead)}${cost}`);
    if (best && (loss ?? 0) >= VARIATION_LOSS && i > 0 && !hasSetup(node))
      addVariation(nodes[i - 1], line.size, move.colour, best);
  });
  return nodes[0];
}
