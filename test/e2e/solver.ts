import { expect, type Page } from '@playwright/test';
import { BLACK, WHITE, type Cell } from '../../core/board/colour.ts';
import { pointAt, type Point, type Size } from '../../core/board/point.ts';
import { emptyPosition, haveSameStones, type Position } from '../../core/board/position.ts';
import { ORIENTATIONS } from '../../core/board/symmetry.ts';
import { lifeMainLine, winningMove } from '../../core/reader/life/line.ts';
import { isLifeQuestion } from '../../core/reader/life/question.ts';
import { LifeReader } from '../../core/reader/life/reader.ts';
import { bestAttack, bestDefence } from '../../core/reader/line.ts';
import { goalOf } from '../../core/reader/question.ts';
import { makeTask, type Task } from '../../core/drill/task.ts';
import type { Problem } from '../../core/problem/problem.ts';
import { boardOf, clickPoint, stonesOn } from './board.ts';

export const verdictOf = (page: Page) => page.getByRole('status', { name: 'Verdict' });

/** The stones that the page shows. */
export async function shownPosition(page: Page, size: Size): Promise<Position> {
  const stones = await stonesOn(page).evaluateAll((circles) =>
    circles.map((circle) => ['data-stone', 'cx', 'cy'].map((name) => circle.getAttribute(name))),
  );
  const cells: Cell[] = [...emptyPosition(size).cells];
  for (const [colour, x, y] of stones)
    cells[pointAt(size, Number(x), Number(y))] = colour === 'black' ? BLACK : WHITE;
  return { ...emptyPosition(size), cells };
}

/** Finds out which of the problems the drill is showing, and which way round. All its stones must be in view. */
export async function shownTask(page: Page, ...problems: Problem[]): Promise<Task> {
  let found: Task | undefined;
  await expect(boardOf(page)).toBeVisible();
  await expect(async () => {
    const player = (await page.getByRole('heading', { level: 2 }).innerText()).startsWith('Black')
      ? BLACK
      : WHITE;
    const shown = await shownPosition(page, { width: 25, height: 25 });
    const stones = shown.cells.filter(Boolean).length;
    const isShown = ({ position, toPlay }: Task) =>
      toPlay === player &&
      haveSameStones(position, {
        ...position,
        cells: position.cells.map(
          (_, point) => shown.cells[Math.floor(point / position.width) * 25 + (point % position.width)],
        ),
      });
    found = problems
      .filter(({ position }) => position.cells.filter(Boolean).length === stones)
      .flatMap((problem) => ORIENTATIONS.map((orientation) => makeTask(problem, orientation)))
      .find(isShown);
    expect(found).toBeDefined();
  }).toPass();
  return found!;
}

/** Plays a move, and waits for the verdict and the reply. */
export async function playMove(page: Page, task: Task, move: Point) {
  await clickPoint(page, task.position, move);
  await expect(verdictOf(page)).toHaveAttribute('aria-busy', 'false');
}

/** Gives the right move in each position that follows the task's first move. */
function chooserFor(task: Task): (position: Position) => Point {
  const best = goalOf(task) === 'capture' ? bestAttack : bestDefence;
  if (!isLifeQuestion(task)) return (position) => best({ ...task, position })!;
  const reader = new LifeReader(task);
  reader.play(task.line[0]);
  return ({ cells }) => {
    const { position, toPlay } = reader;
    reader.play(cells.findIndex((cell, point) => cell === toPlay && !position.cells[point]));
    const move = winningMove(reader) ?? lifeMainLine(reader)[0];
    reader.play(move);
    return move;
  };
}

/** Plays right moves, whatever the opponent answers, for as long as the drill asks for more. */
export async function playRightMoves(page: Page, task: Task) {
  const choose = chooserFor(task);
  await playMove(page, task, task.line[0]);
  while ((await verdictOf(page).innerText()).match(/^(Right|That still works)/)) {
    await playMove(page, task, choose(await shownPosition(page, task.position)));
  }
}

/** The same, until the drill says that it is solved. A Rush says so too briefly to wait for. */
export async function solveShown(page: Page, task: Task, verdict = 'Solved') {
  await playRightMoves(page, task);
  await expect(verdictOf(page)).toContainText(verdict);
}
