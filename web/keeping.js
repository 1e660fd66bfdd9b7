// Brings back after a reload what the address does not hold: the other labs, the place on the
// stage, a game, and the user's own ratings. It is kept for this tab only.
import { tabs } from "./elements.js";
import { keptForTab } from "./storage.js";

/**
 * @typedef {object} Kept
 * @property {string} address
 * @property {{link: string, keepsake: string}[]} labs the present one last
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
      if (this.#ratingsAtRisk || page.app().hasHandiwork()) event.preventDefault();
    });
  }

  /** @param {string} text */
  keepRatings(text) {
    this.#ratingsAtRisk = !keptForTab.set("ratings", text);
  }

  /** @returns {boolean} whether the page is now as it was left, at this same address */
  restore() {
    /** @type {Kept | null} */
    const kept = JSON.parse(keptForTab.get("state") ?? "null");
    if (kept?.address !== location.hash) return false;
    const ratings = keptForTab.get("ratings");
    if (ratings) this.#page.importData(ratings);
    return kept.labs.every(({ link, keepsake }) => {
      if (this.#page.open(link) instanceof Error) return false;
      this.#page.app().restore(keepsake);
      return true;
    });
  }

  #save() {
    const page = this.#page;
    const app = page.app();
    const others = tabs.map(({ dataset }) => dataset.lab ?? "").filter((lab) => lab !== page.lab());
    const labs = others.map((lab) => ({ link: page.linkTo(lab), keepsake: app.keepsake(lab) }));
    labs.push({ link: app.presentState(), keepsake: app.keepsake(page.lab()) });
    keptForTab.set("state", JSON.stringify({ address: page.link(), labs }));
  }
}
