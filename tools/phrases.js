// Finds every phrase that the page can show, and checks the translations against them.
import fs from "node:fs";
import path from "node:path";
import { root } from "./paths.js";

/** @typedef {{text: string, place: string, certain: boolean, pasted: boolean}} Literal */

const cppToken =
  /\/\/.*|#include.*|R"(\w*)\(([^]*?)\)\1"|(?<!\w)'(?:\\.|[^'\\])'|((?:"(?:\\.|[^"\\\n])*"\s*)+)/g;
// A comment that starts so exempts the function after it or, on a file's first line, the file.
const englishFile = /^\/\/ English only[^]*/;
const englishFunction = /^\/\/ English only[^]*?^}/gm;
const bindings = /^EMSCRIPTEN_BINDINGS[^]*?^}/gm;
const notWords = /\b(?:sqrt|exp|ln|xy)\b|\{[^}]*\}|\\n/g;

/** @param {string} text @returns {boolean} whether it is for people, unlike a key or a formula */
function readsAsEnglish(text) {
  const words = text.replace(notWords, "1");
  return /^[A-Z]-?[a-z]/.test(words) || (/ /.test(words) && /[a-z]{2}/.test(words));
}

/** @param {string} folder @param {RegExp} wanted @returns {[name: string, source: string][]} */
const sources = (folder, wanted) =>
  fs
    .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
    .map((file) => path.posix.join(folder, ...file.split(path.sep)))
    .filter((file) => wanted.test(file))
    .sort()
    .map((file) => [file, fs.readFileSync(path.join(root, file), "utf8")]);

/** @param {string} place @param {string} source @returns {Literal[]} */
export function cppLiterals(place, source) {
  const code = source.replace(englishFile, "").replace(englishFunction, "").replace(bindings, "");
  return [...code.matchAll(cppToken)].flatMap(({ 0: whole, 2: raw, 3: quoted, index }) => {
    const parts = quoted?.match(/"(?:\\.|[^"\\])*"/g);
    const text = raw ?? parts?.map((part) => JSON.parse(part.replaceAll("\\x", "\\u00"))).join("");
    if (!text) return [];
    const before = code.slice(Math.max(0, index - 120), index).trimEnd();
    return {
      text,
      place,
      certain: /(?:\btr\(|\bcounted\([^;"]*,|\b(?:period|body) =)$/.test(before),
      pasted: /(?:fmt::format\(|\+=?)$/.test(before) || code[index + whole.length] === "+",
    };
  });
}

/** @param {string} place @param {string} source @returns {Literal[]} */
const scriptLiterals = (place, source) =>
  [...source.matchAll(/\btr\(\s*("(?:\\.|[^"\\])*")/g)].map(([, quoted]) => ({
    text: JSON.parse(quoted),
    place,
    certain: true,
    pasted: false,
  }));

/** @param {string} place @param {string} source @returns {Literal[]} as web/language.js finds them */
const pageLiterals = (place, source) =>
  [
    ...source
      .replace(/<(noscript|title)[^]*?<\/\1\s*>/g, "")
      .matchAll(/>([^<]+)<|(?:aria-label|alt|title|placeholder|data-about|data-keys)="([^"]+)"/g),
  ]
    .map(([, inner, attribute]) => (inner ?? attribute).replace(/\s+/g, " ").trim())
    .filter((text) => /[a-z]{2}/.test(text) && !text.includes("&#"))
    .map((text) => ({ text: text.replaceAll("&amp;", "&"), place, certain: true, pasted: false }));

/** @returns {Literal[]} */
export const allLiterals = () => [
  ...sources("src", /^src\/(?!platform\/(?:cli|engine)).*\.(?:cpp|h)$/).flatMap(([file, source]) =>
    cppLiterals(file, source),
  ),
  ...sources("web", /\.js$/).flatMap(([file, source]) => scriptLiterals(file, source)),
  ...sources("web", /^web\/index\.html$/).flatMap(([file, source]) => pageLiterals(file, source)),
];

/** @param {string} phrase @returns {string[]} each value's number and format, such as 1:.2f */
function slots(phrase) {
  const found = [...phrase.matchAll(/(?<!_)\{(\d*)(:[^}]*)?\}/g)];
  const mixed = new Set(found.map(([, number]) => number === "")).size > 1; // which fmt refuses
  return mixed ? ["mixed"] : found.map(([, number, format], i) => `${number || i}${format ?? ""}`);
}

/**
 * @param {Literal[]} literals
 * @param {Record<string, string>} catalogue
 * @returns {string[]}
 */
export function translationFaults(literals, catalogue) {
  const faults = new Set();
  for (const { text, place, certain, pasted } of literals) {
    if (!certain && !readsAsEnglish(text)) continue;
    if (pasted) faults.add(`${place}: use tr to put ${JSON.stringify(text)} together`);
    else if (!catalogue[text]) faults.add(`${place}: no translation of ${JSON.stringify(text)}`);
  }
  const inUse = new Set(literals.map(({ text }) => text));
  for (const [english, translated] of Object.entries(catalogue)) {
    const wanted = slots(english);
    const given = slots(translated);
    if (!inUse.has(english)) faults.add(`nothing uses ${JSON.stringify(english)}`);
    if (new Set([...wanted, ...given]).size > Math.min(new Set(wanted).size, new Set(given).size))
      faults.add(`the values in ${JSON.stringify(translated)} are not those of its English`);
  }
  return [...faults];
}

/** @param {string} html a file of lessons @returns {string[]} all of it that is not words */
const setUpOf = (html) =>
  [...html.matchAll(/<(?:article|section|li data-right)[^>]*>|<li>|class="\w+"/g)].map(([tag]) =>
    tag.replace(/\s+/g, " ").replace(" >", ">"),
  );

/** Throws unless the Japanese has every phrase, and every step of every lesson. */
export function checkTranslations() {
  /** @param {string} name */
  const read = (name) => fs.readFileSync(path.join(root, "web", name), "utf8");
  const faults = translationFaults(allLiterals(), JSON.parse(read("languages/ja.json")));

  const [english, japanese] = ["en", "ja"].map((code) => setUpOf(read(`lessons/${code}.html`)));
  const differs = [...english, "its end"].findIndex((tag, i) => tag !== (japanese[i] ?? "its end"));
  if (differs >= 0) {
    const step = english.slice(0, differs + 1).findLast((tag) => tag.startsWith("<section"));
    faults.push(`lessons/ja.html differs from en.html at ${english[differs]}, in ${step}`);
  }
  if (faults.length > 0) throw new Error(`The Japanese is incomplete:\n${faults.join("\n")}`);
}
