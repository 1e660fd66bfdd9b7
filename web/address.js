// Keeps the address bar and the experiment the same.
import { copyOnClick } from "./clipboard.js";
import { copyButton } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { showTabs } from "./tabs.js";
import { closeEntry } from "./text-entry.js";
import { tr } from "./language.js";

// Past about 100 changes in 30 seconds Safari throws, and other browsers ignore the rest or throw.
const mostWritesInBurst = 20;
const millisecondsPerWrite = 400;

export class Address {
  #module;
  #page;
  #awaitsLesson = false;
  #recorded = "";
  #spentUntil = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** Whether the address names no experiment, so that a lesson's step may set one up. */
  bare = false;

  /**
   * @param {import("./page.js").MainModule} module
   * @param {import("./page.js").Page} page
   * @param {boolean} resumed whether the tab was left at this address
   * @param {() => void} onOpen
   */
  constructor(module, page, resumed, onOpen) {
    this.#module = module;
    this.#page = page;
    this.#open(tr("The default experiment is shown instead."), resumed);
    addEventListener("hashchange", () => {
      closeEntry();
      this.#open(tr("The experiment has not changed."));
      onOpen();
    });
    copyOnClick(copyButton, () => new URL(page.link(), location.href).href);
  }

  /** Adds a step to the browser's history if the experiment has changed.
   * @param {boolean} [lessonHasLoaded] */
  record(lessonHasLoaded) {
    const link = this.#page.link();
    const replaces = this.#awaitsLesson || window.top !== window;
    if (lessonHasLoaded) this.#awaitsLesson = false;
    if (link === this.#recorded || !this.#mayWrite()) return;
    this.#recorded = link;
    // In a frame, the history is that of the page round it.
    history[replaces ? "replaceState" : "pushState"](null, "", link);
    showTabs(this.#page);
    hideMessage();
  }

  /** @returns {boolean} if not, the address is written a moment later */
  #mayWrite() {
    const now = performance.now();
    if (this.#spentUntil - now < mostWritesInBurst * millisecondsPerWrite) {
      this.#spentUntil = Math.max(this.#spentUntil, now) + millisecondsPerWrite;
      return true;
    }
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.record(), millisecondsPerWrite);
    return false;
  }

  /** @param {string} instead what happens if the link is bad @param {boolean} [resumed] */
  #open(instead, resumed) {
    this.bare = !resumed && this.#module.isBare(location.hash) === true;
    const outcome = this.#page.open(location.hash);
    this.#recorded = this.#page.link();
    showTabs(this.#page);
    // A bad link stays in the address bar until the next edit, so that it can be mended there.
    if (outcome instanceof Error) return showMessage(`${outcome.message} ${instead}`);
    const notices = this.#module.notices(location.hash).join(" ");
    // Back must not lead to the default experiment, which shows until the lesson has loaded.
    this.#awaitsLesson = this.bare && this.#recorded.includes("&lesson=");
    if (location.hash !== this.#recorded) history.replaceState(null, "", this.#recorded);
    if (notices) showMessage(notices);
    else hideMessage();
  }
}
