// Passes the pointer and the lab's few keys to ImGui. All other input stays with the browser.
import { canvas, entry } from "./elements.js";
import { onCanvas } from "./display.js";
import { keyName } from "./typing.js";

const nowhere = -1e6;
const mostFramesInTap = 4;

/** @param {string} key @returns {number | undefined} how far down the page it scrolls */
function scrollFor(key) {
  const [line, screen, all] = [40, 0.85 * canvas.clientHeight, 1e5];
  /** @type {Record<string, number>} */
  const distances = {
    ArrowDown: line,
    ArrowUp: -line,
    PageDown: screen,
    PageUp: -screen,
    End: all,
    Home: -all,
  };
  return distances[key];
}

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {import("./frames.js").Frames} frames
 * @returns {{held: boolean}} whether the pointer is down
 */
export function listenForInput(module, page, frames) {
  const pointer = { held: false };

  /** @param {PointerEvent} event */
  function move(event) {
    module.movePointer(...onCanvas(event), event.pointerType === "touch");
    frames.request();
  }

  /** @param {boolean} down */
  function press(down) {
    pointer.held = down;
    module.pressPointer(down);
  }

  /** @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave"} type @param {(event: PointerEvent) => void} listener */
  const onPointer = (type, listener) =>
    canvas.addEventListener(type, (event) => event.isPrimary && listener(event));

  onPointer("pointermove", move);
  onPointer("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    canvas.classList.add("pointed");
    move(event);
    press(true);
  });
  onPointer("pointerup", (event) => {
    move(event);
    press(false);
  });
  // A phone opens its keyboard, or copies, only within the tap itself.
  canvas.addEventListener("click", () => {
    for (let left = mostFramesInTap; left > 0 && module.hasQueuedInput(); --left) frames.draw();
  });
  // The browser took the gesture over, so it must not end as a click on the control beneath.
  onPointer("pointercancel", () => {
    module.abandonPointer();
    pointer.held = false;
    frames.request();
  });
  onPointer("pointerleave", (event) => {
    if (event.pointerType !== "touch") module.movePointer(nowhere, nowhere, false);
    frames.request();
  });
  // A long press on a driving button must not open a menu.
  canvas.addEventListener("contextmenu", (event) => pointer.held && event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // page zoom
      // Only what the lab has no room for scrolls the page round it.
      if (page.canScroll(event.deltaY > 0)) event.preventDefault();
      module.scroll(event.deltaY);
      frames.request();
    },
    { passive: false },
  );

  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key === "Tab" && target !== entry) canvas.classList.remove("pointed");
    const onMirror =
      target instanceof HTMLButtonElement && target.dataset.control && event.key !== " ";
    const ours = target === canvas || target === document.body || onMirror;
    if (!ours || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && event.key === " ") return event.preventDefault();
    if (!page.key(keyName(event), true)) {
      const distance = scrollFor(event.key);
      if (!distance || !page.canScroll(distance > 0)) return;
      page.scrollPage(distance);
    }
    event.preventDefault();
    frames.request();
  });
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.addEventListener("close", () => {
      // The keyboard keeps its place. For a mouse, Space must play again, and not reopen the dialog.
      if (!document.activeElement?.matches(":focus-visible, #step-title"))
        canvas.focus({ preventScroll: true });
    });
  /** @param {string} key */
  const release = (key) => page.key(key, false) && frames.request();
  addEventListener("keyup", (event) => release(keyName(event)));
  addEventListener("blur", () => ["ArrowLeft", "ArrowRight"].forEach(release));
  return pointer;
}
