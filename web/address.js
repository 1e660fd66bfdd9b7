// Keeps the address bar and the experiment the same.
import { copyButton } from "./elements.js";
import { hideMessage, showMessage } from "./message.js";
import { showTabs } from "./tabs.js";
import { closeEntry } from "./text-entry.js";

export class Address {
  #page;
  #recorded = "";

  /** @param {import("./page.js").Page} page @param {() => void} onOpen */
  constructor(page, onOpen) {
    this.#page = page;
    this.#open("The default experiment is shown instead.");
    addEventListener("hashchange", () => {
      closeEntry();
      this.#open("The experiment has not changed.");
      onOpen();
    });
    copyButton.addEventListener("click", () => this.#copy());
  }

  /** Adds a step to the browser's history if the experiment has changed. */
  record() {
    const link = this.#page.link();
    if (link === this.#recorded) return;
    this.#recorded = link;
    history.pushState(null, "", link);
    showTabs(this.#page);
    hideMessage();
  }

  /** @param {string} instead what happens if the link is bad */
  #open(instead) {
    const outcome = this.#page.open(location.hash);
    this.#recorded = this.#page.link();
    showTabs(this.#page);
    // A bad link stays in the address bar until the next edit, so that it can be mended there.
    if (outcome instanceof Error) return showMessage(`${outcome.message} ${instead}`);
    history.replaceState(null, "", this.#recorded);
    hideMessage();
  }

  async #copy() {
    const address = new URL(this.#page.link(), location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      copyButton.textContent = "Copied";
      setTimeout(() => (copyButton.textContent = "Copy link"), 1500);
    } catch {
      showMessage(`The browser would not copy the link. Here it is: ${address}`);
    }
  }
}
