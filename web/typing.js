// What an input method, a phone's keyboard or a foreign layout gives for a number or a key.

/** @param {string} text @returns {string} with full-width letters, digits and dashes made plain */
export const halfWidth = (text) => text.normalize("NFKC").replace(/[ー−‐-―]/g, "-");

/** @param {HTMLInputElement} field @param {string} keyboard an input mode, or "signed" */
export function setKeyboard(field, keyboard) {
  field.dataset.keyboard = keyboard;
  field.inputMode = keyboard === "signed" ? "text" : keyboard; // an iPhone's number pad has no minus
}

/** @param {HTMLInputElement} field @returns {string} */
export function typedIn(field) {
  const text = halfWidth(field.value).replaceAll("。", ".").replaceAll("、", ",");
  const takesFractions = ["decimal", "signed"].includes(field.dataset.keyboard ?? "");
  // Some countries' number pads have a comma and no point. "1,000" stays, to be refused.
  const hasDecimalComma = /^-?\d*,\d+$/.test(text) && !/^-?[1-9]\d{0,2},\d{3}$/.test(text);
  return takesFractions && hasDecimalComma ? text.replace(",", ".") : text;
}

/**
 * Where a layout has no Latin letter or digit on a key, the key's place names it.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export const keyName = ({ key, code }) =>
  /^[a-z\d]$/i.test(key) ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
