// What an input method or a phone's keyboard gives for a number.

/** @param {string} text @returns {string} with full-width letters, digits and dashes made plain */
export const halfWidth = (text) => text.normalize("NFKC").replace(/[ー−‐-―]/g, "-");

/** @param {HTMLInputElement} field @returns {string} */
export function typedIn(field) {
  const text = halfWidth(field.value).replaceAll("。", ".").replaceAll("、", ",");
  // Some countries' number pads have a comma and no point. "1,000" stays, to be refused.
  const hasDecimalComma = /^\d*,\d+$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text);
  return field.inputMode === "decimal" && hasDecimalComma ? text.replace(",", ".") : text;
}
