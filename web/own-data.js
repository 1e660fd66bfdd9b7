// The user's own ratings and experiment files: typed, pasted, chosen or dropped.
import {
  dataChoices,
  dataDialog,
  dataError,
  dataFile,
  dataForm,
  dataText,
  onFileChosen,
} from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { tr } from "./language.js";

export function askForData() {
  show("", []);
  dataDialog.showModal();
}

/** @param {string} text @param {HTMLButtonElement[]} choices */
function show(text, choices) {
  dataError.textContent = text;
  dataChoices.replaceChildren(...choices);
  dataChoices.hidden = choices.length === 0;
}

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 
 * @param {() => void} onChange
 * @param {(file: File) => void} openLessons
 * @returns {(file: File) => Promise<boolean>} opens either sort of file, and says whether it could
 */
export function listenForData(module, page, onChange, openLessons) {
  /** @param {string} text @returns {false} */
  function complain(text) {
    const full = tr("{} Nothing has been changed.", text);
    if (dataDialog.open) show(full, []);
    else showMessage(full);
    return false;
  }

  /** @param {import("./api/types.js").Question} question @param {Blob} blob @returns {false} */
  function ask({ message, choices }, blob) {
    const buttons = choices.map(({ label, answer }) =>
      Object.assign(document.createElement("button"), {
        type: "button",
        textContent: label,
        // As a line of the text, the answer is kept wherever the ratings are.
        onclick: () => take(new Blob([blob, `\n#lslab ${answer}`])),
      }),
    );
    hideMessage();
    show(message, buttons);
    if (!dataDialog.open) dataDialog.showModal();
    buttons[0].focus();
    return false;
  }

  /** @param {Blob} blob @returns {Promise<boolean>} */
  async function take(blob) {
    const isExperiment = blob instanceof File && blob.name.toLowerCase().endsWith(".json");
    try {
      // As bytes, so that the page refuses what the command line does. One more shows that it is too large.
      const bytes = await blob.slice(0, module.largestFile + 1).arrayBuffer();
      const outcome = isExperiment ? page.app().openFile(bytes) : page.importData(bytes);
      if (outcome?.choices) return ask(outcome, blob);
      if (outcome instanceof Error) return complain(outcome.message);
    } catch (cause) {
      return complain(tr("The file could not be read ({}).", cause));
    }
    hideMessage();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    onChange();
    return true;
  }

  dataForm.addEventListener("submit", (event) => {
    if (event.submitter?.id !== "data-fit") return;
    event.preventDefault();
    take(new Blob([dataText.value]));
  });

  onFileChosen(dataFile, take);

  addEventListener("paste", (event) => {
    const typing =
      document.querySelector("dialog[open]") ||
      (event.target instanceof Element && event.target.matches("input, textarea"));
    const text = event.clipboardData?.getData("text/plain");
    if (!typing && text && page.takesData()) take(new Blob([text]));
  });

  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (files.length > 1) complain(tr("Drop one file at a time."));
    else if (/\.html?$/i.test(files[0].name)) openLessons(files[0]);
    else take(files[0]);
  });
  return take;
}
