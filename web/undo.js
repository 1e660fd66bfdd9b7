// Undo and Redo, and the sandbox's Keep and Undo.
import { find, setShown } from "./elements.js";
import { showMessage } from "./message.js";
import { closeEntry } from "./text-entry.js";
import { keyName } from "./typing.js";

const undo = find("#undo", HTMLButtonElement);
const redo = find("#redo", HTMLButtonElement);
const sandbox = find("#sandbox", HTMLElement);
const keep = find("#sandbox-keep", HTMLButtonElement);
const discard = find("#sandbox-undo", HTMLButtonElement);

/** @param {KeyboardEvent} event @returns {string | undefined} */
function actionOf(event) {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const inText = target instanceof Element && target.matches("textarea, [type=text]");
  if (!(ctrlKey || metaKey) || altKey || inText || document.querySelector("dialog[open]")) return;
  const key = keyName(event).toLowerCase();
  if (key === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").App} app
 * @param {() => void} onChange
 * @returns {() => void} to call when what has changed so far is one step
 */
export function listenForUndo(module, app, onChange) {
  /** @param {string} action */
  function act(action) {
    closeEntry();
    const outcome = module.act(app, action);
    onChange();
    if (outcome instanceof Error) showMessage(outcome.message);
  }
  for (const [action, button] of Object.entries({ undo, redo, keep, discard }))
    button.addEventListener("click", () => act(action));
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    act(action);
  });

  return () => {
    const { canUndo, canRedo, sandboxed, canKeep } = module.noteStep(app);
    // A button that was really disabled would drop the focus.
    undo.ariaDisabled = String(!canUndo);
    redo.ariaDisabled = String(!canRedo);
    setShown(sandbox, sandboxed);
    keep.hidden = !canKeep;
  };
}
