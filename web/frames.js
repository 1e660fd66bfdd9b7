// Draws frames while something moves, and none otherwise.
import { canvas } from "./elements.js";

// What a click changes shows in the next frame, and a menu or a scroll bar takes one more to settle.
const framesAfterChange = 3;

// Without a GPU, a frame for each result would take the processor from the workers.
const millisecondsBetweenResults = 250;

export class Frames {
  count = 0;
  /** The app's own time, over all frames. */
  milliseconds = 0;
  #owed = 0;
  #scheduled = false;
  #lost = false;
  #lastDrawn = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  #module;
  #page;
  #afterFrame;

  /**
   * @param {import("./page.js").MainModule} module
   * @param {import("./page.js").Page} page
   * @param {() => void} afterFrame
   */
  constructor(module, page, afterFrame) {
    this.#module = module;
    this.#page = page;
    this.#afterFrame = afterFrame;
    this.#dark.addEventListener("change", () => this.request());
    new ResizeObserver(() => this.request()).observe(canvas);
    this.#followPixelRatio();
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#lost = true;
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#lost = false;
      module.dropGraphicsObjects();
      this.request();
    });
  }

  /** @returns {boolean} whether all that has happened is on the screen */
  get settled() {
    return this.#owed === 0;
  }

  /** @param {number} [count] */
  request(count = framesAfterChange) {
    this.#owed = Math.max(this.#owed, count);
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      this.draw();
    });
  }

  /** One frame, once the last has been up for a moment. */
  requestSoon() {
    const wait = this.#lastDrawn + millisecondsBetweenResults - performance.now();
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.request(1);
    }, wait);
  }

  draw() {
    const { width, height } = canvas.getBoundingClientRect();
    if (this.#lost || width === 0 || height === 0) return;
    const start = performance.now();
    // A tap takes ImGui several frames, and the count starts from the last of them.
    if (this.#module.hasQueuedInput()) this.#owed = framesAfterChange;
    const ratio = devicePixelRatio;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    // ImGui truncates size times ratio, so the size is given just above the whole pixel.
    const moving = this.#page.frame(
      (across + 0.01) / ratio,
      (down + 0.01) / ratio,
      ratio,
      this.#dark.matches,
    );
    canvas.style.cursor = this.#module.cursor();
    this.count += 1;
    this.#lastDrawn = start;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#owed = Math.max(this.#owed - 1, 0);
    this.#afterFrame();
    this.milliseconds += performance.now() - start;
    if (moving || this.#owed > 0) this.request(0);
  }

  // Moving the window to another screen changes the ratio and no size.
  #followPixelRatio() {
    const changed = () => {
      this.#followPixelRatio();
      this.request();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  }
}
