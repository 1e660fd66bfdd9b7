// The header's links to the labs. Each leads back to where the user left that lab.
import { canvas, subtitle, tabs } from "./elements.js";
import { tr } from "./language.js";

/** @param {import("./page.js").Page} page */
export function showTabs(page) {
  for (const tab of tabs) {
    const { lab = "", about = "", keys = "" } = tab.dataset;
    tab.hash = page.linkTo(lab);
    tab.ariaCurrent = lab === page.lab() ? "page" : null;
    if (!tab.ariaCurrent) continue;
    subtitle.textContent = tr(about);
    canvas.ariaLabel = tr("The {} lab. {} Tab leads to its controls.", tab.text.trim(), tr(keys));
  }
}

/** @returns {string} */
export const labName = () => tabs.find((tab) => tab.ariaCurrent)?.text.trim() ?? "";

// The keys belong to the canvas, and would otherwise stay with the link.
for (const tab of tabs) tab.addEventListener("click", () => canvas.focus());
