// The rules of docs/architecture.md on what may include what.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { filesIn, root } from "../../tools/paths.js";

const sources = filesIn("src", /\.(cpp|h)$/).map((file) => {
  const text = fs.readFileSync(file, "utf8");
  const includes = [...text.matchAll(/^#include "(.*\.h)"/gm)].map(([, name]) => name);
  return { name: path.relative(path.join(root, "src"), file), text, includes };
});

const layers = [
  "core",
  "models",
  "formula",
  "reading",
  "experiment",
  "report",
  "app",
  "ui",
  "platform",
];
// The highest shared layer that each part of a lab may use. A descriptor is as high as a picture.
const layerOfPart = { engine: "experiment", agents: "experiment", scene: "app", panels: "ui" };

const labOf = (name) => name.match(/^labs\/(\w+)\//)?.[1];
const heightOf = (name) =>
  layers.indexOf(
    name.startsWith("labs/")
      ? (layerOfPart[path.basename(path.dirname(name))] ?? "report")
      : name.split("/")[0],
  );

/** @returns each include that `breaks` a rule */
const faults = (breaks) =>
  sources.flatMap(({ name, includes }) =>
    includes.filter((other) => breaks(name, other)).map((other) => `${name} includes ${other}`),
  );

test("a file uses only its own layer and those below", () => {
  assert.ok(sources.length > 100);
  assert.deepEqual(
    faults((name, other) => heightOf(other) > heightOf(name)),
    [],
  );
});

test("only the list reaches into a lab, and only the entry points use the list", () => {
  assert.deepEqual(
    faults((name, other) => labOf(other) && labOf(other) !== labOf(name) && name !== "labs/list.h"),
    [],
  );
  assert.deepEqual(
    faults((name, other) => other === "labs/list.h" && !/^(platform\/|labs\/list)/.test(name)),
    [],
  );
});

test("shared code names no lab, and casts nothing down to one", () => {
  const names = sources
    .filter(({ name }) => labOf(name) && name.endsWith("descriptor.h"))
    .flatMap(({ text }) => text.match(/(?<=info = \{\.name = |_descriptor\(\s*)"\w+"/) ?? []);
  assert.ok(names.length > 1);
  const shared = [
    ...sources.filter(({ name }) => !labOf(name)),
    ...filesIn("web", /(\.js|index\.html)$/).map((name) => ({
      name,
      text: fs.readFileSync(name, "utf8"),
    })),
  ];
  const telltale = RegExp([...names, "dynamic_cast<(?!const std::)"].join("|"));
  assert.deepEqual(
    shared.filter(({ text }) => telltale.test(text)).map(({ name }) => name),
    [],
  );
});

test("no files depend on each other in a circle", () => {
  const stem = (name) => name.replace(/\.\w+$/, "");
  const waiting = new Map(sources.map(({ name }) => [stem(name), new Set()]));
  for (const { name, includes } of sources) {
    for (const other of includes.map(stem).filter((other) => other !== stem(name)))
      waiting.get(stem(name)).add(other);
  }
  const isNeeded = (name) => [...waiting.values()].some((needs) => needs.has(name));
  for (let before = Infinity; waiting.size < before;) {
    before = waiting.size;
    for (const [name, needs] of waiting) {
      if (!isNeeded(name) || ![...needs].some((other) => waiting.has(other))) waiting.delete(name);
    }
  }
  assert.deepEqual([...waiting.keys()], []);
});
