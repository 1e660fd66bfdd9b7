// The editor of formulas, beside the lab. Each sound text becomes the experiment at once.
import { canvas, element, find, onClick, setShown, write } from "../elements.js";
import { language, tr } from "../language.js";
import { hideMessage, showMessage } from "../message.js";
import { dial } from "./dial.js";
import { Field } from "./field.js";

/**
 * @typedef {object} State
 * @property {string} lab
 * @property {string} prefix of its keys in a link
 * @property {string} [name]
 * @property {number} openings
 * @property {string} originalTitle
 * @property {string} measure
 * @property {boolean} lessIsBetter
 * @property {string[][]} scores a label, a score and a caveat for each agent, the typed one first
 * @property {import("./field.js").Formula[]} fields
 * @property {import("./dial.js").Setting[]} dials
 */

const panel = find("#editor", HTMLElement);
const nameBox = find("#editor-name", HTMLInputElement);
const scoreLine = find("#editor-scores", HTMLElement);
const gallery = find("#editor-ideas", HTMLDetailsElement);
const nameList = find("#editor-names", HTMLElement);

const signs = [
  "+",
  "-",
  "*",
  "/",
  "^",
  "()",
  ",",
  "<",
  ">",
  "h()",
  "min()",
  "max()",
  "sqrt()",
  "ln()",
  "exp()",
  "abs()",
  "if()",
];

// Changes that follow each other more closely are one step for Undo and Back.
const millisecondsInBurst = 800;
const millisecondsBetweenNumbers = 100;

export class Editor {
  /** @type {State | null} */
  #state = null;
  /** @type {Field[]} */
  #fields = [];
  #lastShown = 0;
  #active = 0; // the field that names are inserted into
  /** @type {Map<string, ReturnType<typeof dial>>} */
  #dials = new Map();
  /** @type {Record<string, string>} what each part was last built from */
  #built = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #burst;
  /** @type {Map<string, number>} by lab, how often the user has asked for it */
  #openings = new Map();
  #module;
  #app;
  #onChange;

