// A file's first rows, under a menu for what each column is.
import { element, find } from "./elements.js";
import { tr } from "./language.js";

/** @typedef {{key: string, title: string}} Item */

/**
 * @typedef {object} Preview
 * @property {string} kind
 * @property {Item[]} kinds
 * @property {(Item & {form: "one" | "sum" | "several"})[]} uses
 * @property {(Item & {cells: string[]})[]} columns each with the key of its use, if it has one
 */

const section = find("#data-columns", HTMLElement);
const kind = find("#data-kind", HTMLSelectElement);
const table = find("#data-columns table", HTMLTableElement);

/** @param {Item[]} items @param {string} chosen @returns {HTMLOptionElement[]} */
const options = (items, chosen) =>
  items.map(({ key, title }) => element("option", { value: key, selected: key === chosen }, title));

/**
 * The answers, once a column has been given a use or none.
 * @param {string[]} answers
 * @param {Preview} preview
 * @param {string} name
 * @param {string} key
 * @returns {string[]}
 */
function revised(answers, { uses, columns }, name, key) {
  const before = columns.find(({ title }) => title === name)?.key;
  const kept = answers.filter((answer) => {
    const [own, value] = answer.split(/=(.*)/);
    return own !== key && own !== before && value.toLowerCase() !== name.toLowerCase();
  });
  for (const use of uses.filter((each) => each.key === key || each.key === before)) {
    // A column that was only guessed gives way to one that is chosen.
    const wasChosen = answers.some((answer) => answer.startsWith(`${use.key}=`));
    const joins = use.form === "several" || (use.form === "sum" && wasChosen);
    const names = columns
      .filter((column) => joins && column.key === use.key && column.title !== name)
      .map(({ title }) => title)
      .concat(use.key === key ? [name] : []);
    const values = use.form === "sum" && names.length > 0 ? [names.join("+")] : names;
    kept.push(...values.map((value) => `${use.key}=${value}`));
  }
  return key ? kept : [...kept, `ignore=${name}`];
}

export function hideColumns() {
  section.hidden = true;
}

/** @param {Preview} preview @param {string[]} answers @param {(answers: string[]) => void} onChange */
export function showColumns(preview, answers, onChange) {
  const { uses, columns } = preview;
  const focused = [...table.querySelectorAll("select")].findIndex((menu) => menu.matches(":focus"));
  const told = [...answers.filter((each) => !each.startsWith("kind=")), `kind=${preview.kind}`];
  kind.replaceChildren(...options(preview.kinds, preview.kind));
  kind.onchange = () => onChange([`kind=${kind.value}`]);
  const rows = columns.map(({ key, title, cells }) => {
    const menu = element(
      "select",
      { ariaLabel: title, onchange: () => onChange(revised(told, preview, title, menu.value)) },
      ...options([{ key: "", title: tr("Not used") }, ...uses], key),
    );
    return element(
      "tr",
      { className: key ? "used" : "" },
      element("th", { scope: "row" }, title),
      element("td", {}, menu),
      element("td", {}, cells.map((cell) => cell.slice(0, 40) || "–").join(", ")),
    );
  });
  table.tBodies[0].replaceChildren(...rows);
  section.hidden = false;
  table.querySelectorAll("select")[focused]?.focus();
}
