// The touches that the browser would otherwise take: a pinch on the curves, a drag of a handle,
// and in a frame a swipe that the lab has room for.
import { onCanvas } from "./display.js";
import { canvas } from "./elements.js";

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {import("./frames.js").Frames} frames
 */
export function listenForGestures(module, page, frames) {
  let pinching = false;
  let startY = 0;
  /** @type {boolean | undefined} decided by a swipe's first move */
  let swiping;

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
    [startY, swiping] = [touches[0].clientY, undefined];
    pinching = touches.length === 2 && page.startPinch(...span(touches));
    if (pinching) module.abandonPointer();
    const gripped = touches.length === 1 && page.hasGripAt(...onCanvas(touches[0]));
    if ((pinching || gripped) && event.cancelable) event.preventDefault();
  });
  canvas.addEventListener("touchmove", (event) => {
    swiping ??= page.canScroll(event.touches[0].clientY < startY);
    if (swiping && event.touches.length === 1 && event.cancelable) event.preventDefault();
    if (!pinching || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [left, right] = span(event.touches);
    page.pinch(left, right);
    frames.request();
  });
}
