// Brings back after a reload what the address does not hold: the other labs, the place on the
// stage, a game, and the user's own ratings. It is kept for this tab only.
import { tabs } from "./elements.js";

/**
 * @typedef {object} Kept
 * @property {string} address
 * @property {{link: string, keepsake: string}[]} labs the present one last
 */

const stateKey = `lslab:${location.pathname}`;
const ratingsKey = `${stateKey}:ratings`;

/** @param {string} key @param {string} text @returns {boolean} false if storage is full or blocked */
function store(key, text) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @returns {string | null} */
function stored(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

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
    this.#ratingsAtRisk = !store(ratingsKey, text);
  }

  /** @returns {boolean} whether the page is now as it was left, at this same address */
  restore() {
    /** @type {Kept | null} */
    const kept = JSON.parse(stored(stateKey) ?? "null");
    if (kept?.address !== location.hash) return false;
    const ratings = stored(ratingsKey);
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
    store(stateKey, JSON.stringify({ address: page.link(), labs }));
  }
}