  /**
   * @param {import("../page.js").MainModule} module
   * @param {import("../page.js").App} app
   * @param {() => void} onChange
   */
  constructor(module, app, onChange) {
    this.#module = module;
    this.#app = app;
    this.#onChange = onChange;
    onClick("#editor-close", () => {
      module.closeEditor(app);
      onChange();
    });
    nameBox.addEventListener("input", () => this.#set("name", nameBox.value));
    panel.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !event.isComposing && canvas.focus(),
    );
    panel.addEventListener("focusout", () => this.#endBurst());
    find("#editor-signs", HTMLElement).append(...signs.map((sign) => this.#inserter(sign, sign)));
  }

  /** @returns {boolean} whether more of the same change is likely to follow */
  get busy() {
    return this.#burst !== undefined;
  }

  /** For a frame: the numbers keep up with the stage, and can still be read. */
  followSoon() {
    if (this.#state && performance.now() > this.#lastShown + millisecondsBetweenNumbers)
      this.follow();
  }

  /** Shows what the app has now. @param {Field} [typedIn] the field that the change came from */
  follow(typedIn) {
    /** @type {State | null} */
    const state = (this.#state = this.#module.editorState(this.#app));
    this.#lastShown = performance.now();
    setShown(panel, Boolean(state));
    document.body.classList.toggle("editing", Boolean(state));
    if (!state) return void (this.#built = {});

    const whose = [state.lab, state.prefix, state.fields[0].key, language()].join();
    if (this.#isNew("fields", whose)) this.#build(state);
    this.#fields.forEach((field, i) =>
      field.show(state.fields[i], state.originalTitle, field === typedIn),
    );
    nameBox.hidden = state.name === undefined;
    if (document.activeElement !== nameBox) nameBox.value = state.name ?? "";
    this.#showScores(state);
    this.#showDials(state, whose);
    this.#showNames(state.fields[this.#active], whose);

    // On a phone, the keyboard would cover what is to be changed.
    const asked = state.openings > (this.#openings.get(state.lab) ?? 0);
    this.#openings.set(state.lab, state.openings);
    if (asked && !matchMedia("(pointer: coarse)").matches) this.#fields[0].box.focus();
  }

  /** @param {string} part @param {string} source @returns {boolean} */
  #isNew(part, source) {
    const before = this.#built[part];
    this.#built[part] = source;
    return source !== before;
  }

  /** @param {State} state */
  #build({ fields }) {
    this.#active = 0;
    this.#fields = fields.map((formula, i) => {
      /** @type {Field} */
      const field = new Field(
        formula,
        (text) => this.#changed(this.#module.typeFormula(this.#app, formula.key, text), field),
        (name) => this.#module.offerParameter(this.#app, name),
      );
      field.box.addEventListener("focus", () => {
        this.#active = i;
        this.follow();
      });
      return field;
    });
    find("#editor-fields", HTMLElement).replaceChildren(
      ...this.#fields.flatMap(({ opener, parts }) => [opener, parts]),
    );
    this.#fields[0].reveal();

    /** @type {string[][]} */
    const ideas = this.#module.ideas(this.#app);
    const cards = ideas.map(([name, title, sentence], place) =>
      element(
        "li",
        {},
        element(
          "button",
          { type: "button", name, onclick: () => this.#useIdea(place) },
          element("b", {}, title),
          element("span", {}, sentence),
        ),
      ),
    );
    find("#editor-ideas ul", HTMLElement).replaceChildren(...cards);
  }

  /** @param {number} place */
  #useIdea(place) {
    this.#tell(this.#changed(this.#module.useIdea(this.#app, place)));
    this.#endBurst();
    this.#fields.forEach((field, i) => field.startOver(this.#state?.fields[i].text ?? ""));
    gallery.open = false;
    gallery.querySelector("summary")?.focus({ preventScroll: true });
    panel.scrollTop = 0;
  }

  /** @param {State} state */
  #showScores({ scores, measure, lessIsBetter }) {
    if (!this.#isNew("scores", JSON.stringify([scores, measure]))) return;
    const [own, ...others] = scores;
    if (!own) return scoreLine.replaceChildren();
    scoreLine.replaceChildren(
      element(
        "span",
        {},
        lessIsBetter
          ? tr("{}, where less is better:", measure)
          : tr("{}, where more is better:", measure),
      ),
      element("b", {}, `${own[0]} ${own[1]}`),
      ...others.map(([label, score]) => element("span", {}, `${label} ${score}`)),
      element("em", {}, own[2] && tr("{}. There it counts as R.", own[2])),
    );
  }

  /** @param {State} state @param {string} whose */
  #showDials({ dials }, whose) {
    if (this.#isNew("dials' owner", whose)) this.#dials.clear();
    const holder = find("#editor-dials", HTMLElement);
    const rows = dials.map((setting) => {
      const made =
        this.#dials.get(setting.key) ?? dial(setting, (text) => this.#set(setting.key, text));
      this.#dials.set(setting.key, made);
      made.show(setting.value);
      return made.row;
    });
    // A row that stays must not be moved, or it would drop the focus.
    for (const row of [...holder.children]) if (!rows.some((kept) => kept === row)) row.remove();
    rows.forEach(
      (row, i) =>
        holder.children[i] === row || holder.insertBefore(row, holder.children[i] ?? null),
    );
  }

  /** @param {import("./field.js").Formula} formula @param {string} whose */
  #showNames({ key, names }, whose) {
    if (this.#isNew("names", whose + key)) {
      const item = (/** @type {string[]} */ [name, meaning]) =>
        element(
          "li",
          {},
          this.#inserter(
            name,
            element("code", {}, name),
            element("span", {}, meaning),
            element("data"),
          ),
        );
      nameList.replaceChildren(...names.map(item));
    }
    nameList.querySelectorAll("data").forEach((cell, i) => write(cell, names[i][2]));
  }

  /** @param {string} text @param {(Node | string)[]} face @returns {HTMLButtonElement} */
  #inserter(text, ...face) {
    const onclick = () => this.#fields[this.#active].insert(text);
    // The field keeps the focus, and a phone its keyboard.
    const onmousedown = (/** @type {MouseEvent} */ event) => event.preventDefault();
    return element("button", { type: "button", name: text, onclick, onmousedown }, ...face);
  }

  /** @param {string} key @param {string} text */
  #set(key, text) {
    this.#tell(this.#changed(this.#module.setKey(this.#app, this.#state?.prefix + key, text)));
  }

  /** @param {unknown} outcome */
  #tell(outcome) {
    if (outcome instanceof Error) showMessage(outcome.message);
    else hideMessage();
  }

  /** @template T @param {T} outcome @param {Field} [typedIn] @returns {T} */
  #changed(outcome, typedIn) {
    clearTimeout(this.#burst);
    this.#burst = setTimeout(() => this.#endBurst(), millisecondsInBurst);
    this.follow(typedIn);
    this.#onChange();
    return outcome;
  }

  #endBurst() {
    if (!this.busy) return;
    clearTimeout(this.#burst);
    this.#burst = undefined;
    queueMicrotask(this.#onChange);
  }
}
