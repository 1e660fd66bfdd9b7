// A real text field, laid over a value in the canvas, so that typing, pasting and the phone's
// keyboard all work as they do anywhere else.
import { isInSight } from "./display.js";
import { canvas, entry } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { setKeyboard, typedIn } from "./typing.js";

const leastWidth = 76;
let typed = false; // the value beneath may have moved on, so the same text is a change too

/** @param {import("./mirror.js").Entry} field */
export function editText({ area: [left, top, width, height], id, name, value, keyboard }) {
  const shown = Math.max(width, leastWidth);
  Object.assign(entry.style, {
    left: `${Math.max(0, left + width - shown)}px`,
    top: `${top}px`,
    width: `${shown}px`,
    height: `${height}px`,
  });
  entry.ariaLabel = name;
  entry.value = value;
  entry.dataset.id = id;
  setKeyboard(entry, keyboard);
  typed = false;
  entry.hidden = false;
  entry.focus();
  entry.select();
}

export function closeEntry() {
  const hadFocus = document.activeElement === entry;
  entry.hidden = true;
  if (hadFocus) canvas.focus({ preventScroll: true });
}

/**
 * @param {import("./page.js").Page} page
 * @param {import("./frames.js").Frames} frames
 * @param {import("./mirror.js").Mirror} mirror
 * @param {() => void} onChange
 */
export function listenForText(page, frames, mirror, onChange) {
  /** @returns {boolean} */
  function accept() {
    if (entry.hidden || !typed) return true;
    const outcome = page.commitText(typedIn(entry));
    onChange();
    if (outcome instanceof Error) showMessage(outcome.message);
    else hideMessage();
    return !(outcome instanceof Error);
  }

  /** As in a spreadsheet. @param {number} by */
  function moveToNextBox(by) {
    const { id = "" } = entry.dataset;
    closeEntry();
    frames.draw(true);
    /** @type {import("./mirror.js").Entry[]} */
    const entries = page.outline(false);
    const boxes = entries.filter(({ role, locked }) => role === "textbox" && !locked);
    const next = boxes[boxes.findIndex((box) => box.id === id) + by];
    // The mirror's own box scrolls into sight.
    if (!next || !isInSight(next.area)) return mirror.control(next?.id ?? id)?.focus();
    page.startTyping(next.id);
    frames.draw();
  }

  entry.addEventListener("input", () => (typed = true));
  entry.addEventListener("keydown", (event) => {
    // Safari ends a composition just before the key that ends it, which then has the code 229.
    if (event.isComposing || event.keyCode === 229) return;
    // Refused text stays in the field, to be mended.
    if (event.key === "Escape" || (event.key === "Enter" && accept())) closeEntry();
    if (event.key !== "Tab") return;
    event.preventDefault();
    if (accept()) moveToNextBox(event.shiftKey ? -1 : 1);
  });
  entry.addEventListener("blur", () => {
    accept();
    entry.hidden = true;
  });
  // The field would not follow its value.
  canvas.addEventListener("wheel", () => entry.blur(), { passive: true });
}
