import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, finished, open, openPaused } from "./suite.js";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

test("it opens running, fills in its curves, and asks for nothing outside the site", async () => {
  const outside = [];
  const prepare = (page) =>
    page.on(
      "request",
      (request) => request.url().startsWith(chromium.address) || outside.push(request.url()),
    );
  const lab = await open("", { prepare });
  await lab.sees(/Step \d\d/);
  await lab.sees(/Bands: 95% interval, 100 runs/);
  assert.deepEqual([lab.link(), outside], ["#v=1", []]);
});

test("step, reset, scrub, pin and flat out show the episodes that the result counts", async () => {
  const lab = await openPaused("#a1=lsrl&runs=1&episodes=100");
  const { curve } = (await lab.run()).agents[0];
  await lab.click("reset");
  await lab.click("step-once");
  await lab.click("step-once");
  await lab.sees(/^Step 3, searching$/m);
  await lab.click("pin");
  await lab.sees(RegExp(`^Episode 1: ${curve[0].toLocaleString("en")} steps$`, "m"));

  await lab.click("speed", 0.99);
  await lab.click("play");
  await lab.sees(RegExp(`Goal in ${curve[99]} steps`));
  await lab.sees(/Episode 100 of 100/);
  await lab.click("scrubber", 0.1);
  const [, episode] = await lab.sees(/Episode (\d\d?) of 100/);
  await lab.click("pin");
  await lab.click("pin");
  await lab.sees(RegExp(`^Episode ${episode}: ${curve[episode - 1]} steps$`, "m"));
});

test("eq. 17, as shown, adds up", async () => {
  const lab = await openPaused("#runs=1");
  await lab.type("episode", "30");
  const text = (await lab.text()).replaceAll("−", "-");
  const number = String.raw`\(?(-?[\d.]+)\)?`;
  const [q, reference, h, hq] = text
    .match(RegExp(`${number} \\+ 2·${number}·${number} - ${number}`))
    .slice(1)
    .map(Number);
  const tau = Number(text.match(/^([\d.]+) \+ [\d.]+$/m)[1]);
  const shown = Number(text.match(/^= (-[\d.]+)$/m)[1]);
  assert.ok(Math.abs((q + 2 * reference * h - hq) / (tau + h) - shown) < 2e-4);
  assert.ok(text.includes(`goal in ${Math.round(1 / (1 + reference))} steps`));
  assert.match(text, /Satisfied|Searching/);
  assert.match(text, /Same as greedy|Not greedy/);
});

test("dragging the reference changes learning in a sandbox, which Keep makes real", async () => {
  const lab = await openPaused("#runs=1&episodes=60");
  const link = lab.link();
  await lab.drag(await lab.point("gauge", 0.9), await lab.point("gauge", 0.5));
  await lab.sees(/Now [\d.]+ steps[^]*Sandbox/);
  await lab.click("sandbox/undo");
  assert.doesNotMatch(await lab.text(), /Sandbox/);

  const [x, y] = await lab.point("reference/handle");
  await lab.drag([x, y], [x, y - 30]);
  const [, now, was] = await lab.sees(/Now ([\d.]+) steps, was ([\d.]+)/);
  assert.notEqual(now, was);
  assert.equal(lab.link(), link);
  await lab.click("sandbox/keep");
  assert.match(lab.link(), /&reference=-0\.99\d+$/);
  assert.equal((await lab.run()).agents[2].mean.toFixed(1), now);
});

test("the curves have read-outs, zoom and both scales", async () => {
  const lab = await openPaused("#runs=4&episodes=200");
  const { curve } = (await lab.run()).agents[1];
  await lab.page.mouse.move(...(await lab.point("curves", 0.3)));
  const [, episode, softmax] = await lab.sees(/^Episode (\d+)\n.*\nε-greedy\n([\d.]+) ±/m);
  assert.ok(Math.abs(softmax - curve[episode - 1]) < 0.051);

  await lab.drag(await lab.point("curves", 0.5), await lab.point("curves", 0.6));
  await lab.sees(/^108\n110$/m);
  await lab.click("unzoom");
  await lab.click("measure/Running mean");
  await lab.click("scale/Linear");
  await lab.sees(/mean so far\n0\n/);
});

test("the keys drive the pendulum to the goal", async () => {
  const lab = await open("#a1=egreedy&runs=1&episodes=1&torque=100&max_steps=600");
  await lab.click("drive");
  await lab.sees(/Sandbox/);
  const link = lab.link();
  for (let swing = 0; !/You beat/.test(await lab.text()); swing++) {
    const key = swing % 2 ? "ArrowLeft" : "ArrowRight";
    await lab.page.keyboard.down(key);
    await lab.probe();
    await lab.page.keyboard.up(key);
  }
  assert.match(await lab.text(), /You\n(Goal\n)?Goal in \d+ steps/);
  assert.equal(lab.link(), link);
});

test("on a phone, a finger drives, and scrolls past a slider without moving it", async () => {
  const lab = await open("#runs=1&episodes=20", phone);
  await lab.page.touchscreen.tap(...(await lab.point("drive")));
  await lab.page.touchscreen.tap(...(await lab.point("drive/left")));
  await lab.sees(/You\n(Goal\n)?Step \d/);

  const [x, y] = await lab.point("scrubber", 0.7);
  const session = await lab.page.context().newCDPSession(lab.page);
  for (const [type, up] of [
    ["touchStart", 0],
    ["touchMove", 40],
    ["touchMove", 120],
    ["touchMove", 200],
    ["touchEnd"],
  ]) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: up === undefined ? [] : [{ x, y: y - up }],
    });
    await lab.probe();
  }
  assert.ok((await lab.point("scrubber"))[1] < y - 150);
  assert.match(await lab.text(), /Episode 1 of 20/);
});

test("a tap on a still page is drawn in full", async () => {
  const lab = await openPaused("#runs=1&episodes=20", phone);
  await lab.sees(finished);
  await lab.page.touchscreen.tap(...(await lab.point("pin")));
  assert.match(await lab.text(), /Unpin 1[^]*Episode 1: \d+ steps/);
});

test("divergence is named on the stage and in the legend", async () => {
  const lab = await openPaused("#a1=lsrl&alpha=2&lambda=0&runs=3");
  await lab.sees(finished);
  await lab.sees(/LSRL\n.*\nDiverged in 3 of 3 runs/);
  await lab.type("episode", "500");
  await lab.sees(/Diverged in episode \d+/);
});
