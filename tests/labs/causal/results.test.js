import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { load } from "lslab";
import { root } from "../../../tools/paths.js";
import { json, lslab, run, runFile } from "../../platform/command.js";
import { scratchFolder } from "../../scratch.js";
import { publishedRatings as ratings } from "./ratings.js";

const lab = await load();

test("a file with a list, and its saved result, both open as their link", () => {
  const result = run("lab=causal&table=1,2,3,4");
  assert.deepEqual(runFile({ lab: "causal", table: [1, 2, 3, 4] }), result);
  assert.deepEqual(runFile(result), result);
});

test("an undefined model is never written as a number", () => {
  const link = "lab=causal&table=8,2,0,0";
  assert.deepEqual([lab.run(link).models.delta_p, lab.run(link).models.conditional], [null, 0.8]);
  assert.match(lslab("run", link).stdout, /delta_p +undefined/);
  assert.match(lslab("run", link, "--format", "csv").stdout, /^delta_p,NA$/m);
  assert.match(lslab("run", link, "a1=ls").stderr, /this lab has no agents/);
});

test("fit gives the same on the command line and in JavaScript", () => {
  const fit = json("fit", ratings);
  assert.deepEqual(lab.fit(fs.readFileSync(ratings)), fit);
  assert.deepEqual(lab.fit(fs.readFileSync(ratings, "utf8")), fit);
  const { name, rows, r2 } = fit.studies.at(-1);
  assert.deepEqual(
    [name, rows, r2.ls.toFixed(3), r2.power],
    ["White 2003 exp 6", 4, "0.719", null],
  );
  assert.match(lslab("fit", ratings).stdout, /4 +0\.719 .* undefined .* White 2003 exp 6/);

  assert.throws(() => lab.fit("a,b,c,d,rating\n1,2,x,4,5"), /Row 2, column c/);
  assert.throws(() => lab.fit("data/ratings.csv"), /contents, not its name/);
  assert.throws(() => lab.fit(1), /the text or the bytes/);
  for (const args of [
    [],
    ["missing.csv"],
    [path.join(root, "LICENSE")],
    [ratings, "--each-person"],
  ]) {
    const { status, stdout } = lslab("fit", ...args);
    assert.deepEqual([status, stdout], [2, ""]);
  }
});

test("each person is fitted on request, and fit writes CSV and SVG", () => {
  const file = path.join(import.meta.dirname, "cases", "row-per-person.csv");
  const [study] = json("fit", file, "--each-person").studies;
  const own = study.people.map(({ r }) => r.ls);
  assert.equal(own.length, 30);
  assert.ok(Math.abs(study.people_summary.ls.mean_r - own.reduce((a, b) => a + b) / 30) < 1e-12);
  assert.equal(json("fit", file).studies[0].people, undefined);

  const svg = path.join(scratchFolder(), "fit.svg");
  const [header, first] = lslab("fit", file, "--format", "csv", "--svg", svg).stdout.split("\n");
  assert.equal(header, "study,subject,model,tables,r,r2,r2_low,r2_high,contends,best");
  assert.deepEqual(first.split(",").slice(5, 8).map(Number), [study.r2.ls, ...study.r2_ci95.ls]);
  assert.match(fs.readFileSync(svg, "utf8"), /Causal support.*The model.*s value/s);
});
