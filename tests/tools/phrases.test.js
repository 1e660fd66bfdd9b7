import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { missingFrom } from "../../tools/fonts.js";
import { releaseFolder } from "../../tools/paths.js";
import { readCatalogue, translationFaults } from "../../tools/phrases.js";

const po = (...entries) => `msgid ""\nmsgstr "Language: ja\\n"\n\n${entries.join("\n\n")}\n`;
const entry = (english, translated = "") => `msgid "${english}"\nmsgstr "${translated}"`;
const faults = (english, catalogue) => translationFaults(po(entry(english)), catalogue).join();

test("an empty or a fuzzy translation is left out, so that the English shows", () => {
  const file = po(entry("Arm", "腕"), entry("Win"), `#, fuzzy\n${entry("Loss", "勝ち")}`);
  assert.deepEqual(readCatalogue(file), { Arm: "腕" });
});

test("a missing translation is a fault, and so are a stale one and other values", () => {
  assert.match(faults("Two lines", {}), /no translation of "Two lines"/);
  assert.match(faults("New", { New: "新しい", Old: "古い" }), /^nothing uses "Old"$/);
  assert.equal(faults("{} of {}", { "{} of {}": "{1}中{0}" }), "");
  for (const wrong of ["{}", "{1}中{}", "{} {} {}", "{:d} {}"])
    assert.match(faults("{} of {}", { "{} of {}": wrong }), /values/, wrong);
});

test("a character that a font lacks is found", () => {
  assert.equal(
    missingFrom("Aλ🦆", fs.readFileSync(path.join(releaseFolder(), "regular.ttf"))),
    "🦆",
  );
});
