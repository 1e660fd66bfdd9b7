// A parameter or a setting of the typed agent, beside its formula.
import { element } from "../elements.js";
import { tr } from "../language.js";
import { setKeyboard, typedIn } from "../typing.js";

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {string} value
 * @property {string[]} words
 * @property {number[]} ends of its slider; none if it takes only words
 * @property {boolean} logarithmic
 */

const stops = 200;

/**
 * @param {Setting} setting
 * @param {(text: string) => void} set
 * @returns {{row: HTMLElement, show: (value: string) => void}}
 */
export function dial({ key, label, help, words, ends, logarithmic }, set) {
  const id = `dial-${key}`;
  const row = element(
    "div",
    { className: "dial", title: help },
    element("label", { htmlFor: id }, label),
  );
  if (ends.length === 0) {
    const menu = element(
      "select",
      { id, onchange: () => set(menu.value) },
      ...words.map((word) => new Option(tr(word), word)),
    );
    row.append(menu);
    return { row, show: (value) => void (menu.value = value) };
  }

  const [warp, unwarp] = logarithmic ? [Math.log, Math.exp] : [Number, Number];
  let [low, high] = ends.map(warp);
  const box = element("input", {
    id,
    type: "text",
    autocomplete: "off",
    onchange: () => set(typedIn(box)),
  });
  setKeyboard(box, "signed");
  const slider = element("input", { type: "range", max: String(stops), ariaLabel: label });
  slider.addEventListener("input", () => {
    const at = (/** @type {number} */ stop) => unwarp(low + ((high - low) * stop) / stops);
    const number = at(slider.valueAsNumber);
    const decimals = -Math.floor(Math.log10(at(slider.valueAsNumber + 1) - number) + 1e-6);
    set(number.toFixed(Math.max(decimals, 0)));
  });
  row.append(slider, box);
  if (words.length > 0) {
    row.append(
      element(
        "datalist",
        { id: `${id}-words` },
        ...words.map((word) => new Option(tr(word), word)),
      ),
    );
    box.setAttribute("list", `${id}-words`);
  }

  let shown = "";
  return {
    row,
    show(value) {
      if (value === shown) return;
      box.value = slider.ariaValueText = shown = value;
      // The slider grows to hold a number that is typed beyond its end.
      const place = warp(Number(value));
      if (Number.isFinite(place)) [low, high] = [Math.min(low, place), Math.max(high, place)];
      if (document.activeElement !== slider)
        slider.valueAsNumber =
          (stops * ((Number.isFinite(place) ? place : low) - low)) / (high - low);
    },
  };
}
