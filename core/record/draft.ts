import { BLACK, opposite, type Colour } from '../board/colour.ts';
import { isOnBoard, PASS, pointAt, type Size } from '../board/point.ts';
import type { FaultData } from '../fault.ts';
import { handicapPoints } from './handicap.ts';
import { LIMITS } from './limits.ts';
import { noteOnce, recordMessage } from './message.ts';
import { makeSgfPoints } from './points.ts';
import { moveProperties } from './replay.ts';
import type { ParsedRecord } from './sgf-parser.ts';
import { addChild, makeNode, type GameNode } from './tree.ts';

/** A header line is cut here, so that no pattern has to face a file that is one endless line. */
const LONGEST_LINE = 10_000;

/** Returns null for more lines than a record may have nodes. */
export function splitLines(text: string): string[] | null {
  const lines = text.split(/\r{0,2}\n|\r/, LIMITS.nodes + 1);
  return lines.length > LIMITS.nodes ? null : lines.map((line) => line.slice(0, LONGEST_LINE).trim());
}

export const refused = (message: FaultData): ParsedRecord => ({ root: null, messages: [message] });

/** A record that is being put together from the lines of a GIB, NGF or UGF file. */
export class RecordDraft {
  readonly root: GameNode;
  readonly size: Size;
  readonly messages: FaultData[] = [];
  /** The root, and then the node of each move. */
  readonly line: GameNode[];
  toPlay: Colour = BLACK;

  constructor(size: Size) {
    this.size = size;
    this.root = makeNode({ GM: ['1'], FF: ['4'], SZ: [String(size.width)] });
    this.line = [this.root];
  }

  /** Sets each property of the root that has a value. */
  describe(values: Readonly<Record<string, string | number | null | undefined>>): void {
    for (const [name, value] of Object.entries(values)) {
      const text = Number.isNaN(value) ? '' : String(value ?? '').trim();
      if (text !== '') this.root.properties[name] = [text];
    }
  }

  /** Places the stones that Tygem and WBaduk only count. */
  implyHandicap(count: number): void {
    if (!(count >= 2)) return;
    const points = handicapPoints(this.size, count, 'upper left');
    this.describe({ HA: count });
    if (points.length > 0) this.root.properties.AB = makeSgfPoints(this.size, points);
    this.toPlay = opposite(BLACK);
  }

  /** Counts from 0 at the top left. A point that is off the board is a pass. */
  play(colour: Colour, x: number, y: number): void {
    const point = isOnBoard(this.size, x, y) ? pointAt(this.size, x, y) : PASS;
    this.line.push(addChild(this.line[this.line.length - 1], moveProperties(this.size, { colour, point })));
    this.toPlay = opposite(colour);
  }

  pass(colour: Colour): void {
    this.play(colour, -1, -1);
  }

  warn(message: FaultData): void {
    noteOnce(this.messages, message);
  }

  /** Reports a move that cannot be read: on the last line, that is a file cut short. */
  skip(lines: readonly string[], index: number): void {
    const isLast = index >= lines.length - 2 && !lines[index + 1];
    this.warn(
      isLast ? recordMessage('record.cutShort') : recordMessage('record.badLine', { line: index + 1 }),
    );
  }

  finish(): ParsedRecord {
    return { root: this.root, messages: this.messages };
  }
}

export function addComment(node: GameNode, text: string): void {
  const [old] = node.properties.C ?? [];
  const comment = text.trim();
  if (comment !== '') node.properties.C = [old ? `${old}\n${comment}` : comment];
}
