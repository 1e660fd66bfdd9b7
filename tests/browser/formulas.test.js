// The editor of formulas, and a challenge from the lecturer to the students and back.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { run } from "../platform/command.js";
import { open, phone, still } from "./suite.js";

const laptop = { viewport: { width: 1366, height: 657 } };
const keysOf = async (lab) => Object.fromEntries(new URLSearchParams((await lab.link()).slice(1)));
const scoreOf = (lab) => lab.page.locator("#editor-scores b", { hasText: /\d$/ }).textContent();

test("in mid-run, an agent's formula is copied, changed, given a slider, undone and reloaded", async () => {
  const lab = await open("#lab=bandit", laptop);
  const { page } = lab;
  await lab.reaches(({ stage }) => stage.position > 2);
  await lab.click("stage/a1");
  await lab.click("make-yours");
  await lab.finished();
  const [copied, score] = [await lab.link(), await scoreOf(lab)];

  await page.keyboard.type(" + c/n");
  assert.equal(await page.textContent("#fault-value mark"), "c");
  assert.equal(await scoreOf(lab), score);
  assert.ok((await lab.stage()).playing, "typing is no shortcut");
  await lab.press("#copy");
  await lab.warns(/does not hold it yet/);
  await lab.reload();
  await lab.press("#editor [name=slider]");
  await page.fill("#dial-param\\.c", "3");
  await page.fill("#editor-name", "<b>Mine</b>");
  await lab.finished();
  await lab.sees(/<b>Mine<\/b>/);
  const { agents } = run(await lab.link());
  assert.equal(await scoreOf(lab), `<b>Mine</b> ${agents[5].mean.toFixed(1)}`);
  assert.equal(await page.locator("#editor mfrac").count(), 4, "in symbols and in numbers");

  const typed = await lab.link();
  await lab.reload();
  assert.match(await page.inputValue("#formula-value"), /\+ c\/n$/);
  assert.equal(await lab.link(), typed);
  while ((await lab.link()) !== copied) await page.goBack();
  await lab.probe();
  assert.doesNotMatch(await page.inputValue("#formula-value"), /c\/n/);
});

test("on a phone, names and signs are tapped in, and an input method's text is read", async () => {
  const lab = await open("#lab=bandit&a1=ls&a2=formula&edit=a2&at=20&paused=1", phone());
  const { page } = lab;
  await page.fill("#formula-value", "");
  for (const name of ["sqrt()", "w", "/", "n"]) await page.tap(`#editor [name="${name}"]`);
  assert.equal((await keysOf(lab))["a2.value"], "sqrt(w/n)");
  assert.equal(await page.textContent("#editor-names [name=t] data"), "20");

  await page.fill("#formula-value", "");
  await page.keyboard.insertText("ｗ−ｎ×Ｒ");
  await page.locator("#dial-reference").waitFor();
  assert.equal(await page.textContent("#editor .typeset math"), "w−nR");
  await page.fill("#formula-value", "w/nn");
  await page.tap("#editor [name=nearest]");
  assert.equal((await keysOf(lab))["a2.value"], "w/n");
  const [, curves] = await lab.point("curves");
  assert.ok(curves < 844, "the curves are in sight beside the formula");
});

test("an idea of the gallery brings its update, and stays through a preset", async () => {
  const lab = await open("#lab=bandit&a1=formula&edit=a1", { ...still, ...laptop });
  await lab.press("#editor-ideas summary");
  await lab.press("#editor-ideas [name=rescorla-wagner]");
  assert.equal(await lab.page.inputValue("#formula-update"), "v + alpha*(reward - v)");
  await lab.click("preset");
  await lab.click("preset/barren");
  assert.equal((await keysOf(lab))["a6.param.alpha"], "0.1");
  await lab.press("#undo");
  assert.equal((await keysOf(lab)).edit, "a1");
});

test("a typed causal model joins the bars and the fit", async () => {
  const lab = await open("#lab=causal&table=8,2,1,4");
  await lab.click("make-yours");
  await lab.click("make-yours/paris");
  await lab.page.fill("#formula-formula", "a/(a + b + 3c)");
  await lab.sees(/^0\.615$/m);
  await lab.click("view/people");
  await lab.sees(/Your formula/);
});

test("a lecturer sets a challenge, students answer it, and the answers are ranked", async () => {
  const lecturer = await open("#lab=bandit&preset=barren&a1=ls&a2=thompson&runs=200", still);
  await lecturer.finished();
  await lecturer.press("#share-open");
  await lecturer.press("#set-challenge summary");
  await lecturer.page.fill("#set-goal", "Do <i>better</i>");
  await lecturer.page.fill("#set-beat", "20");
  await lecturer.press("#set-make");
  const challenge = await lecturer.page.inputValue("#share-link");
  await lecturer.page.keyboard.press("Escape");

  const log = [`09:00 Lecturer: ${challenge}`];
  const student = await open(challenge, {
    ...still,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.equal(await student.page.textContent("#challenge-goal"), "Do <i>better</i>");
  for (const [name, formula, beaten] of [
    ["=Aki", "w - 0.3n", true],
    ["Ben", "l", false],
  ]) {
    await student.page.fill("#formula-value", formula);
    await student.page.fill("#challenge-name", name);
    await student.finished();
    await student.page.locator(beaten ? "#challenge.beaten" : "#challenge:not(.beaten)").waitFor();
    await student.press("#challenge-copy");
    log.push(
      `09:10 Somebody Private: ${await student.page.evaluate(() => navigator.clipboard.readText())}`,
    );
  }

  const { page } = lecturer;
  await lecturer.press("#more-open");
  await lecturer.press("#class-open");
  await page.fill("#class textarea", log.join("\n"));
  await page.fill("#ranking-seed", "77");
  await page.keyboard.press("Enter");
  await page.locator("#ranking-table", { hasText: "77" }).waitFor();
  const names = await page.locator("#ranking tbody th").allTextContents();
  assert.deepEqual(
    names.filter((name) => /^\d/.test(name)),
    ["1. =Aki", "2. Ben"],
  );
  assert.doesNotMatch(await page.inputValue("#class textarea"), /Private/);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#ranking-save"),
  ]);
  const [, best] = fs.readFileSync(await download.path(), "utf8").split("\n");
  const { agents } = run("lab=bandit&preset=barren&a1=formula&value=w - 0.3n&runs=200&seed=77");
  assert.ok(best.startsWith(`1,'=Aki,${agents[0].mean},`), best);
});

test("the list of lessons leads to a challenge that is answered by dragging the odds", async () => {
  const lab = await open("#runs=1&episodes=1&lang=ja", still);
  await lab.press("#lessons-open");
  await lab.press("#challenges [name=fool]");
  await lab.type("arms", "0,0.25");
  await lab.page.locator("#challenge.beaten").waitFor();
  assert.equal((await keysOf(lab)).lang, "ja");
});
