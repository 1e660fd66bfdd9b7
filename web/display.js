// What the screen and the room ask of the page: fingers, stillness, a projector, and little width.
import { canvas, find } from "./elements.js";

const projectorScale = 1.35; // as in base.css
const leastWidthBesideLesson = 900;
const { classList } = document.body;

let canvasScale = 1;

/** @returns {number} CSS pixels for each unit of the canvas */
export const scale = () => canvasScale;

/** @param {{clientX: number, clientY: number}} place @returns {[x: number, y: number]} */
export function onCanvas({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(clientX - left) / scale(), (clientY - top) / scale()];
}

/** @returns {boolean} whether a lesson and its lab are one column, which the browser scrolls */
export const flowing = () => classList.contains("flowing");

/** @param {import("./page.js").Page} page call before each frame */
export function adapt(page) {
  const least = classList.contains("projector") ? projectorScale : 1;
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

/** Moves the header's lesser buttons into its menu where they would not fit. */
export function arrangeHeader() {
  const menu = find("#more", HTMLElement);
  const buttons = [find("#files-open", HTMLElement), find("#copy", HTMLElement)];
  const narrow = matchMedia("(max-width: 1240px)");
  const arrange = () =>
    narrow.matches ? menu.prepend(...buttons) : find("#share-open", HTMLElement).before(...buttons);
  narrow.addEventListener("change", arrange);
  arrange();
  menu.addEventListener("click", ({ target }) => target === buttons[1] || menu.hidePopover(), true);
}
