// The page's language. Phrases are written in English, and looked up by that English.
import { loadAsset } from "./assets.js";
import { remembered } from "./storage.js";

const wordedAttributes = ["aria-label", "alt", "title", "placeholder"];

/** @type {Map<string, string>} */
let catalogue = new Map();
/** @type {Promise<Map<string, string>> | undefined} */
let japanese;

/** @returns {[node: Node, english: string][]} the words that index.html has */
function wordsOfPage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  /** @type {Node[]} */
  const nodes = [...document.body.querySelectorAll("*")].flatMap((element) =>
    wordedAttributes.flatMap((name) => element.getAttributeNode(name) ?? []),
  );
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.map((node) => [node, node.nodeValue ?? ""]);
}
const pageWords = wordsOfPage();

/** @param {string} phrase @param {unknown[]} values for each {}, or for {0}, {1}… @returns {string} */
export function tr(phrase, ...values) {
  let next = 0;
  return (catalogue.get(phrase) ?? phrase).replace(/\{(\d*)\}/g, (_, number) =>
    String(values[number || next++]),
  );
}

/** @returns {Promise<Map<string, string>>} */
async function loadJapanese() {
  /** @param {string} name @param {string} weight */
  const font = async (name, weight) => {
    const bytes = await (await loadAsset(name)).arrayBuffer();
    document.fonts.add(await new FontFace("LabJa", bytes, { weight }).load());
  };
  const [phrases] = await Promise.all([
    loadAsset("languages/ja.json").then((response) => response.json()),
    font("languages/ja-regular.woff2", "400"),
    font("languages/ja-bold.woff2", "600"),
  ]);
  return new Map(Object.entries(phrases));
}

/** @param {string | null} [linked] @returns {string} the link's, else the user's, else the browser's */
export function chosenLanguage(linked) {
  const wishes = [linked, remembered.get("lang"), ...navigator.languages];
  const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
  return codes.find((code) => code === "en" || code === "ja") ?? "en";
}

/** @param {string} code @returns {Promise<void>} */
export async function useLanguage(code) {
  try {
    catalogue = code === "ja" ? await (japanese ??= loadJapanese()) : new Map();
  } catch (error) {
    japanese = undefined; // so that it can be tried again
    throw error;
  }
  document.documentElement.lang = code;
  for (const [node, english] of pageWords)
    node.nodeValue = catalogue.get(english.replace(/\s+/g, " ").trim()) ?? english;
}

/** @returns {string} */
export const language = () => document.documentElement.lang;

/** @returns {string[]} each English phrase, and then its translation */
export const phrases = () => [...catalogue].flat();
