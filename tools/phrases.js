// The translations' PO file: gettext's tools keep it in step with the phrases that the sources mark.
import fs from "node:fs";
import path from "node:path";
import { po } from "gettext-parser";
import { parse } from "parse5";
import { build, filesIn, root, web } from "./paths.js";
import { capture, ToolError } from "./process.js";

/** @typedef {Record<string, string>} Catalogue each English phrase, and its translation */

const japanese = path.join(web, "languages", "ja.po");
const marks = ["tr", "N_", "counted:2"];
const wordedAttributes = ["aria-label", "alt", "title", "placeholder"];

/** @param {string | Buffer} [file] @returns {Catalogue} without what is missing or marked as fuzzy */
export function readCatalogue(file = fs.readFileSync(japanese)) {
  return Object.fromEntries(
    Object.values(po.parse(file).translations[""])
      .filter(
        ({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes("fuzzy"),
      )
      .map(({ msgid, msgstr }) => [msgid, msgstr[0]]),
  );
}

/**
 * The words of a page, as web/language.js finds them. xgettext reads no HTML.
 * @param {import("parse5").DefaultTreeAdapterTypes.Node} node
 * @returns {string[]}
 */
function wordsIn(node) {
  if ("value" in node) return [node.value];
  const attributes = "attrs" in node ? node.attrs : [];
  if (attributes.some(({ name, value }) => name === "translate" && value === "no")) return [];
  return [
    ...attributes
      .filter(({ name, value }) => wordedAttributes.includes(name) && !value.includes("\n")) // not a sample file
      .map(({ value }) => value),
    ...("childNodes" in node ? node.childNodes.flatMap(wordsIn) : []),
  ];
}

/** @returns {string} the file of a template with every phrase */
function extractPhrases() {
  const sources = ["src", "web"]
    .flatMap((part) => filesIn(part, /\.(cpp|h|js)$/))
    .map((file) => path.relative(root, file));
  const page = wordsIn(parse(fs.readFileSync(path.join(web, "index.html"), "utf8")))
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter((text) => /[a-z]{2}/.test(text));
  const scratch = path.join(build, "phrases");
  fs.mkdirSync(path.join(scratch, "web"), { recursive: true });
  const calls = page.map((text) => `tr(${JSON.stringify(text)});\n`);
  fs.writeFileSync(path.join(scratch, "web", "index.html.js"), calls.join(""));
  const template = path.join(scratch, "phrases.pot");
  capture("xgettext", [
    ...["--from-code=UTF-8", "--add-location=file", "--keyword", "--force-po"],
    ...marks.map((mark) => `--keyword=${mark}`),
    ...[`--directory=${root}`, `--directory=${scratch}`, `--output=${template}`],
    ...sources,
    path.join("web", "index.html.js"),
  ]);
  // xgettext takes a per cent sign for printf's, and an editor would then refuse sound translations.
  const found = po.parse(fs.readFileSync(template));
  for (const { comments } of Object.values(found.translations[""])) {
    if (comments)
      Object.assign(comments, {
        flag: "",
        reference: comments.reference?.replace(".html.js", ".html"),
      });
  }
  delete found.headers["POT-Creation-Date"]; // which would change the PO file each time
  fs.writeFileSync(template, po.compile(found));
  return template;
}

/** Adds new phrases to the PO file, untranslated, and drops those that nothing uses. */
export function updatePhrases() {
  const merged = capture("msgmerge", ["--quiet", "--previous", japanese, extractPhrases()]);
  capture("msgattrib", ["--no-obsolete", "--no-wrap", `--output-file=${japanese}`], {
    input: merged,
  });
}

/** @param {string} phrase @returns {string} each value's number and format, such as 1:.2f */
function slots(phrase) {
  const found = [...phrase.matchAll(/(?<!_)\{(\d*)(:[^}]*)?\}/g)];
  const mixed = new Set(found.map(([, number]) => number === "")).size > 1; // which fmt refuses
  const each = found.map(([, number, format], i) => `${number || i}${format ?? ""}`);
  return mixed ? "mixed" : [...new Set(each)].sort().join();
}

/** @param {string | Buffer} template @param {Catalogue} catalogue @returns {string[]} */
export function translationFaults(template, catalogue) {
  const phrases = po.parse(template).translations[""];
  const faults = Object.values(phrases)
    .filter(({ msgid }) => msgid && !Object.hasOwn(catalogue, msgid))
    .map(
      ({ msgid, comments }) => `${comments?.reference}: no translation of ${JSON.stringify(msgid)}`,
    );
  for (const [english, translated] of Object.entries(catalogue)) {
    if (!Object.hasOwn(phrases, english)) faults.push(`nothing uses ${JSON.stringify(english)}`);
    if (slots(english) !== slots(translated))
      faults.push(`the values in ${JSON.stringify(translated)} are not those of its English`);
  }
  return faults;
}

/** @param {string} html a file of lessons @returns {string[]} all of it that is not words */
const setUpOf = (html) =>
  [...html.matchAll(/<(?:article|section|li data-right)[^>]*>|<li>|class="\w+"/g)].map(([tag]) =>
    tag.replace(/\s+/g, " ").replace(" >", ">"),
  );

/** Throws unless the Japanese has every phrase, and every step of every lesson. */
export function checkTranslations() {
  const faults = translationFaults(fs.readFileSync(extractPhrases()), readCatalogue());

  const [english, translated] = ["en", "ja"].map((code) =>
    setUpOf(fs.readFileSync(path.join(web, "lessons", `${code}.html`), "utf8")),
  );
  const differs = [...english, "its end"].findIndex(
    (tag, i) => tag !== (translated[i] ?? "its end"),
  );
  if (differs >= 0) {
    const step = english.slice(0, differs + 1).findLast((tag) => tag.startsWith("<section"));
    faults.push(`lessons/ja.html differs from en.html at ${english[differs]}, in ${step}`);
  }
  if (faults.length === 0) return;
  throw new ToolError(
    `The Japanese is incomplete:\n${faults.join("\n")}\n` +
      "`npm run phrases` brings web/languages/ja.po up to date, for you to translate.",
  );
}
