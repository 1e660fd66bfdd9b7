// The Files dialog: saves and opens experiments, and exports what the page shows.
import { orThrow } from "./api/errors.js";
import { element, find, onClick, onFileChosen } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { toGif, toPng } from "./pictures.js";
import { tr } from "./language.js";

const dialog = find("#files", HTMLDialogElement);
const list = find("#exports", HTMLElement);
const chooser = find("#files input", HTMLInputElement);

/** @type {Record<string, string>} */
const mediaTypes = { svg: "image/svg+xml", csv: "text/csv", json: "application/json" };

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {(button: HTMLButtonElement) => Blob | Promise<Blob>} make
 * @param {string} lab
 * @returns {HTMLButtonElement}
 */
function saveButton(name, make, lab) {
  const label = name.replace(/.*\./, "").toUpperCase();
  const button = element("button", {
    type: "button",
    className: "quiet",
    textContent: label,
    name,
  });
  button.addEventListener("click", async () => {
    if (button.ariaBusy) return;
    hideMessage();
    button.ariaBusy = "true"; // if it were disabled, it would drop the focus
    try {
      download(`lslab-${lab}-${name}`, await make(button));
    } catch (error) {
      showMessage(error instanceof Error ? error.message : String(error));
    }
    Object.assign(button, { ariaBusy: null, textContent: label });
  });
  return button;
}

/** @param {string} description @param {HTMLButtonElement[]} buttons @returns {HTMLLIElement} */
function row(description, buttons) {
  const item = element("li", {}, element("span", {}, description), ...buttons);
  for (const button of buttons) button.ariaLabel = tr("{}, as {}", description, button.textContent);
  return item;
}

/** @param {import("./page.js").Page} page */
function fill(page) {
  const app = page.app();
  /** @type {{file: string, description: string, hasFilm: boolean}[]} */
  const exports = app.exports();
  const rows = exports.map(({ file, description, hasFilm }) => {
    const [stem, ending] = file.split(".");
    const text = () => orThrow(app.makeExport(file));
    const buttons = [
      saveButton(file, () => new Blob([text()], { type: mediaTypes[ending] }), page.lab()),
    ];
    if (ending === "svg") buttons.push(saveButton(`${stem}.png`, () => toPng(text()), page.lab()));
    if (hasFilm) {
      /** @param {HTMLButtonElement} button */
      const film = (button) =>
        toGif(
          orThrow(app.makeFilm()),
          (share) => (button.textContent = `${Math.round(100 * share)}%`),
        );
      buttons.unshift(saveButton("episode.gif", film, page.lab()));
    }
    return row(description, buttons);
  });
  list.replaceChildren(...rows);
}

/**
 * @param {import("./page.js").Page} page
 * @param {(file: File) => Promise<unknown>} open
 */
export function listenForFiles(page, open) {
  onClick("#files-open", () => {
    fill(page);
    dialog.showModal();
  });
  onClick("#files-choose", () => chooser.click());
  onFileChosen(chooser, open);
}
