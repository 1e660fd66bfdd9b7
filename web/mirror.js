// Real elements for all that the canvas shows, unseen on top of it, for the keyboard and screen
// readers. src/app/outline.h makes the list.
import { canvas, element, find, write } from "./elements.js";
import { tr } from "./language.js";
import { setKeyboard, typedIn } from "./typing.js";

/**
 * @typedef {object} Entry
 * @property {"text" | "heading" | "chart" | "button" | "toggle" | "fold" | "radio" | "textbox" | "slider"} role
 * @property {string} name
 * @property {string} id
 * @property {string} value
 * @property {string} help
 * @property {boolean} on
 * @property {number} stop
 * @property {number} stops
 * @property {string} keyboard
 * @property {boolean} locked
 * @property {number[]} area
 * @property {string[][]} table
 */

const root = find("#mirror", HTMLElement);
const inputTypes = { radio: "radio", textbox: "text", slider: "range" };

/** @param {Entry} entry @returns {HTMLElement} */
function create({ role, id }) {
  if (role === "text") return element("p");
  if (role === "heading") return element("h2");
  if (role === "chart") return element("div", { role: "figure" }, element("p"), element("button"));
  const made =
    role === "radio" || role === "textbox" || role === "slider"
      ? element("input", { type: inputTypes[role], autocomplete: "off" })
      : element("button");
  made.dataset.control = id;
  return made;
}

/** @param {HTMLInputElement} input @param {Entry} entry */
function fillInput(input, { role, value, on, stop, stops, keyboard }) {
  if (role === "radio") Object.assign(input, { name: value, checked: on });
  if (role === "slider") Object.assign(input, { max: stops, value: stop, ariaValueText: value });
  if (role !== "textbox") return;
  setKeyboard(input, keyboard);
  const beingTyped = input === document.activeElement && input.value !== input.defaultValue;
  if (!beingTyped && input.value !== value) input.value = input.defaultValue = value;
}

/** @param {HTMLElement} made @param {Entry} entry */
function fill(made, entry) {
  const { role, name, value, help, on, locked } = entry;
  if (role === "text" || role === "heading") return write(made, name);
  const [left, top, width, height] = entry.area.map((length) => `${Math.round(length)}px`);
  Object.assign(made.style, { left, top, width, height });
  if (made.ariaLabel !== name) made.ariaLabel = name;
  if (role === "chart") {
    write(made.children[0], value);
    return write(made.children[1], tr("Table: {}", name));
  }
  Object.assign(made, { disabled: locked, ariaDescription: help || null });
  if (role === "toggle") made.ariaPressed = String(on);
  if (role === "fold") made.ariaExpanded = String(on);
  if (made instanceof HTMLInputElement) fillInput(made, entry);
}

export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #page;

  /**
   * @param {import("./page.js").Page} page
   * @param {import("./frames.js").Frames} frames
   * @param {(chart: string) => void} showTable
   */
  constructor(page, frames, showTable) {
    this.#page = page;
    /** @param {Event} event @returns {string} */
    const idOf = ({ target }) => (target instanceof HTMLElement && target.dataset.control) || "";
    root.addEventListener("focusin", (event) => {
      page.focus(idOf(event));
      if (event.target instanceof HTMLInputElement) event.target.select();
      frames.request();
    });
    root.addEventListener("focusout", () => {
      page.focus("");
      frames.request();
    });
    root.addEventListener("click", (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      if (idOf(event)) frames.operate(idOf(event), "");
      else showTable(event.target.parentElement?.ariaLabel ?? "");
    });
    root.addEventListener("change", (event) => {
      if (!(event.target instanceof HTMLInputElement)) return;
      frames.operate(idOf(event), typedIn(event.target));
      if (event.target.type === "text") event.target.defaultValue = event.target.value;
    });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      const { target } = event;
      if (target instanceof HTMLInputElement && target.type === "text")
        target.value = target.defaultValue;
      const inMenu = page.escape();
      if (!inMenu) canvas.focus();
      frames.request();
    });
  }

  /** @param {string} id of a control, or of a group of them @returns {HTMLElement | undefined} */
  control(id) {
    const all = [...this.#elements.values()];
    return (
      all.find(({ dataset }) => dataset.control === id) ??
      all.find(({ dataset }) => dataset.control?.startsWith(id ? `${id}/` : ""))
    );
  }

  /** Call after a frame that was outlined. */
  update() {
    const old = this.#elements;
    const focused = [...old.values()].find((made) => made.contains(document.activeElement));
    const before = [...old.values()].slice(0, focused && [...old.values()].indexOf(focused));
    /** @type {Record<string, number>} */
    const counts = {};
    /** @type {HTMLElement[]} */
    const newControls = [];
    this.#elements = new Map();
    /** @type {Entry[]} */
    const entries = this.#page.outline(false);
    for (const entry of entries) {
      const key = `${entry.role} ${entry.id || (counts[entry.role] = (counts[entry.role] ?? 0) + 1)}`;
      const made = old.get(key) ?? create(entry);
      if (entry.id && !entry.locked && !old.has(key)) newControls.push(made);
      fill(made, entry);
      this.#elements.set(key, made);
    }
    for (const [key, made] of old) if (!this.#elements.has(key)) made.remove();
    // Moving the focused element would take the focus from it, so the others move round it.
    let next = root.firstElementChild;
    for (const made of this.#elements.values()) {
      if (made === next || made === focused) next = made.nextElementSibling;
      else root.insertBefore(made, next);
    }
    if (!focused || focused.isConnected) return;
    // A menu's item leads back to its menu, and "Start" on to what it started.
    const controls = before.filter((made) => made.isConnected && made.dataset.control);
    const owner = controls.find(({ dataset }) =>
      focused.dataset.control?.startsWith(`${dataset.control}/`),
    );
    (owner ?? newControls[0] ?? controls.at(-1) ?? canvas).focus();
  }
}
