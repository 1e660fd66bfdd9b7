import assert from "node:assert/strict";
import { test } from "node:test";
import { open, openPaused, phone } from "../../browser/suite.js";

test("the table grows to the rules, and agrees with the result", async () => {
  const lab = await openPaused("#lab=gridworld&runs=1");
  await lab.click("reset");
  await lab.sees(/None yet/);
  await lab.type("step", "20000");
  assert.equal((await lab.stage()).position, 20_000);
  const [cirl] = (await lab.run(await lab.link())).agents;
  await lab.sees(RegExp(`Now ${cirl.features}, of ${cirl.built} made`));
  for (const rule of [/1\*\*\*3\*\*\*\n\+1/, /\*2\*{6}\n\+0\.5/, /\*\*1\*{5}\n−0\.5/])
    await lab.sees(rule);
  await lab.click("stage/a2");
  await lab.sees(/Its table/);
  await lab.click("measure/accuracy");
  await lab.sees(RegExp(`${(100 * cirl.accuracy).toFixed(2)}%`));
});

test("walking into a wall builds features, in a sandbox", async () => {
  const lab = await open("#lab=gridworld&runs=1&layout=111,101,111");
  await lab.click("mode/walk");
  await lab.click("reset");
  await lab.page.keyboard.press("ArrowUp");
  await lab.sees(/You went up: −0\.5, not the 0 foretold\. 36 features built\./);
  await lab.sees(/^new$/m);
  await lab.click("world", 0.5, 0.1);
  await lab.sees(/You went up: −0\.5, as foretold/);
  assert.ok((await lab.stage()).sandboxed);
  await lab.press("#sandbox-undo");
  assert.ok(!(await lab.stage()).sandboxed);
  assert.doesNotMatch(await lab.text(), /You went/);
});

test("a world edited by finger is kept in the link, and opens the same", async () => {
  const lab = await open("#lab=gridworld&runs=2&steps=500&layout=011,111,111", phone());
  const tap = async (...where) => lab.page.touchscreen.tap(...(await lab.point(...where)));
  await tap("mode/edit");
  await tap("world", 0.5, 0.2);
  await tap("world", 0.8, 0.8);
  await tap("world", 0.8, 0.8);
  await lab.page.tap("#sandbox-keep");
  await lab.page.waitForURL(/layout=421,111,113/);
  const fresh = await openPaused(await lab.link());
  await fresh.finished();
  assert.equal(
    (await fresh.run(await fresh.link())).digest,
    (await lab.run(await lab.link())).digest,
  );
});

test("agents are compared by their reward, where higher is better", async () => {
  const lab = await open("#lab=gridworld&runs=4&steps=500");
  await lab.click("view/compare");
  await lab.sees(/Higher is better/);
});
