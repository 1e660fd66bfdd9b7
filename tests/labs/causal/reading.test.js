// Untidy files of ratings, on the command line, in JavaScript and in the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { load } from "lslab";
import { open, phone } from "../../browser/suite.js";
import { json, lslab } from "../../platform/command.js";

const api = await load();
const file = (name) => path.join(import.meta.dirname, "cases", `${name}.csv`);
const text = (name) => fs.readFileSync(file(name), "utf8");
const fitsOfLs = ({ studies }) => studies.map(({ r2 }) => r2.ls.toFixed(3)).join(" ");
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function paste({ page }, copied) {
  await page.evaluate((words) => navigator.clipboard.writeText(words), copied);
  await page.keyboard.press("Control+V");
}

test("each untidy file gives its own result, and says what was left out", () => {
  for (const [name, fits, leftOut, ignored] of [
    ["clean", "0.968", {}, []],
    ["total-japanese", "0.968", { summary: [8] }, ["問題"]],
    ["total-with-colon", "0.968", { summary: [8] }, ["item"]],
    ["commented-row", "0.968", { comment: [8] }, ["id"]],
    ["wide-space-in-header", "0.968 0.968", {}, []],
    ["experiment-column", "0.968 0.968", {}, []],
    ["row-per-person", "0.932", {}, []],
    ["named-cells", "0.936", {}, []],
    ["missing-cell", "0.968", { missing: [8] }, []],
    ["per-cent", "0.968", {}, []],
    ["japanese-header", "0.968", {}, []],
  ]) {
    const fit = api.fit(text(name));
    const { left_out, ignored_columns } = fit.reading;
    assert.deepEqual([fitsOfLs(fit), left_out, ignored_columns], [fits, leftOut, ignored], name);
    assert.deepEqual(json("fit", file(name)), fit);
  }
  const { stdout } = lslab("fit", file("total-with-colon"));
  assert.match(stdout, /Used 6 rows\.\n.*\nColumns ignored: "item"\.\nLeft out row 8: a summary/);
  assert.match(lslab("fit", file("named-cells")).stdout, /b = "N_10", c = "N_01"/);
  assert.match(lslab("fit", file("row-per-person")).stdout, /as the mean ratings of 6 tables/);
});

test("a question's answer works as it is offered, on the command line and in JavaScript", () => {
  const { status, stdout, stderr } = lslab("fit", file("two-framings"));
  assert.deepEqual([status, stdout], [2, ""]);
  const option = stderr.match(/The column "framing".*\n +(\S+) (\S+)/).slice(1);
  const fit = json("fit", ...option, file("two-framings"));
  assert.equal(fitsOfLs(fit), "0.980 0.980");
  assert.deepEqual(json("fit", file("clean"), "--row", "skip=3").reading.left_out, { asked: [3] });

  assert.throws(
    () => api.fit(text("two-framings")),
    ({ message, choices }) => {
      assert.match(message, /The column "framing".*"study=framing"/);
      assert.deepEqual(api.fit(text("two-framings"), [choices[0].answer]), fit);
      return true;
    },
  );
  assert.throws(() => api.fit(text("clean"), { study: "a" }), /an array of strings/);
});

test("the page asks, takes the answer, and still has it after a reload", async () => {
  const lab = await open("", phone());
  await lab.drop("ratings.csv", text("two-framings"));
  await lab.page.getByRole("button", { name: "Fit each group apart" }).tap();
  await lab.sees(/study = "study", "framing"/);
  await lab.reload();
  await lab.sees(/Demo, preventive/);
});

test("the page says what it left out, and marks a best fit only where it can tell", async () => {
  const lab = await open("#lab=causal", clipboard);
  await paste(lab, text("total-with-colon").replaceAll(",", "\t"));
  await lab.sees(/Columns ignored: "item"\. Left out row 8: a summary of other rows/);
  await lab.sees(/comes closest, but these ratings cannot tell it from/);
  assert.doesNotMatch(await lab.text(), /Best fit/);

  await paste(lab, `${text("two-framings")}#lslab ignore=framing`);
  await lab.sees(/No model follows these ratings better than chance/);
  assert.doesNotMatch(await lab.text(), /Best fit/);

  const exact = [1, 2, 3, 4, 5, 6, 7, 8].map((a) => `${a},${9 - a},${(a * 5) % 7},3,${a * 10}`);
  await paste(lab, ["a,b,c,d,rating", ...exact].join("\n"));
  await lab.sees(/Conditional probability\nr² = 1\.000\nBest fit/);
});

test("a block with its labels sets the table, and other things are called what they are", async () => {
  const lab = await open("#lab=causal", clipboard);
  await paste(lab, "\tBloomed\tDid not bloom\r\nNo fertiliser\t1\t4\r\nFertiliser\t8\t2\r\n");
  await lab.sees(/the cause is "Fertiliser" and the effect is "Bloomed"/);
  assert.equal(await lab.link(), "#v=1&lab=causal&table=8,2,1,4");
  await lab.drop("chart.svg", '<svg xmlns="http://www.w3.org/2000/svg"></svg>');
  await lab.warns(/This is an SVG picture/);
});

test("cells copied from a spreadsheet are read, with its quotes, blanks and picture", async () => {
  const lab = await open("#lab=causal", clipboard);
  const [, ...rows] = text("clean").trim().split(/\r?\n/);
  const cells = rows.map((row) => `"Week 3\n""pilot"""\t${row.split(",").slice(-5).join("\t")}\t`);
  const copied = ["Study\ta\tb\tc\td\tRating\t", ...cells, "\t".repeat(6), ""].join("\r\n");
  await lab.page.evaluate(async (plain) => {
    const canvas = new OffscreenCanvas(1, 1);
    canvas.getContext("2d");
    const item = new window.ClipboardItem({
      "text/plain": new Blob([plain], { type: "text/plain" }),
      "text/html": new Blob(["<table><tr><td>Study</td></tr></table>"], { type: "text/html" }),
      "image/png": await canvas.convertToBlob(),
    });
    await navigator.clipboard.write([item]);
  }, copied);
  await lab.page.keyboard.press("Control+V");
  await lab.sees(/Week 3\s"pilot"/);
  await lab.sees(/Loosely symmetric\nr² = 0\.968/);
});
