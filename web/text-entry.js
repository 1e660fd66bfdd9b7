// A real text field, laid over a value in the canvas, so that typing, pasting and the phone's
// keyboard all work as they do anywhere else.
import { canvas, entry } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { typedIn } from "./typing.js";

const leastWidth = 76;

/** @param {import("./mirror.js").Entry} field */
export function editText({ area: [left, top, width, height], name, value, keyboard }) {
  const shown = Math.max(width, leastWidth);
  Object.assign(entry.style, {
    left: `${Math.max(0, left + width - shown)}px`,
    top: `${top}px`,
    width: `${shown}px`,
    height: `${height}px`,
  });
  entry.ariaLabel = name;
  entry.defaultValue = entry.value = value;
  entry.inputMode = keyboard;
  entry.hidden = false;
  entry.focus();
  entry.select();
}

export function closeEntry() {
  const hadFocus = document.activeElement === entry;
  entry.hidden = true;
  if (hadFocus) canvas.focus({ preventScroll: true });
}

/** @param {(text: string) => unknown} commit returns an Error to refuse the text */
export function listenForText(commit) {
  /** @returns {boolean} */
  function accept() {
    if (entry.hidden) return true;
    const outcome = entry.value === entry.defaultValue ? undefined : commit(typedIn(entry));
    if (outcome instanceof Error) showMessage(outcome.message);
    else hideMessage();
    return !(outcome instanceof Error);
  }
  entry.addEventListener("keydown", (event) => {
    // Safari ends a composition just before the key that ends it, which then has the code 229.
    if (event.isComposing || event.keyCode === 229) return;
    // Refused text stays in the field, to be mended.
    if (event.key === "Escape" || (event.key === "Enter" && accept())) closeEntry();
  });
  entry.addEventListener("blur", () => {
    accept();
    entry.hidden = true;
  });
  // The field would not follow its value.
  canvas.addEventListener("wheel", () => entry.blur(), { passive: true });
}
