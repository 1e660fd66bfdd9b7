// Brings back after a reload what the address does not hold: the other labs, the place on the
// stage, a game, and the user's own ratings. It is kept for this tab only.

import { keptForTab } from "./storage.js";

/**
 * @typedef {object} Kept
 * @property {string} address
 * @property {{link: string, savedState: string}[]} labs the present one last
 */

export class Keeping {
  #page;
  #ratingsAtRisk = false;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
    // A phone may discard a hidden tab without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
    addEventListener("pagehide", () => this.#save());
    addEventListener("beforeunload", (event) => {
      if (this.#ratingsAtRisk || page.app().hasUnsavedWork()) event.preventDefault();
    });
  }

  /** @param {string} text */
  keepRatings(text) {
    this.#ratingsAtRisk = !keptForTab.set("ratings", text);
  }

  /** @returns {boolean} whether the page is now as it was left, at this same address */
  restore() {
    /** @type {Kept | null} */
    const kept = JSON.parse(keptForTab.get("labs") ?? "null");
    if (kept?.address !== location.hash) return false;
    const ratings = keptForTab.get("ratings");
    if (ratings) this.#page.importData(ratings);
    return kept.labs.every(({ link, savedState }) => {
      if (this.#page.open(link) instanceof Error) return false;
      this.#page.app().restore(savedState);
      return true;
    });
  }

  #save() {
    const page = this.#page;
    const app = page.app();
    /** @type {import("./tabs.js").Tab[]} */
    const tabs = app.tabs();
    const labs = tabs
      .filter(({ lab }) => lab !== page.lab())
      .map(({ lab, link }) => ({ link, savedState: app.savedState(lab) }));
    labs.push({ link: app.presentState(), savedState: app.savedState(page.lab()) });
    keptForTab.set("labs", JSON.stringify({ address: page.link(), labs }));
  }
}
