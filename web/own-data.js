// The user's own data and experiment files: typed, pasted, chosen or dropped.
import { hideColumns, showColumns } from "./data-columns.js";
import {
  dataChoices,
  dataDialog,
  dataError,
  dataFile,
  dataForm,
  dataText,
  element,
  onClick,
} from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { tr } from "./language.js";

/** @typedef {{body: Blob, answers: string[]}} Data */

const answerMark = "\n#lslab ";

/** As lines of the text, the answers are kept wherever the data is. @param {Data} data */
const textOf = ({ body, answers }) => new Blob([body, ...answers.map((a) => answerMark + a)]);

/** @param {string} text @returns {Data} */
function dataOf(text) {
  const parts = text.split(answerMark);
  const answers = [];
  while (parts.length > 1 && !parts[parts.length - 1].trimEnd().includes("\n"))
    answers.unshift(String(parts.pop()).trimEnd());
  return { body: new Blob([parts.join(answerMark)]), answers };
}

/** @param {string} text @param {HTMLElement[]} choices */
function show(text, choices) {
  dataError.textContent = text;
  dataChoices.replaceChildren(...choices);
  dataChoices.hidden = choices.length === 0;
}

export class OwnData {
  #module;
  #page;
  #onChange;
  /** @type {Data | undefined} whose columns the dialog shows */
  #pending;

  /**
   * @param {import("./page.js").MainModule} module
   * @param {import("./page.js").Page} page
   * @param {() => void} onChange
   * @param {(file: File) => void} openLessons
   */
  constructor(module, page, onChange, openLessons) {
    this.#module = module;
    this.#page = page;
    this.#onChange = onChange;

    dataForm.addEventListener("submit", (event) => {
      if (event.submitter?.id !== "data-fit") return;
      event.preventDefault();
      this.#take(this.#pending ?? dataOf(dataText.value));
    });
    dataFile.addEventListener("change", async () => {
      if (dataFile.files?.length) await this.open(...dataFile.files);
      dataFile.value = ""; // so that the same file, mended, can be chosen again
    });
    onClick("#data-back", () => this.ask(false));

    addEventListener("paste", (event) => {
      const typing =
        document.querySelector("dialog[open]") ||
        event.target instanceof HTMLInputElement ||
        event.target instanceof HTMLTextAreaElement;
      const text = event.clipboardData?.getData("text/plain");
      if (!typing && text && page.takesData()) this.open(new Blob([text]));
    });

    /** @param {DragEvent} event */
    const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      if (files.length > 1 && files.some(({ name }) => /\.(html?|json)$/i.test(name)))
        this.#complain(tr("Only files of data can be opened together."));
      else if (/\.html?$/i.test(files[0].name)) openLessons(files[0]);
      else this.open(...files);
    });
  }

  /** Opens the dialog. @param {boolean} aboutColumns of the data that is loaded */
  async ask(aboutColumns) {
    show("", []);
    hideColumns();
    this.#pending = undefined;
    if (aboutColumns) await this.#preview(dataOf(this.#module.ownData(this.#page.app())));
    if (!dataDialog.open) dataDialog.showModal();
  }

  /**
   * Opens an experiment's file, or files of data.
   * @param {(Blob | File)[]} files
   * @returns {Promise<boolean>} whether it could
   */
  open(...files) {
    const [first] = files;
    const nameOf = (/** @type {Blob} */ file) => (file instanceof File ? file.name : "");
    if (nameOf(first).toLowerCase().endsWith(".json"))
      return this.#take({ body: first, answers: [] }, true);
    const parts = files
      .sort((one, other) => (nameOf(one) < nameOf(other) ? -1 : 1))
      .flatMap((file) => [this.#module.fileHeading(nameOf(file)), file]);
    return this.#take({ body: files.length > 1 ? new Blob(parts) : first, answers: [] });
  }

  /**
   * As bytes, so that the page refuses what the command line does. One more shows that it is too large.
   * @param {Data} data
   * @param {number} largest
   */
  #bytesOf = (data, largest = this.#module.largestData) =>
    textOf(data)
      .slice(0, largest + 1)
      .arrayBuffer();

  /** @param {string} text @returns {false} */
  #complain(text) {
    const full = tr("{} Nothing has been changed.", text);
    if (dataDialog.open) show(full, []);
    else showMessage(full);
    return false;
  }

  /** @param {Data} data */
  async #preview(data) {
    const preview = this.#module.previewData(this.#page.app(), await this.#bytesOf(data));
    if (preview instanceof Error) return void this.#complain(preview.message);
    this.#pending = data;
    showColumns(preview, data.answers, (answers) => {
      show("", []);
      this.#preview({ body: data.body, answers });
    });
  }

  /** @param {import("./api/types.js").Question} question @param {Data} data */
  async #askAbout({ message, choices }, data) {
    /** @param {string} answer */
    const give = (answer) => this.#take({ body: data.body, answers: [...data.answers, answer] });
    const controls = choices.flatMap(({ label, answer }) => {
      const button = element("button", { type: "button", onclick: () => give(answer) }, label);
      if (!answer.endsWith("=")) return [button];
      const field = element("input", { type: "text", ariaLabel: label, placeholder: "8,2,1,4" });
      button.onclick = () => give(answer + field.value);
      field.onkeydown = (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        button.click();
      };
      return /** @type {HTMLElement[]} */ ([field, button]);
    });
    hideMessage();
    await this.#preview(data);
    // The menus offer each column, so of a long row of buttons only those for several are kept.
    const kept = controls.filter((_, i) => choices.length <= 6 || choices[i].answer.endsWith("*"));
    show(message, kept);
    if (!dataDialog.open) dataDialog.showModal();
    kept[0]?.focus();
  }

  /** @param {Data} data @param {boolean} [isExperiment] @returns {Promise<boolean>} */
  async #take(data, isExperiment) {
    try {
      const outcome = isExperiment
        ? this.#page.app().openFile(await this.#bytesOf(data, this.#module.largestFile))
        : this.#page.importData(await this.#bytesOf(data));
      if (outcome?.choices) return await this.#askAbout(outcome, data).then(() => false);
      if (outcome instanceof Error) return this.#complain(outcome.message);
    } catch (cause) {
      return this.#complain(tr("The file could not be read ({}).", cause));
    }
    hideMessage();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#onChange();
    return true;
  }
}
