// The Share dialog: a link, its QR code, and a frame for another page.
import { renderSVG } from "uqr";
import { orThrow } from "./api/errors.js";
import { copyOnClick, unfinishedFormula } from "./clipboard.js";
import { element, find } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { tr } from "./language.js";
import { listenForSetting } from "./teaching/challenge.js";
import { ownFile } from "./teaching/lesson-file.js";

const dialog = find("#share", HTMLDialogElement);
const title = find("#share-title", HTMLInputElement);
const moment = find("#share-moment", HTMLInputElement);
const digest = find("#share-digest", HTMLInputElement);
const link = find("#share-link", HTMLTextAreaElement);
const snippet = find("#share-embed", HTMLTextAreaElement);
const code = find("#qr", HTMLButtonElement);
const picture = find("#qr img", HTMLImageElement);
const note = find("#share-note", HTMLElement);
const panels = find("#share-panels", HTMLElement);

const longestInCode = 2953; // bytes, in the largest QR code

/** @param {{name: string, title: string, hidden: boolean, locked: boolean}} panel @returns {HTMLLabelElement} */
function panelChoice({ name, title, hidden, locked }) {
  const select = element("select", { name });
  select.append(new Option(tr("Shown"), ""), new Option(tr("Locked"), "lock", false, locked));
  select.append(new Option(tr("Hidden"), "hide", false, hidden));
  const label = document.createElement("label");
  label.append(title, select);
  return label;
}

/** @param {string} choice @returns {string} */
const panelsWith = (choice) =>
  [...panels.querySelectorAll("select")]
    .filter(({ value }) => value === choice)
    .map(({ name }) => name)
    .join();

/** @param {string} address @returns {string} */
function frameFor(address) {
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    src: address,
    title: title.value || "LS Lab",
    width: "100%",
    height: 720,
  });
  frame.style.border = "0"; // the content policy forbids setting the attribute
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("allow", "clipboard-write");
  return frame.outerHTML;
}

/** @param {import("./page.js").App} app @param {string} address @returns {string[]} */
function cautions(app, address) {
  const local = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return [
    unfinishedFormula(),
    local && tr("This address works on this computer only. To share it, publish the site."),
    digest.checked &&
      !address.includes("&digest=") &&
      tr("The digest is added when the runs are in."),
    app.hasOwnWork() && tr("Your own data or game are not in the link. A saved file holds them."),
    address.includes(`&course=${ownFile}`) &&
      tr("The lessons are from your file, which no link holds. Send the file too."),
    address.length > longestInCode && tr("The link is too long for a QR code."),
  ].filter((text) => typeof text === "string");
}

/** @param {import("./page.js").App} app */
function fill(app) {
  /** @param {boolean} embed @returns {string} */
  const address = (embed) => {
    const keys = app.shareLink(
      moment.checked,
      digest.checked,
      embed,
      panelsWith("hide"),
      panelsWith("lock"),
    );
    // The number of workers suits this computer only.
    return Object.assign(new URL(location.href), { search: "", hash: orThrow(keys) }).href;
  };
  link.value = address(false);
  snippet.value = frameFor(address(true));
  note.textContent = cautions(app, link.value).join(" ");
  code.hidden = link.value.length > longestInCode;
  if (code.hidden) return;
  picture.src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link.value, { border: 4 }))}`;
}

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {() => void} onChange
 * @returns {() => void} to call when results have come in
 */
export function listenForSharing(module, page, onChange) {
  const app = page.app();
  let wasPlaying = false;
  const offerChallenge = listenForSetting(module, app, () => {
    // Students start at the beginning, and change the numbers.
    moment.checked = digest.checked = false;
    fill(app);
    onChange();
    find("#share-copy", HTMLButtonElement).focus();
  });
  find("#share-open", HTMLButtonElement).addEventListener("click", () => {
    wasPlaying = app.setPlaying(false); // the moment must not pass while a title is typed
    find("#share-moment + span", HTMLElement).textContent = tr(
      "Open the stage where it is now: {}",
      app.moment(),
    );
    title.value = app.banner().title;
    moment.disabled = !app.moment();
    digest.disabled = !app.showsBatch();
    moment.checked = !moment.disabled;
    digest.checked = !digest.disabled;
    panels.replaceChildren(...app.panels().map(panelChoice));
    offerChallenge();
    fill(app);
    dialog.showModal();
  });
  dialog.addEventListener("input", () => {
    const outcome = app.setTitle(title.value);
    if (outcome instanceof Error) return showMessage(outcome.message);
    hideMessage();
    fill(app);
  });
  dialog.addEventListener("close", () => {
    app.setPlaying(wasPlaying);
    onChange();
  });
  code.addEventListener("click", () => dialog.classList.toggle("projecting"));
  dialog.addEventListener("close", () => dialog.classList.remove("projecting"));
  copyOnClick(find("#share-copy", HTMLButtonElement), () => link.value);
  copyOnClick(find("#embed-copy", HTMLButtonElement), () => snippet.value);

  let wasDone = false;
  return () => {
    if (dialog.open && page.done() && !wasDone) fill(app);
    wasDone = page.done();
  };
}
