import { BLACK } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';

export interface Lesson {
  name: string;
  size: number;
  /** Where the diagram's top left corner lies on the board. */
  at?: [x: number, y: number];
  /** Black is to play; `@` marks the target and `a` the teacher's move. */
  diagram: string;
  tags?: string[];
}

export function setUp({ size, at: [x, y] = [0, 0], diagram }: Lesson) {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => '.'.repeat(x) + row.replace(/\s/g, ''));
  const text = [...Array<string>(y).fill('.'.repeat(rows[0].length)), ...rows].join('\n');
  const { position, marked, labels } = parseDiagram(text, { width: size, height: size });
  return { question: { position, toPlay: BLACK, targets: marked } as const, labels };
}
