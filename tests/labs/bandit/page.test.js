import assert from "node:assert/strict";
import { test } from "node:test";
import { framesInIdleMinute, open, openPaused, phone } from "../../browser/suite.js";
import { untilMapIsFilled } from "./map.js";

test("a step shows the counts, the formula and the mood", async () => {
  const lab = await openPaused("#lab=bandit&arms=0,1&a1=ls&runs=4");
  await lab.click("reset");
  await lab.sees(/Trying each arm once/);
  await lab.type("pull", "10");
  await lab.click("step-once");
  const text = await lab.text();
  for (const shown of ["Pull 11 of 1,000", "Why arm 2", "Settled", "10 + 0\n10 + 0 + 0 + 0"])
    assert.ok(text.includes(shown), `${shown} in ${text}`);
  await lab.click("measure/best_arm");
  await lab.sees(/99\.9% \(/);
});

test("dragged odds and references are a sandbox until they are kept", async () => {
  const lab = await openPaused("#lab=bandit&runs=4&a1=rs&arms=0.1,0.8");
  await lab.type("pull", "200");
  await lab.sees(/Settled/);
  const link = await lab.link();
  const [x, y] = await lab.point("reference/handle");
  await lab.drag([x, y], [x, y - 400]);
  await lab.sees(/Searching/);
  await lab.sees(/still count their 200 pulls/);
  assert.ok((await lab.stage()).sandboxed);
  assert.equal((await lab.stage()).position, 200);
  await untilMapIsFilled(lab);
  assert.doesNotMatch(await lab.text(), /Fertile/);
  assert.ok((await lab.link()).startsWith(`${link}&sandbox=`));
  await lab.press("#sandbox-undo");
  await lab.sees(/Fertile/);

  const grip = await lab.point("odds/1");
  await lab.drag(grip, [grip[0], grip[1] + 400]);
  await lab.press("#sandbox-keep");
  assert.equal(await lab.link(), "#v=1&lab=bandit&a1=rs&arms=0,0.8&runs=4");
});

test("a point of the map is run, with the reference that the map was drawn for", async () => {
  const lab = await openPaused("#lab=bandit&runs=4&a1=lsrl&arms=random:5&change_every=9");
  await lab.drag(await lab.point("map/reference"), await lab.point("map", 0.744, 0.256));
  await untilMapIsFilled(lab);
  await lab.page.mouse.move(...(await lab.point("map", 0.012, 0.988)));
  await lab.sees(/Odds 0 and 0\n0\.0\nRegret\n100%\nBest arm/);
  await lab.click("map", 0.207, 0.598);
  assert.equal(await lab.link(), "#v=1&lab=bandit&a1=lsrl&arms=0.2,0.4&runs=4&reference=0.75");
});

test("hunger has a battery, the oracle is called privileged, and 1,000 arms can be dragged", async () => {
  const lab = await openPaused("#lab=bandit&preset=references&runs=1&arms=random:1000");
  await lab.sees(/LSRL R=oracle \(privileged\)/);
  await lab.click("stage/a4");
  await lab.sees(/Battery/);
  await lab.drag(await lab.point("odds", 0.3, 0.9), await lab.point("odds", 0.3, 0.1));
  await lab.press("#sandbox-keep");
  assert.equal(new URLSearchParams(await lab.link()).get("arms").split(",").length, 1000);
});

test("the blind game, by finger and by key, and then the same draws in the lab", async () => {
  const lab = await open("#lab=bandit&runs=4", phone());
  const tap = async (id) => lab.page.touchscreen.tap(...(await lab.point(id)));
  await tap("game");
  await tap("game/arms/3");
  for (const arm of [1, 2, 3]) await tap(`game/arm${arm}`);
  await lab.sees(/47 left/);
  for (let pull = 3; pull < 49; pull++) await lab.page.keyboard.press("2");
  assert.doesNotMatch(await lab.text(), /\d\.\d\d/);
  await lab.page.keyboard.press("2");
  await lab.offers("game/watch");
  await lab.page.setViewportSize({ width: 1200, height: 900 });
  const [, regret] = await lab.sees(/Thompson\n(\d+\.\d)\n/);
  await lab.click("game/watch");
  await lab.finished();
  const { agents } = await lab.run(await lab.link());
  assert.equal(agents.at(-1).mean.toFixed(1), regret);
});

test("the tabs lead back to where each lab was left, and a still lab draws nothing", async () => {
  const lab = await openPaused("#lab=bandit&runs=4", { clocked: true });
  await lab.type("arms", "0.1, 0.2, 0.3");
  const link = await lab.link();
  await lab.goTo("causal");
  await lab.goTo("bandit");
  await untilMapIsFilled(lab);
  await lab.finished();
  assert.equal(await lab.link(), link);
  assert.equal(await framesInIdleMinute(lab), 0);
  await lab.page.goBack();
  await lab.reaches((state) => state.lab === "causal");
  assert.equal(await lab.page.getAttribute("nav [aria-current]", "data-lab"), "causal");
});
