import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { missingFrom } from "../../tools/fonts.js";
import { site } from "../../tools/paths.js";
import { cppLiterals, translationFaults } from "../../tools/phrases.js";

const faults = (source, catalogue = {}) =>
  translationFaults(cppLiterals("x.cpp", source), catalogue).join();

test("a phrase with no translation is a fault, and a key, a formula or a comment is not", () => {
  assert.match(faults('text("Two " \n "lines");'), /no translation of "Two lines"/);
  assert.match(faults('counted(n, "hen");'), /no translation of "hen"/);
  assert.equal(
    faults(`f("alpha", "a1=ls&runs=4", "w/n + sqrt(t)", '"', 1'000); // "A comment"`),
    "",
  );
  assert.equal(faults('int a;\n// English only.\nvoid f() {\n  g("For a terminal");\n}\n'), "");
});

test("so are pasting phrases together, a stale phrase, and other values", () => {
  assert.match(faults('"Arm " + n', { "Arm ": "腕" }), /use tr/);
  assert.match(faults('fmt::format("Arm {}", n)', { "Arm {}": "腕{}" }), /use tr/);
  assert.match(faults("", { Old: "古い" }), /nothing uses/);
  assert.equal(faults('tr("{} of {}", a, b)', { "{} of {}": "{1}中{0}" }), "");
  for (const wrong of ["{}", "{1}中{}", "{} {} {}", "{:d} {}"])
    assert.match(faults('tr("{} of {}", a, b)', { "{} of {}": wrong }), /values/, wrong);
});

test("a character that a font lacks is found", () => {
  assert.equal(missingFrom("Aλ🦆", fs.readFileSync(path.join(site, "regular.ttf"))), "🦆");
});
