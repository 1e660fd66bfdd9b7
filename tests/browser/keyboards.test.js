// Typing and keys, on the layouts and in the ways that people have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./suite.js";

const laptop = { viewport: { width: 1366, height: 657 } };

test("Tab leads from one box to the next", async () => {
  const lab = await open("#lab=causal", laptop);
  await lab.click("a");
  for (const key of ["6", "Tab", "3", "Tab", "2", "Tab", "9", "Enter"])
    await lab.page.keyboard.press(key);
  assert.equal(await lab.link(), "#v=1&lab=causal&table=6,3,2,9");
  assert.equal(
    await lab.page.$eval("#lab", (canvas) => getComputedStyle(canvas).outlineStyle),
    "none",
  );
});

test("a shortcut works by its place where the key has no Latin letter", async () => {
  const lab = await open("", laptop);
  await lab.type("episode", "20");
  await lab.page.dispatchEvent("#lab", "keydown", { key: "к", code: "KeyR", bubbles: true });
  assert.ok((await lab.stage()).position < 20);
});

test("End and Home scroll the lab", async () => {
  const lab = await open("", laptop);
  const top = async () => (await lab.probe()).controls.reset[1];
  const before = await top();
  await lab.page.keyboard.press("End");
  assert.ok((await top()) < before);
  await lab.page.keyboard.press("Home");
  assert.equal(await top(), before);
});

test("a negative number takes a decimal comma", async () => {
  const lab = await open("#a1=lsrl&runs=1&reference=-0.98");
  await lab.click("a1");
  await lab.type("a1.reference", "-0,999");
  assert.match(await lab.link(), /reference=-0\.999$/);
});

test("the number that a box opened with counts when it is typed", async () => {
  const lab = await open("", laptop);
  await lab.click("speed", 0.99);
  await lab.click("episode");
  const opened = await lab.page.inputValue("#entry");
  await lab.page.keyboard.type(opened);
  await lab.reaches(({ stage }) => !stage.playing);
  await lab.page.keyboard.press("Enter");
  assert.equal((await lab.stage()).position, Number(opened));
});

test("the focus stays on an export's button", async () => {
  const lab = await open("", laptop);
  await lab.page.click("#files-open");
  await lab.page.focus("[name='experiment.json']");
  await Promise.all([lab.page.waitForEvent("download"), lab.page.keyboard.press("Enter")]);
  assert.equal(await lab.page.evaluate(() => document.activeElement.name), "experiment.json");
});
