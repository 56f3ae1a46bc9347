import { chainsAt } from '../../../../core/board/chain.ts';
import { BLACK, WHITE } from '../../../../core/board/colour.ts';
import { parseDiagram } from '../../../../core/board/diagram.ts';
import { ORIENTATIONS, turnPoint } from '../../../../core/board/symmetry.ts';
import type { Question } from '../../../../core/reader/question.ts';
import { orientQuestion } from '../../../../core/problem/id.ts';

export interface Scene {
  size: number;
  /** Where the diagram's top left corner lies on the board. */
  at?: [x: number, y: number];
  /** `@` marks the target, and `a` the teacher's move. */
  diagram: string;
  /** Black, the attacker, is to play unless this is set. */
  isEscape?: boolean;
}

export interface Lesson extends Scene {
  name: string;
  tags?: string[];
}

export function setUp({ size, at: [x, y] = [0, 0], diagram, isEscape }: Scene) {
  const rows = diagram
    .trim()
    .split('\n')
    .map((row) => '.'.repeat(x) + row.replace(/\s/g, ''));
  const text = [...Array<string>(y).fill('.'.repeat(rows[0].length)), ...rows].join('\n');
  const { position, marked, labels } = parseDiagram(text, { width: size, height: size });
  const targets = chainsAt(position, marked).map(({ stones }) => stones[0]);
  const question: Question = { position, toPlay: isEscape ? WHITE : BLACK, targets };
  return { question, labels };
}

/** The scene in all eight orientations and both colours. `at` finds a label's point. */
export function everyWay(scene: Scene) {
  const { question, labels } = setUp(scene);
  return ORIENTATIONS.map((orientation) => ({
    question: orientQuestion(question, orientation),
    at: (label: string) => turnPoint(question.position, labels[label][0], orientation.symmetry),
  }));
}
