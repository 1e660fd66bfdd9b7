// What the screen and the room ask of the page: fingers, stillness, a projector, and little width.
import { canvas, find } from "./elements.js";

// A projector shows this much of the page, whatever its pixels.
const projected = { width: 1066, height: 600 };
const leastWidthBesideLesson = 900;
const leastWidthForAllButtons = 1240;
// Which every WebGL2 device can draw, in practice.
const mostDevicePixels = 4096;
const { classList } = document.body;
const menu = find("#more", HTMLElement);
const lesserButtons = ["#undo", "#redo", "#files-open", "#copy"].map((id) => find(id, HTMLElement));

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

let canvasScale = 1;

/** @returns {number} CSS pixels for each unit of the canvas */
export const scale = () => canvasScale;

/** @param {{clientX: number, clientY: number}} place @returns {[x: number, y: number]} */
export function onCanvas({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(clientX - left) / scale(), (clientY - top) / scale()];
}

/** @param {number[]} area on the canvas @returns {boolean} */
export function isInSight([, top, , height]) {
  const canvasTop = canvas.getBoundingClientRect().top;
  const middle = canvasTop + scale() * (top + height / 2);
  return middle > Math.max(0, canvasTop) && middle < innerHeight;
}

/** @returns {boolean} whether a lesson and its lab are one column, which the browser scrolls */
export const flowing = () => classList.contains("flowing");

/** @param {import("./page.js").Page} page call before each frame */
export function adapt(page) {
  const filling = Math.min(innerWidth / projected.width, innerHeight / projected.height);
  const least = classList.contains("projector") ? Math.max(1, Math.floor(20 * filling) / 20) : 1;
  document.body.style.setProperty("--projector-scale", String(least));
  arrangeHeader(innerWidth / least);
  const inLesson = classList.contains("in-lesson");
  classList.toggle("flowing", inLesson && innerWidth / least < leastWidthBesideLesson);
  // A lesson shows few panels, which are drawn larger where there is room.
  const room =
    inLesson && !flowing() ? Math.min(canvas.clientWidth / 780, canvas.clientHeight / 640) : 0;
  const wanted = Math.max(least, Math.floor(4 * room) / 4);
  if (wanted !== canvasScale)
    document.body.style.setProperty("--canvas-scale", String((canvasScale = wanted)));
  page.adapt(matchMedia("(pointer: coarse)").matches, flowing());
}

/**
 * Gives the canvas the device's pixels, unless it has no room.
 * @returns {[width: number, height: number, pixelRatio: number] | undefined} for a frame
 */
export function fitCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  if (width === 0 || height === 0) return undefined;
  const density = flowing()
    ? Math.min(devicePixelRatio, mostDevicePixels / height)
    : devicePixelRatio;
  const ratio = density * scale();
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  // ImGui truncates size times ratio, so the size is given just above the whole pixel.
  return [(across + 0.01) / ratio, (down + 0.01) / ratio, ratio];
}

/** Moves the header's lesser buttons into its menu where they would not fit. @param {number} width */
function arrangeHeader(width) {
  const narrow = width < leastWidthForAllButtons;
  if (narrow === menu.contains(lesserButtons[0])) return;
  if (narrow) menu.prepend(...lesserButtons);
  else find("#share-open", HTMLElement).before(...lesserButtons);
}

arrangeHeader(innerWidth);
classList.toggle("framed", window.top !== window);
// Copy link stays, to say that it has copied, and Undo and Redo to be pressed again.
menu.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest("#copy, #undo, #redo")) menu.hidePopover();
  },
  true,
);
