// Follows the keys of the link that say how the page is read: its language, lesson and size.
import { orThrow } from "./api/errors.js";
import { find } from "./elements.js";
import { chosenLanguage, language, phrases, tr, useLanguage } from "./language.js";
import { showMessage } from "./message.js";
import { remembered } from "./storage.js";

const languageButton = find("#language", HTMLButtonElement);
const projectorButton = find("#projector", HTMLButtonElement);

export class Reading {
  #followed = "";
  #unapplied = 0;
  /** @type {Promise<void>} */
  #work = Promise.resolve();
  #module;
  #page;
  #onChange;
  /** @type {(keys: import("./page.js").Reading, afresh: boolean) => Promise<void>} */
  showLesson = async () => {};

  /**
   * @param {import("./page.js").MainModule} module
   * @param {import("./page.js").Page} page
   * @param {() => void} onChange
   */
  constructor(module, page, onChange) {
    this.#module = module;
    this.#page = page;
    this.#onChange = onChange;
    page.translate(phrases());
    languageButton.addEventListener("click", () => {
      const lang = language() === "ja" ? "en" : "ja";
      remembered.set("lang", lang);
      this.change({ lang });
      this.follow(false, true);
    });
    projectorButton.addEventListener("click", () => {
      this.change({ projector: !this.keys.projector });
      this.follow();
    });
  }

  /** @returns {import("./page.js").Reading} */
  get keys() {
    return this.#module.reading(this.#page.app());
  }

  /** @returns {boolean} whether the link names a step that the lab does not show yet */
  get awaitsLesson() {
    return this.#unapplied > 0 && this.keys.lesson !== "";
  }

  /** @param {Partial<import("./page.js").Reading>} keys */
  change(keys) {
    orThrow(this.#module.setReading(this.#page.app(), { ...this.keys, ...keys }));
  }

  /**
   * @param {boolean} [afresh] whether a lesson's step is to set up the lab
   * @param {boolean} [even] if the keys have not changed
   * @returns {Promise<void>}
   */
  follow(afresh = false, even = afresh) {
    const keys = JSON.stringify(this.keys);
    if (keys === this.#followed && !even) return this.#work;
    this.#followed = keys;
    this.#unapplied += 1;
    return (this.#work = this.#work.then(() => this.#apply(afresh)));
  }

  /** @param {boolean} afresh */
  async #apply(afresh) {
    let failure = "";
    try {
      const wanted = chosenLanguage(String(this.keys.lang));
      if (wanted !== language()) {
        await useLanguage(wanted);
        this.#page.translate(phrases());
      }
      await this.showLesson(this.keys, afresh);
    } catch (error) {
      failure =
        error instanceof TypeError
          ? tr("A file did not load. Check the connection, and try again.")
          : String(Object(error).message);
    }
    const other = language() === "ja" ? ["en", "English"] : ["ja", "日本語"];
    [languageButton.lang, languageButton.textContent] = other;
    projectorButton.ariaPressed = String(this.keys.projector);
    document.body.classList.toggle("projector", this.keys.projector);
    this.#unapplied -= 1;
    this.#onChange();
    if (failure) showMessage(failure);
  }
}
