// Draws frames while something moves, and none otherwise.
import { canvas } from "./elements.js";
import { adapt, fitCanvas, flowing, prefersDark, scale } from "./display.js";
import { tr } from "./language.js";
import { hideMessage, showMessage } from "./message.js";

// What a click changes shows in the next frame, and a menu or a scroll bar takes one more to settle.
const framesAfterChange = 3;

// Without a GPU, a frame for each result would take the processor from the workers.
const millisecondsBetweenResults = 250;

// While the stage moves.
const millisecondsBetweenOutlines = 500;

export class Frames {
  count = 0;
  /** The app's own time, over all frames. */
  milliseconds = 0;
  #owed = 0;
  #scheduled = false;
  #lost = false;
  #lastDrawn = 0;
  #lastOutlined = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #module;
  #page;
  #afterFrame;

  /**
   * @param {import("./page.js").MainModule} module
   * @param {import("./page.js").Page} page
   * @param {(outlined: boolean) => void} afterFrame
   */
  constructor(module, page, afterFrame) {
    this.#module = module;
    this.#page = page;
    this.#afterFrame = afterFrame;
    prefersDark.addEventListener("change", () => this.request());
    new ResizeObserver(() => this.request()).observe(canvas);
    this.#followPixelRatio();
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#lost = true;
      showMessage(
        tr(
          "The browser has stopped the graphics. The runs go on. If the picture does not return, reload.",
        ),
      );
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#lost = false;
      hideMessage();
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

  /** Does to a control what its element in the mirror was told. @param {string} id @param {string} command */
  operate(id, command) {
    this.#page.operate(id, command);
    this.draw(false);
    this.request();
  }

  /** @param {boolean} [outlined] whether the mirror is to follow this frame */
  draw(outlined) {
    adapt(this.#page);
    const size = fitCanvas();
    if (this.#lost || !size) return;
    const start = performance.now();
    // A tap takes ImGui several frames, and the count starts from the last of them.
    if (this.#module.hasQueuedInput()) this.#owed = framesAfterChange;
    outlined ??= this.#owed === 1 || start > this.#lastOutlined + millisecondsBetweenOutlines;
    const moving = this.#frame(...size, prefersDark.matches, outlined);
    canvas.style.height = flowing() ? `${this.#page.height() * scale()}px` : "";
    if (outlined) this.#lastOutlined = start;
    canvas.style.cursor = this.#module.cursor();
    this.count += 1;
    this.#lastDrawn = start;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#owed = Math.max(this.#owed - 1, 0);
    if (!moving && !outlined) this.#owed ||= 1; // the mirror must not be left behind
    this.#afterFrame(outlined);
    this.milliseconds += performance.now() - start;
    if (moving || this.#owed > 0) this.request(0);
  }

  /** @type {import("./page.js").Page["frame"]} */
  #frame = (...how) => {
    try {
      return this.#page.frame(...how);
    } catch (error) {
      this.#lost = true; // ImGui cannot go on from half a frame
      showMessage(
        tr(
          "LS Lab can no longer draw, perhaps for lack of memory. Reload: the address holds your experiment.",
        ),
      );
      throw error;
    }
  };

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
