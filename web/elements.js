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
