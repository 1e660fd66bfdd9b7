/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

export const canvas = find("#lab", HTMLCanvasElement);
export const entry = find("#entry", HTMLInputElement);
export const notice = find("#notice", HTMLElement);
export const copyButton = find("#copy", HTMLButtonElement);
export const message = find("#message", HTMLElement);
export const messageText = find("#message p", HTMLElement);
export const dismissButton = find("#message button", HTMLButtonElement);
export const subtitle = find("header p", HTMLElement);
export const tabs = [...find("nav", HTMLElement).querySelectorAll("a")];
export const dataDialog = find("#data", HTMLDialogElement);
export const dataForm = find("#data form", HTMLFormElement);
export const dataText = find("#data textarea", HTMLTextAreaElement);
export const dataFile = find("#data input", HTMLInputElement);
export const dataError = find("#data [role=alert]", HTMLElement);
