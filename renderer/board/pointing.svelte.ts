import { areaBetween, isShown, nearestPoint, pointUnder, type Frame } from '../../core/board/frame.ts';
import { PASS, xOf, yOf, type Area, type Point } from '../../core/board/point.ts';

/** A notch of a mouse wheel turns more than this, and a touchpad gets there in several small events. */
const WHEEL_STEP_PIXELS = 40;

/** Makes a `wheel` listener that steps once for each notch. With Ctrl, the wheel still zooms. */
export function wheelStepper(step: (by: 1 | -1) => void): (event: WheelEvent) => void {
  let turned = 0;
  return (event) => {
    if (event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    turned = Math.sign(turned) === Math.sign(event.deltaY) ? turned + event.deltaY : event.deltaY;
    if (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(turned) < WHEEL_STEP_PIXELS) return;
    step(turned > 0 ? 1 : -1);
    turned = 0;
  };
}

/** What the board wants to know of the user's pointing. Each is read afresh, so it may change. */
export interface PointingHost {
  readonly frame: Frame;
  readonly onpoint?: (point: Point) => void;
  readonly onarea?: (area: Area) => void;
}

/** Follows the pointer and the keyboard's cursor, and turns them into chosen points and rectangles. */
export class Pointing {
  readonly #host: PointingHost;
  #hovered = $state<Point | null>(null);
  #cursor = $state<Point | null>(null);
  /** Where the button went down, or where Shift began to stretch the cursor. */
  #anchor = $state<Point | null>(null);

  constructor(host: PointingHost) {
    this.#host = host;
  }

  get hasCursor(): boolean {
    return this.#cursor !== null;
  }

  /** The point under the cursor, else under the pointer. */
  get point(): Point | null {
    const point = this.#cursor ?? this.#hovered;
    if (point === null) return null;
    // The board may have been cropped anew since.
    const { frame } = this.#host;
    if (isShown(frame, point)) return point;
    return this.hasCursor ? nearestPoint(frame, xOf(frame.size, point), yOf(frame.size, point)) : null;
  }

  /** The rectangle that is being drawn. */
  get area(): Area | null {
    const { point } = this;
    if (!this.#host.onarea || this.#anchor === null || point === null || point === this.#anchor) return null;
    return areaBetween(this.#host.frame.size, this.#anchor, point);
  }

  hover(x: number, y: number): void {
    const { frame, onarea } = this.#host;
    const isDragging = onarea && this.#anchor !== null;
    this.#hovered = isDragging ? nearestPoint(frame, x, y) : pointUnder(frame, x, y);
  }

  leave(): void {
    this.#hovered = null;
    if (!this.hasCursor) this.#anchor = null;
  }

  press(x: number, y: number): void {
    this.#cursor = null;
    this.#anchor = this.#hovered = pointUnder(this.#host.frame, x, y);
  }

  /** A press that slid off its point plays nothing, as with a button. */
  release(): void {
    if (this.#anchor !== null && (this.area || this.#anchor === this.point)) this.choose();
    this.#anchor = null;
  }

  showCursor(near: Point | null): void {
    const { frame } = this.#host;
    const { left, right, top, bottom } = frame.area;
    const middle = nearestPoint(frame, (left + right) / 2, (top + bottom) / 2);
    this.#cursor = near !== null && near !== PASS && isShown(frame, near) ? near : middle;
  }

  hideCursor(): void {
    this.#cursor = this.#anchor = null;
  }

  moveCursor(dx: number, dy: number, isStretching: boolean): void {
    const { point } = this;
    if (point === null) return;
    const { frame } = this.#host;
    this.#anchor = isStretching ? (this.#anchor ?? point) : null;
    this.#cursor = nearestPoint(frame, xOf(frame.size, point) + dx, yOf(frame.size, point) + dy);
  }

  choose(): void {
    const { area, point } = this;
    this.#anchor = null;
    if (area) this.#host.onarea?.(area);
    else if (point !== null) this.#host.onpoint?.(point);
  }
}
