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
