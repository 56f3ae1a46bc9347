import type { Page } from '@playwright/test';
import { parseVertex, xOf, yOf, type Point, type Size } from '../../core/board/point.ts';

export const boardOf = (page: Page) => page.locator('svg[data-board]').first();

export const stonesOn = (page: Page, colour?: 'black' | 'white') =>
  boardOf(page).locator(colour ? `[data-stone=${colour}]` : '[data-stone]');

/** Moves the mouse to a point, or a vertex such as `D4`, of the page's board. */
export async function hoverPoint(page: Page, size: Size, place: Point | string) {
  const point = typeof place === 'string' ? parseVertex(size, place)! : place;
  await boardOf(page).scrollIntoViewIfNeeded();
  const { x, y } = await boardOf(page).evaluate(
    (svg: SVGSVGElement, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!).toJSON(),
    [xOf(size, point), yOf(size, point)],
  );
  await page.mouse.move(x, y);
}

export async function dragPoints(page: Page, size: Size, from: Point | string, to: Point | string) {
  await hoverPoint(page, size, from);
  await page.mouse.down();
  if (to !== from) await hoverPoint(page, size, to);
  await page.mouse.up();
}

export const clickPoint = (page: Page, size: Size, place: Point | string) =>
  dragPoints(page, size, place, place);
