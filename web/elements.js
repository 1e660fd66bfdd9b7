/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Setting the same text again would have a screen reader say it again.
 * @param {Element} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** The focus does not vanish with the part. @param {HTMLElement} part @param {boolean} shown */
export function setShown(part, shown) {
  if (!shown && part.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  part.hidden = !shown;
}

/** @param {string} selector @param {() => unknown} listener */
export const onClick = (selector, listener) =>
  find(selector, HTMLElement).addEventListener("click", listener);

/** @param {HTMLInputElement} chooser @param {(file: File) => Promise<unknown>} open */
export function onFileChosen(chooser, open) {
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await open(chooser.files[0]);
    chooser.value = ""; // so that the same file, mended, can be chosen again
  });
}

export const canvas = find("#lab", HTMLCanvasElement);
export const entry = find("#entry", HTMLInputElement);
export const notice = find("#notice", HTMLElement);
export const copyButton = find("#copy", HTMLButtonElement);
export const message = find("#message", HTMLElement);
export const messageText = find("#message p", HTMLElement);
export const dismissButton = find("#message button", HTMLButtonElement);
export const subtitle = find("header > p", HTMLElement);
export const header = find("header", HTMLElement);
export const nav = find("nav", HTMLElement);
export const banner = find("#banner", HTMLElement);
export const bannerTitle = find("#banner h2", HTMLElement);

export const verdict = find("#verdict", HTMLElement);
export const fullPageLink = find("#banner a", HTMLAnchorElement);
export const dataDialog = find("#data", HTMLDialogElement);
export const dataForm = find("#data form", HTMLFormElement);
export const dataText = find("#data textarea", HTMLTextAreaElement);
export const dataFile = find("#data input[type=file]", HTMLInputElement);
export const dataChoices = find("#data-choices", HTMLElement);
export const dataError = find("#data [role=alert]", HTMLElement);
