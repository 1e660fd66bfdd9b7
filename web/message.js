// The one place where the page tells the user that something went wrong.
import { dismissButton, message, messageText } from "./elements.js";

/** @param {string} text */
export function showMessage(text) {
  messageText.textContent = text;
  message.hidden = false;
}

export function hideMessage() {
  message.hidden = true;
}

dismissButton.addEventListener("click", hideMessage);
