// The one place where the page tells the user that something went wrong.
import { dismissButton, message, messageText } from "./elements.js";

/** @param {string} text */
export function showMessage(text) {
  messageText.textContent = text;
  // Behind a dialog it could be neither read nor dismissed.
  (document.querySelector("dialog[open]") ?? document.body).append(message);
  message.hidden = false;
}

export function hideMessage() {
  message.hidden = true;
}

dismissButton.addEventListener("click", hideMessage);
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => dialog.contains(message) && hideMessage());
}
