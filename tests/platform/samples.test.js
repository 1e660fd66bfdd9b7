// What users stored with format version 1 must open in every release. Never edit the samples; only
// a new engine may change their digests.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { lslab, run } from "./command.js";
import { readJson } from "./golden.js";

const { links, files } = readJson("samples-1.json");

test("links and files of format version 1 give what they always gave", () => {
  for (const [link, digest] of Object.entries(links)) assert.equal(run(link).digest, digest, link);
  for (const [file, digest] of Object.entries(files))
    assert.equal(run(path.join(import.meta.dirname, "samples-1", file)).digest, digest, file);
});

test("format version 1 keeps its defaults and presets", () => {
  for (const [link, stored] of Object.entries(readJson("format-1.json"))) {
    // A result has its keys. One quick run shows all but `runs`, and runs of one period show that.
    const oneRun = run(link, "runs=1").experiment;
    const short = ["episodes", "steps"].filter((key) => key in stored).map((key) => `${key}=1`);
    const experiment = { ...oneRun, runs: run(link, ...short).experiment.runs };
    for (const [key, value] of Object.entries(stored))
      assert.equal(experiment[key], value, `${link} ${key}`);
  }
});

test("the command line says whether a link's digest was reproduced", () => {
  const [link, digest] = Object.entries(links)[0];
  const says = (...args) => lslab("run", ...args).stderr;
  assert.match(says(`${link}&engine=1&digest=${digest}`), /Reproduced exactly/);
  assert.match(says(`${link}&seed=2&digest=${digest}`), /differ.*settings may have/);
  assert.match(says(`${link}&seed=2&engine=7&digest=${digest}`), /came from engine 7/);
  assert.equal(says(`${link}&digest=${digest}`, "seed=2"), "");
});
