import { tr } from "./language.js";
import { showMessage } from "./message.js";

/** @param {string} text @returns {Promise<boolean>} */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showMessage(tr("The browser would not copy it. Here it is: {}", text));
    return false;
  }
}

/** @returns {string | false} a caution, while the editor shows another formula than the link has */
export const unfinishedFormula = () =>
  Boolean(document.querySelector("#editor:not([hidden]) [aria-invalid]")) &&
  tr("The formula has a mistake, so the link does not hold it yet. Mend it first.");

/** @param {HTMLButtonElement} button @param {() => string} text a link; it may throw its reason not to */
export function copyOnClick(button, text) {
  const label = [...button.childNodes];
  button.addEventListener("click", async () => {
    try {
      const caution = unfinishedFormula();
      if (caution) return showMessage(caution);
      if (!(await copy(text()))) return;
    } catch (error) {
      return showMessage(Object(error).message);
    }
    button.textContent = tr("Copied");
    setTimeout(() => button.replaceChildren(...label), 1500);
  });
}
