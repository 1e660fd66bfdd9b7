// One formula in the editor: its text, its fault if it has one, and how it reads.
import { element, write } from "../elements.js";
import { tr } from "../language.js";
import { keptForTab } from "../storage.js";

/**
 * @typedef {object} Formula
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {string} text the last that was sound
 * @property {string} usual
 * @property {string} symbols MathML, like the next two
 * @property {string} original
 * @property {string} [numbers]
 * @property {string} [result]
 * @property {string[][]} names each with its meaning and its present value
 */

/** @typedef {{message: string, before?: string, marked?: string, after?: string, unknown?: string, nearest?: string}} Fault */

/** @param {Element} line @param {string} mathml made of our own tags, and of names that the parser has checked */
function typeset(line, mathml) {
  if (line.getAttribute("data-source") === mathml) return;
  line.setAttribute("data-source", mathml);
  line.innerHTML = mathml && `<math displaystyle="true">${mathml}</math>`;
}

export class Field {
  /** @type {string | undefined} */
  #sound;
  #fault = element("div", { className: "fault", role: "status" });
  #symbols = element("div");
  #numbers = element("span");
  #result = element("span");
  #originalTitle = element("span");
  #original = element("span");
  #apply;
  #declare;
  #draftKey;

  /**
   * @param {Formula} formula
   * @param {(text: string) => Fault | undefined} apply
   * @param {(name: string) => void} declare makes a parameter of a name
   */
  constructor({ key, label, help }, apply, declare) {
    this.#apply = apply;
    this.#draftKey = `draft:${key}`;
    this.#declare = declare;
    this.#fault.id = `fault-${key}`;
    this.box = element("textarea", {
      id: `formula-${key}`,
      rows: 2,
      spellcheck: false,
      autocapitalize: "none",
      autocomplete: "off",
      title: help,
    });
    this.box.setAttribute("autocorrect", "off");
    this.box.setAttribute("aria-describedby", this.#fault.id);
    this.box.addEventListener("input", () => this.#read());
    // Safari ends a composition just before the key that ends it, which then has the code 229.
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229)
        event.preventDefault();
    });
    this.opener = element(
      "button",
      { type: "button", className: "plain opener", onclick: () => this.reveal().focus() },
      `+ ${label}`,
    );
    this.parts = element(
      "div",
      { className: "field", hidden: true },
      element("label", { htmlFor: this.box.id }, label),
      this.box,
      this.#fault,
      element(
        "div",
        {
          className: "scrolls typeset",
          tabIndex: 0,
          role: "group",
          ariaLabel: tr("{}, typeset", label),
        },
        this.#symbols,
        element("div", { className: "numbers" }, this.#numbers, this.#result),
        element("div", { className: "original" }, this.#originalTitle, this.#original),
      ),
    );
  }

  /** @returns {HTMLTextAreaElement} */
  reveal() {
    [this.parts.hidden, this.opener.hidden] = [false, true];
    return this.box;
  }

  /** @param {Formula} formula @param {string} originalTitle @param {boolean} typed whether the change came from this box */
  show({ text, usual, symbols, numbers, result, original }, originalTitle, typed) {
    if (text !== usual) this.reveal();
    if (text !== this.#sound && !typed) {
      this.#replace(text);
      queueMicrotask(() => this.#resumeDraft());
    }
    this.#sound = text;
    typeset(this.#symbols, symbols);
    typeset(this.#numbers, numbers ? `<mo>=</mo>${numbers}` : "");
    write(this.#result, numbers ? `= ${result}` : "");
    const differs = original && original !== symbols;
    write(this.#originalTitle, differs ? tr("{} has:", originalTitle) : "");
    typeset(this.#original, differs ? original : "");
  }

  /** @param {string} text a sound formula */
  #replace(text) {
    this.box.value = text;
    this.#showFault(undefined);
  }

  /** @param {string} text a sound formula, which is to take the place of any half of one */
  startOver(text) {
    keptForTab.set(this.#draftKey, "[]");
    this.#replace(text);
  }

  /** At the caret. Brackets go round what is selected. @param {string} text */
  insert(text) {
    const { value, selectionStart: start, selectionEnd: end } = this.box;
    const [open, close] = text.endsWith("()") ? [text.slice(0, -1), ")"] : [text, ""];
    const gap = /^\w/.test(text) && /\w/.test(value[start - 1] ?? "") ? " " : "";
    const lead = gap + open + (close && value.slice(start, end));
    this.box.setRangeText(lead + close, start, end);
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start + lead.length, start + lead.length);
    this.#read();
  }

  #fitBox() {
    this.box.style.height = "";
    if (this.box.scrollHeight > 0) this.box.style.height = `${this.box.scrollHeight + 4}px`;
  }

  #read() {
    const fault = this.#apply(this.box.value);
    this.#showFault(fault);
    keptForTab.set(this.#draftKey, JSON.stringify(fault ? [this.#sound, this.box.value] : []));
  }

  // No link holds half a formula. After a reload, Redo or Forward it comes back with its last sound form.
  #resumeDraft() {
    const [sound, draft] = JSON.parse(keptForTab.get(this.#draftKey) ?? "[]");
    if (sound !== this.#sound) return;
    this.reveal().value = draft;
    this.#read();
  }

  /** @param {Fault | undefined} fault */
  #showFault(fault) {
    this.box.ariaInvalid = fault ? "true" : null;
    this.#fitBox();
    if (!fault) return this.#fault.replaceChildren();

    const { message, before, marked, after, unknown, nearest } = fault;
    /** @param {string} name @param {string} label @param {() => void} mend */
    const remedy = (name, label, mend) => {
      const onclick = () => {
        mend();
        this.box.focus();
        this.#read();
      };
      return element("button", { type: "button", name, onclick }, label);
    };
    const place = element(
      "code",
      { ariaHidden: "true" },
      before ?? "",
      element("mark", {}, marked || " "),
      after ?? "",
    );
    this.#fault.replaceChildren(
      before === undefined ? "" : place,
      element("p", {}, message),
      unknown
        ? remedy("slider", tr("Make {} a slider", unknown), () => this.#declare(unknown))
        : "",
      nearest
        ? remedy(
            "nearest",
            tr("Use {}", nearest),
            () => (this.box.value = before + nearest + after),
          )
        : "",
      element("small", {}, tr("The lab still runs the last formula that made sense:")),
    );
  }
}
