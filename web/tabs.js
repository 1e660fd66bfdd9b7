// The header's links to the labs. Each leads back to where the user left that lab.
import { canvas, element, nav, subtitle, write } from "./elements.js";
import { tr } from "./language.js";

/** @typedef {{lab: string, link: string, title: string, about: string, shortcuts: string}} Tab */

/** @param {import("./page.js").Page} page */
export function showTabs(page) {
  /** @type {Tab[]} */
  const tabs = page.app().tabs();
  for (const [i, { lab, link, title, about, shortcuts }] of tabs.entries()) {
    const tab = nav.querySelectorAll("a")[i] ?? nav.appendChild(element("a"));
    tab.dataset.lab = lab;
    tab.href = link;
    write(tab, title);
    tab.ariaCurrent = lab === page.lab() ? "page" : null;
    if (!tab.ariaCurrent) continue;
    nav.scrollLeft = tab.offsetLeft - nav.offsetLeft - (nav.clientWidth - tab.clientWidth) / 2;
    subtitle.textContent = about;
    canvas.ariaLabel = tr("The {} lab. {} Tab leads to its controls.", title, shortcuts);
  }
}

/** @returns {string} */
export const labName = () => nav.querySelector("[aria-current]")?.textContent ?? "";

// The keys belong to the canvas, and would otherwise stay with the link.
nav.addEventListener("click", () => canvas.focus());
