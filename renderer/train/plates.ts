import { BLACK, WHITE } from '../../core/board/colour.ts';
import { parseDiagram } from '../../core/board/diagram.ts';
import { allPoints, pointAt, xOf, yOf, type Area, type Point } from '../../core/board/point.ts';
import { emptyPosition, withCells, type Position } from '../../core/board/position.ts';
import type { ProblemCategory } from '../../core/problem/problem.ts';
import type { QuizName } from '../../core/study/quiz/quiz.ts';

/** A picture as a Go book prints it: the stones, and Black's line numbered on top of them. */
export interface Plate {
  /** Before the line. */
  readonly start: Position;
  readonly position: Position;
  readonly crop: Area;
  readonly targets: readonly Point[];
  readonly numbers: ReadonlyMap<Point, number>;
}

const BOARD = { width: 19, height: 19 };

/** Sets a diagram on a full board with its top left at (`left`, `top`). Its digits are the line. */
function makePlate(left: number, top: number, text: string): Plate {
  const { position: drawn, marked, labels } = parseDiagram(text);
  const place = (point: Point): Point => pointAt(BOARD, left + xOf(drawn, point), top + yOf(drawn, point));
  const start = allPoints(drawn).reduce(
    (board, point) => withCells(board, [place(point)], drawn.cells[point]),
    emptyPosition(BOARD),
  );
  const line = Object.values(labels).map(([point]) => place(point));
  return {
    start,
    position: line.reduce((board, point, i) => withCells(board, [point], i % 2 ? WHITE : BLACK), start),
    crop: { left, top, right: left + drawn.width - 1, bottom: top + drawn.height - 1 },
    targets: marked.map(place),
    numbers: new Map(line.map((point, i) => [point, i + 1])),
  };
}

export const CATEGORY_PLATES: Readonly<Record<ProblemCategory, Plate>> = {
  basic: makePlate(
    6,
    12,
    `. . . . . . .
     . . X X . . .
     . X @ @ 1 . .
     . . X X . . .
     . . . . . . .`,
  ),
  'oi-otoshi': makePlate(
    6,
    14,
    `. . . . . . .
     . . . . . . .
     . . . X X . .
     . X X X O X .
     1 @ @ 2 O 3 .`,
  ),
  'utte-gaeshi': makePlate(
    6,
    14,
    `. . . . . . .
     . . . . . . .
     . . X X X O .
     . X @ @ X O .
     . X . 1 O O .`,
  ),
  geta: makePlate(
    6,
    13,
    `. . O . . . .
     . O O X X . .
     . . X @ . . .
     . . X . 1 . .
     . . . . . . .`,
  ),
  shicho: makePlate(
    6,
    12,
    `. . X . . . .
     . X @ 1 . . .
     . X 2 4 5 . .
     . . 3 6 . . .
     . . . 7 . . .`,
  ),
  'life-and-death': makePlate(
    0,
    14,
    `. . . . . . .
     . . X . . . .
     X X . X X . .
     @ @ @ @ X . .
     . 1 . @ X . .`,
  ),
  semeai: makePlate(
    6,
    14,
    `. . . . . . .
     . X X O O O .
     X X @ X X O .
     X 1 @ X . O .
     X . @ X . O .`,
  ),
};

export const QUIZ_PLATES: Readonly<Record<QuizName, Plate>> = {
  ladder: makePlate(
    6,
    12,
    `. . X . . . .
     . X @ . . . .
     . X . . . . .
     . . . . . . .
     . . . . . O .`,
  ),
  life: makePlate(
    0,
    14,
    `. . . . . . .
     X X X X . . .
     @ @ @ X . X .
     . . @ @ X . .
     . . . @ X . .`,
  ),
  notice: makePlate(
    6,
    7,
    `. . O . X . .
     . O X X O . .
     . X O O X X .
     . . X . O . O
     X . . . O . .`,
  ),
};

/** A ladder read out to the edge before a stone is played, which is what the app is named for. */
export const FRONTISPIECE = makePlate(
  0,
  11,
  `. . . . . . . . . . . . .
   . . . . . . X . . . . . .
   . . O . O O X . . . . . .
   . . . O X X @ 1 . . . . .
   . . O X . X 2 4 5 . . . .
   . O X . X . 3 6 8 9 . . .
   . . . . . . . 7 . . . . .
   . . . . . . . . . . . . .`,
);
