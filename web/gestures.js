// The touches that the browser would otherwise take: a pinch on the curves, and a drag of a handle.
import { onCanvas } from "./display.js";
import { canvas } from "./elements.js";

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {import("./frames.js").Frames} frames
 */
export function listenForGestures(module, page, frames) {
  let pinching = false;

  /** @param {TouchList} touches @returns {[left: number, right: number, y: number]} */
  function span(touches) {
    const [left, right] = [...touches].map(onCanvas).sort(([a], [b]) => a - b);
    // Fingers that are one above the other zoom by their distance all the same.
    const reach = Math.hypot(right[0] - left[0], right[1] - left[1]) / 2;
    const middle = (left[0] + right[0]) / 2;
    return [middle - reach, middle + reach, (left[1] + right[1]) / 2];
  }

  canvas.addEventListener("touchstart", (event) => {
    const { touches } = event;
    pinching = touches.length === 2 && page.startPinch(...span(touches));
    if (pinching) module.abandonPointer();
    const gripped = touches.length === 1 && page.hasGripAt(...onCanvas(touches[0]));
    if ((pinching || gripped) && event.cancelable) event.preventDefault();
  });
  canvas.addEventListener("touchmove", (event) => {
    if (!pinching || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [left, right] = span(event.touches);
    page.pinch(left, right);
    frames.request();
  });
}
