// Brings back after a reload what the address does not hold: the other labs, the place on the
// stage, a game, and the user's own ratings. It is kept for this tab only.

import { keptForTab } from "./storage.js";

/**
 * @typedef {object} Kept
 * @property {string} address
 * @property {{own: string[][]}[]} snapshots one for each lab
 */

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @returns {boolean} whether the tab was left at this same address
 */
export function keepThroughReloads(module, page) {
  /** @returns {boolean} whether work that no link holds is safe */
  function save() {
    /** @type {Kept} */
    const kept = { address: page.link(), snapshots: module.snapshots(page.app()) };
    const stored = keptForTab.set("snapshots", JSON.stringify(kept));
    return stored || kept.snapshots.every(({ own }) => own.length === 0);
  }
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => save() || event.preventDefault());

  /** @type {Kept | null} */
  const kept = JSON.parse(keptForTab.get("snapshots") ?? "null");
  for (const snapshot of kept?.snapshots ?? []) module.remember(page.app(), snapshot);
  return kept?.address === location.hash;
}
