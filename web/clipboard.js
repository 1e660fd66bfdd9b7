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

/** @param {HTMLButtonElement} button @param {() => string} text */
export function copyOnClick(button, text) {
  const label = [...button.childNodes];
  button.addEventListener("click", async () => {
    if (!(await copy(text()))) return;
    button.textContent = tr("Copied");
    setTimeout(() => button.replaceChildren(...label), 1500);
  });
}
