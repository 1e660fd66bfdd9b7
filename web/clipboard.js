import { showMessage } from "./message.js";

/** @param {HTMLButtonElement} button @param {() => string} text */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      showMessage(`The browser would not copy it. Here it is: ${text()}`);
    }
  });
}
