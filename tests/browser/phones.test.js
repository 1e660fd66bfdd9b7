import assert from "node:assert/strict";
import { test } from "node:test";
import { views } from "../labs/examples.js";
import { open, phone, still } from "./suite.js";

// A line that can be dragged has a handle too, and a finger may as well take that.
const isTooSmall = ([id, [, , width, height]]) =>
  Math.min(width, height) < 43.9 && id !== "reference/line";

const smallElements = (lab) =>
  lab.page.$$eval(
    "header :is(a, button), #lesson :is(button, label, summary), #offer button",
    (all) =>
      all
        .filter(
          (element) =>
            element.checkVisibility() && Math.min(element.offsetWidth, element.offsetHeight) < 44,
        )
        .map((element) => element.outerHTML),
  );

for (const [width, height, locale] of [
  [390, 844, "en"],
  [360, 640, "ja"],
  [360, 640, "en"],
  [844, 390, "ja"],
  [640, 360, "en"],
]) {
  test(`at ${width}x${height} in ${locale}, every target has 44 px and nothing sticks out`, async () => {
    const lab = await open("", { ...phone(width, height), ...still, locale });
    assert.deepEqual(await smallElements(lab), []);
    for (const link of [
      ...views.map((view) => view.link),
      "lab=bandit&lesson=bandit.play",
      "lab=causal&lesson=biases",
    ]) {
      await lab.run(link);
      if (link.includes("lesson")) await lab.page.locator("#lesson").waitFor();
      const controls = Object.entries((await lab.finished()).controls);
      assert.deepEqual(controls.filter(isTooSmall), [], link);
      assert.deepEqual(
        controls.filter(([, [left, , across]]) => left < 0 || left + across > width),
        [],
        link,
      );
    }
    assert.deepEqual(await smallElements(lab), []);
    assert.ok(await lab.page.$eval("#work", (work) => work.scrollWidth <= innerWidth));
  });
}

test("two fingers zoom the curves, and the page elsewhere", async () => {
  const lab = await open("#v=1&lesson=bandit.greedy", { ...phone(), ...still });
  await lab.page.locator("#lab").scrollIntoViewIfNeeded();
  const spread = ([x, y]) =>
    lab.gesture(
      [
        [x - 20, y],
        [x - 100, y],
      ],
      [
        [x + 20, y],
        [x + 100, y],
      ],
    );
  const pageScale = () => lab.page.evaluate(() => window.visualViewport.scale);
  await spread(await lab.point("curves"));
  assert.ok(await lab.has("unzoom"));
  assert.ok((await lab.state()).zoom[1] < 900);
  assert.equal(await pageScale(), 1);
  await spread(await lab.point("measure/regret", 1));
  assert.ok((await pageScale()) > 1);
});

test("in a lesson a finger scrolls the page from the canvas, but drags a handle", async () => {
  const lab = await open("#v=1&lesson=reference.hunger", { ...phone(), ...still });
  const scrolled = () => lab.page.$eval("#work", (work) => work.scrollTop);
  await lab.page.$eval("#lab", (canvas) => canvas.scrollIntoView());
  const start = await scrolled();
  const [x, y] = await lab.point("odds/1");
  await lab.gesture([
    [x, y],
    [x, y - 90],
  ]);
  assert.equal(await scrolled(), start);
  assert.ok((await lab.stage()).sandboxed);
  const [left, top] = await lab.point("stage/a2");
  await lab.gesture([
    [left, top],
    [left, top - 150],
  ]);
  assert.ok((await scrolled()) > start + 90);
});

test("a tap opens the phone's keyboard for numbers, whose comma is a point", async () => {
  const lab = await open("#v=1&lesson=bandit.epsilon", { ...phone(), ...still });
  await lab.tap("epsilon");
  assert.equal(await lab.page.evaluate(() => document.activeElement.inputMode), "decimal");
  await lab.page.keyboard.insertText("0,25");
  await lab.page.keyboard.press("Enter");
  assert.match(await lab.link(), /epsilon=0.25/);
});

test("the tuned values open Compare at its top, and the present lab's tab is in sight", async () => {
  const lab = await open("#lab=gridworld&runs=2&steps=200&view=tune", phone(320, 480));
  const { x, width } = await lab.page.locator("nav [aria-current]").boundingBox();
  assert.ok(x + width <= 320);
  const barOfViews = async () => (await lab.finished()).controls["view/tune"][1];
  const top = await barOfViews();
  while ((await lab.point("tune/use"))[1] > 440) await lab.page.keyboard.press("PageDown");
  assert.ok((await barOfViews()) < top);
  await lab.tap("tune/use");
  await lab.page.waitForURL(/view=compare/);
  assert.equal(await barOfViews(), top);
});
