import { allChains } from '../../../core/board/chain.ts';
import { BLACK, opposite, WHITE, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import type { Point } from '../../../core/board/point.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { play } from '../../../core/board/rules.ts';
import { ORIENTATIONS, orientColour, orientPosition, turnPoint } from '../../../core/board/symmetry.ts';
import type { Question } from '../../../core/reader/question.ts';
import { pick, seededRandom } from '../../../core/random.ts';

/** A diagram's marked stones are the targets. With a `side`, it is the top left corner of that board. */
export function ask(diagram: string, toPlay: Colour = BLACK, side?: number) {
  const { position, marked, labels } = parseDiagram(
    diagram,
    side ? { width: side, height: side } : undefined,
  );
  return { question: { position, toPlay, targets: marked } satisfies Question, labels };
}

/** The question in all sixteen orientations, each with the function that turns a point to match. */
export const everyWay = ({ position, toPlay, targets }: Question) =>
  ORIENTATIONS.map((orientation) => {
    const turn = (point: Point) => turnPoint(position, point, orientation.symmetry);
    const question: Question = {
      position: orientPosition(position, orientation),
      toPlay: orientColour(toPlay, orientation),
      targets: targets.map(turn),
    };
    return { question, turn };
  });

/** Chains of two or three liberties after random play on small boards, some with a second target. */
export function randomQuestions(count: number, seed = 1): Question[] {
  const random = seededRandom(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    let position = emptyPosition({ width: pick([6, 7, 9], random), height: pick([6, 7], random) });
    for (let turn = 0; turn < position.cells.length * 0.7; turn++) {
      const outcome = play(position, turn % 2 ? WHITE : BLACK, Math.floor(random() * position.cells.length));
      if (outcome.legal) position = outcome.position;
    }
    const weak = allChains(position).filter(
      ({ liberties }) => liberties.length === 2 || liberties.length === 3,
    );
    if (weak.length === 0) continue;
    const { colour, stones } = pick(weak, random);
    const second =
      random() < 0.2
        ? [
            pick(
              weak.filter((chain) => chain.colour === colour),
              random,
            ).stones[0],
          ]
        : [];
    questions.push({
      position,
      toPlay: random() < 0.7 ? opposite(colour) : colour,
      targets: [stones[0], ...second],
    });
  }
  return questions;
}
