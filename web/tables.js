// The charts in view as sentences and tables.
import { element, find } from "./elements.js";
import { tr } from "./language.js";

const dialog = find("#tables", HTMLDialogElement);
const contents = find("#tables div", HTMLElement);

/** @param {{name: string, value: string, table: string[][]}} described @returns {HTMLElement} */
function tableSection({ name, value, table: [header, ...rows] }) {
  const section = element("section", {}, element("h3", {}, name), element("p", {}, value));
  if (!header) return section;
  /** @param {string[]} cells */
  const row = ([first, ...others]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, first),
      ...others.map((text) => element("td", {}, text)),
    );
  const titles = header.map((text) => element("th", { scope: "col" }, text));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...titles)),
    element("tbody", {}, ...rows.map(row)),
  );
  section.append(
    element("div", { className: "scrolls", tabIndex: 0, role: "group", ariaLabel: name }, table),
  );
  return section;
}

/** @typedef {{name: string, value: string, table: string[][], bars: number[], marked: number}} TableWithBars */

/** @param {TableWithBars} table @returns {HTMLElement} */
export function tableWithBars(table) {
  const section = tableSection(table);
  for (const [i, row] of section.querySelectorAll("tbody tr").entries()) {
    const bar = element("span", { className: "bar" });
    bar.style.setProperty("--share", String(table.bars[i]));
    row.children[1].prepend(bar);
    row.classList.toggle("marked", i === table.marked);
  }
  return section;
}

/**
 * @param {import("./page.js").Page} page
 * @param {import("./frames.js").Frames} frames
 * @param {string} [only] a chart's name
 */
export function showTables(page, frames, only) {
  frames.draw(true);
  /** @type {import("./mirror.js").Entry[]} */
  const entries = page.outline(true);
  const charts = entries.filter(({ role, name }) => role === "chart" && (!only || name === only));
  contents.replaceChildren(...charts.map(tableSection));
  if (charts.length === 0) contents.append(tr("This view has no chart."));
  dialog.showModal();
}
