import { chainsAt } from '../../core/board/chain.ts';
import { BLACK } from '../../core/board/colour.ts';
import { parseDiagram } from '../../core/board/diagram.ts';
import type { Category, Question } from '../../core/reader/question.ts';

const SMALL_BOARD = { width: 9, height: 9 };

/** Black is to play and capture `@`. A diagram is the top left of a 9x9 board. */
const DIAGRAMS: Readonly<Record<Category, readonly string[]>> = {
  basic: [
    `. . . . . . .
     . X X @ . O O
     . . O X X . .
     . . O . . . .`,
    `. . . . . . . .
     . . . . . . . .
     . . O X X X . .
     . . X @ @ . O .
     . . X X . . . .
     . . . . X . . .`,
    `. . . . . . .
     . . . . . . O
     . . X . . . .
     . . X @ . . .
     . . X X @ . .
     . . . O X . .`,
    `. . . . . . . .
     . . . . . . . .
     . . X X . . . .
     . X @ @ X . . .
     . . X @ . O . .
     . . X . X . . .`,
  ],
  'oi-otoshi': [
    `. O . @ @ . O . O
     . O X X X X X O O
     . O . . . . X O .
     . . . . . . . O .`,
    `. . . . . . . . .
     . . X X X X . . .
     . X O . @ @ . O .
     . X . X X X . O .`,
    `. . @ . . O . O .
     . X @ @ @ X O O .
     . X X X X X X O .
     . . . . . . . O .`,
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . . O . . . .
     . . X . . . X . .
     . . X @ @ @ X . .
     . . O X X X O . .
     . . O . . . O . .`,
  ],
  'utte-gaeshi': [
    `. . O O .
     @ @ X O .
     X X X O .`,
    `. . X . @ X .
     . O O . @ X .
     . . O O X X .`,
    `. . . . . . .
     . . . . . . .
     . . O O X . .
     . . O . . X .
     . . X @ @ X .
     . . X X X . .`,
    `. . . . . . . .
     . . . . X X . .
     . . . X . @ X .
     . . O O . @ X .
     . . O X @ @ X .
     . . . X X X . .`,
  ],
  geta: [
    `. . . . . . . . .
     . . O . . . . . .
     . O O X X . . . .
     . . X @ . . O . .
     . . X . . . . . .
     . . . . . . . . .
     . . . O . . O . .`,
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . O X X X O . . .
     . X @ @ . . . . .
     . X X . . . O . .
     . O O . . . . . .`,
    `. . . . . . . . .
     . . X X . O . . .
     . X @ @ X X . . .
     . X X @ . . . . .
     . O X . . . O . .
     . O . . . O . . .`,
    `. . . . . . . . .
     . . O X X . . . .
     . . X @ @ X . . .
     . . X @ @ . . . .
     . O X X . . . O .
     . O . . . . . . .`,
  ],
  shicho: [
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . O X . . . . .
     . O X @ . . . . .
     . . X . . . . . .`,
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . O X X . . .
     . . . X @ @ X . .
     . . . . . . . . .
     . . O . . . . . .`,
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . X X O . . .
     . . X @ @ X X . .
     . . X X @ . . . .
     . . O O . . . . .`,
    `. . . . . . . . .
     . . . . . . . . .
     . . . O X . . . .
     . . . X @ X . . .
     . . . X @ . . . .
     . . . X . . . . .
     . . . O . . . . .`,
  ],
};

/** Our problems for the paper's experiment, the barest of each category first. They also open the courses. */
export const composedQuestions = (category: Category): Question[] =>
  DIAGRAMS[category].map((diagram) => {
    const { position, marked } = parseDiagram(diagram, SMALL_BOARD);
    const targets = chainsAt(position, marked).map((chain) => chain.stones[0]);
    return { position, toPlay: BLACK, targets };
  });
