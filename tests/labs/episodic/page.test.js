import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, open, openPaused, phone } from "../../browser/suite.js";

const laptop = { viewport: { width: 1366, height: 657 } };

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
  assert.deepEqual([await lab.link(), outside], ["#v=1", []]);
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
  assert.equal((await lab.stage()).position, 100);
  await lab.click("scrubber", 0.1);
  const { position: episode } = await lab.stage();
  assert.ok(episode < 100);
  await lab.click("pin");
  await lab.click("pin");
  await lab.sees(RegExp(`^Episode ${episode}: ${curve[episode - 1]} steps$`, "m"));
});

test("eq. 17, as shown, adds up", async () => {
  const lab = await openPaused("#runs=1");
  await lab.type("episode", "30");
  await lab.atRest();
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
  const { digest } = await lab.run();
  await lab.drag(await lab.point("gauge", 0.9), await lab.point("gauge", 0.5));
  await lab.sees(/Now [\d.]+ steps/);
  assert.ok((await lab.stage()).sandboxed);
  await lab.press("#sandbox-undo");
  assert.ok(!(await lab.stage()).sandboxed);

  const [x, y] = await lab.point("reference/handle");
  await lab.drag([x, y], [x, y - 30]);
  const [, now, was] = await lab.sees(/Now ([\d.]+) steps, was ([\d.]+)/);
  assert.notEqual(now, was);
  assert.equal((await lab.run()).digest, digest);
  await lab.press("#sandbox-keep");
  assert.match(await lab.link(), /&reference=-0\.99\d+$/);
  assert.equal((await lab.run()).agents[2].mean.toFixed(1), now);
});

test("the curves have read-outs, zoom and both scales", async () => {
  const lab = await openPaused("#runs=4&episodes=200");
  const { curve } = (await lab.run()).agents[1];
  await lab.page.mouse.move(...(await lab.point("curves", 0.3)));
  const [, episode, softmax] = await lab.sees(/^Episode (\d+)\n.*\nε-greedy\n([\d.]+) \(/m);
  assert.ok(Math.abs(softmax - curve[episode - 1]) < 0.051);

  await lab.drag(await lab.point("curves", 0.5), await lab.point("curves", 0.6));
  await lab.sees(/^108\n110$/m); // on the axis
  await lab.click("unzoom");
  assert.equal((await lab.state()).zoom, null);
  await lab.click("measure/running_mean");
  await lab.click("scale/linear");
  await lab.sees(/mean so far\n0\n/);
});

test("the keys drive the pendulum to the goal", async () => {
  const lab = await open("#a1=egreedy&runs=1&episodes=1&torque=100&max_steps=5000");
  await lab.click("drive");
  const link = await lab.link();
  for (let swing = 0; !/You beat/.test(await lab.text()); swing++) {
    const key = swing % 2 ? "ArrowLeft" : "ArrowRight";
    await lab.page.keyboard.down(key);
    await lab.probe();
    await lab.page.keyboard.up(key);
  }
  await lab.sees(/You\n(Goal\n)?Goal in \d+ steps/);
  assert.equal(await lab.link(), link);
});

test("on a phone, a finger drives, and scrolls past a slider without moving it", async () => {
  const lab = await open("#runs=1&episodes=20", phone());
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
  assert.equal((await lab.stage()).position, 1);
});

test("a tap on a still page is drawn in full", async () => {
  const lab = await openPaused("#runs=1&episodes=20", phone());
  await lab.finished();
  await lab.page.touchscreen.tap(...(await lab.point("pin")));
  assert.match(await lab.text(), /Unpin 1[^]*Episode 1: \d+ steps/);
});

test("divergence is named on the stage and in the legend", async () => {
  const lab = await openPaused("#a1=lsrl&alpha=2&lambda=0&runs=3");
  await lab.finished();
  await lab.sees(/LSRL\n.*\nDiverged in 3 of 3 runs/);
  await lab.type("episode", "500");
  await lab.sees(/Diverged in episode \d+/);
});

test("the mountain car drives, and its maps can be read and turned", async () => {
  const lab = await openPaused("#lab=mountaincar&runs=4");
  await lab.finished();
  await lab.sees(/rock the car/);
  await lab.click("view/inside");
  await lab.type("episode", "150");
  await lab.sees(/By the end of episode 150[^]*Q is the sum of 10 tiles/);
  await lab.page.mouse.move(440, 740);
  const [, position] = await lab.sees(/At (\S+), \S+\n[^]*Highest Q/);
  await lab.click("inside/across/velocity");
  await lab.page.mouse.move(440, 740);
  const [, velocity] = await lab.sees(/At (\S+), /);
  const size = (text) => Math.abs(Number(text.replace("−", "-")));
  assert.ok(size(position) > 0.1 && size(velocity) <= 0.07, `${position} ${velocity}`);
  await lab.click("stage/a1");
  await lab.sees(/This agent has no reference\spoint/);
});

test("choosing a physics brings its keys along", async () => {
  const lab = await openPaused("#v=1&runs=10&episodes=20");
  await lab.click("physics/menu");
  await lab.click("physics/menu/gymnasium");
  assert.equal(await lab.link(), "#v=1&physics=gymnasium&runs=10&episodes=20");
  assert.equal((await lab.run(await lab.link())).experiment.max_steps, 500);
});

test("change every control, and the link opens the same in a fresh profile", async () => {
  const lab = await openPaused("#runs=2&episodes=10", { viewport: { width: 1100, height: 1700 } });
  await lab.click("experiment/more");
  const typed = {
    episodes: 12,
    seed: 9,
    first_run: 3,
    max_steps: 400,
    tilings: 7,
    bins: 5,
    torque: 12,
    substeps: 2,
    runs: 3,
  };
  for (const [key, value] of Object.entries(typed)) await lab.type(key, String(value));
  await lab.click("every/more");
  await lab.type("gamma", "0.99");
  await lab.click("lambda/slider", 0.5);
  await lab.click("a1");
  await lab.type("a1.epsilon", "0.2");
  await lab.type("a1.epsilon_decay", "1");
  await lab.click("a2");
  await lab.type("a2.temperature", "0.5");
  await lab.click("a3");
  await lab.type("a3.alpha", "0.3");
  await lab.click("a3.reference/fixed");
  await lab.click("a3.tau/count");
  assert.equal(
    await lab.link(),
    "#v=1&runs=3&episodes=12&seed=9&first_run=3&max_steps=400&tilings=7&bins=5&torque=12&substeps=2" +
      "&a3.alpha=0.3&lambda=0.5&gamma=0.99&epsilon=0.2&epsilon_decay=1&temperature=0.5&reference=-0.98&tau=count",
  );
  const fresh = await open(await lab.link());
  assert.deepEqual(await fresh.run(), await lab.run());
});

test("a still stage says how long the episode is, and which of its actions is explained", async () => {
  const lab = await open("#at=500&paused=1&runs=1", laptop);
  await lab.sees(/^52 steps, 1 searching$/m);
  await lab.sees(/^Why action 1 of 52$/m);
  await lab.page.keyboard.press("Space");
  await lab.sees(/^Why its last action$/m);
  assert.doesNotMatch(await lab.text(), /untried/);
});

test("the challenge's long names are whole on a laptop, and no aim is a third of a step", async () => {
  const lab = await open("#preset=challenge&runs=1&episodes=3&paused=1", laptop);
  await lab.click("stage/a4");
  await lab.sees(/goal in under 1 step/);
  assert.deepEqual((await lab.finished()).cutShort, []);
});
