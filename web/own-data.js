// The user's own ratings: typed or pasted in a dialog, pasted on the page, chosen or dropped.
import { canvas, dataDialog, dataError, dataFile, dataForm, dataText } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";

export function askForData() {
  dataError.textContent = "";
  dataDialog.showModal();
}

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {() => void} onChange
 */
export function listenForData(module, page, onChange) {
  /** @param {string} text */
  function complain(text) {
    const full = `${text} Nothing has been changed.`;
    if (dataDialog.open) dataError.textContent = full;
    else showMessage(full);
  }

  // As bytes, so that the page refuses what the command line does. One more shows that it is too large.
  /** @param {Blob} blob */
  async function take(blob) {
    try {
      const outcome = page.importData(await blob.slice(0, module.largestFile + 1).arrayBuffer());
      if (outcome instanceof Error) return complain(outcome.message);
    } catch (cause) {
      return complain(`The file could not be read (${cause}).`);
    }
    hideMessage();
    dataDialog.close();
    onChange();
  }

  dataForm.addEventListener("submit", (event) => {
    if (event.submitter?.id !== "data-fit") return;
    event.preventDefault();
    take(new Blob([dataText.value]));
  });
  dataDialog.addEventListener("close", () => canvas.focus());
  dataFile.addEventListener("change", () => {
    if (dataFile.files?.length) take(dataFile.files[0]);
    dataFile.value = ""; // so that the same file, mended, can be chosen again
  });

  addEventListener("paste", (event) => {
    const typing = dataDialog.open || event.target instanceof HTMLInputElement;
    const text = event.clipboardData?.getData("text/plain");
    if (!typing && text && page.lab() === "causal") take(new Blob([text]));
  });

  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (files.length > 1) complain("Drop one file at a time.");
    else take(files[0]);
  });
}
