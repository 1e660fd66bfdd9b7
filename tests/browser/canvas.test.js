// What goes wrong with a canvas in a browser, in every lab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finished, open } from "./suite.js";

// A link, a box to type in, and what typing 7 there shows.
const labs = [
  ["lab=acrobot&runs=2&episodes=20&paused=1", "episode", /Episode 7 of 20/],
  ["lab=mountaincar&runs=2&episodes=20&paused=1", "episode", /Episode 7 of 20/],
  ["lab=bandit&runs=2&steps=20&paused=1", "pull", /Pull 7 of 20/],
  ["lab=gridworld&runs=2&steps=20&paused=1", "step", /Step 7 of 20/],
  ["lab=causal", "a", /0\.632/],
];

async function openFinished(link, options) {
  const lab = await open(`#${link}`, options);
  if (link.includes("runs")) await lab.sees(finished);
  if (link.includes("bandit")) await lab.sees(/Click a point/);
  await lab.probe();
  return lab;
}

/** A screenshot, once the stage has replayed and the browser has shown it. */
async function pictureAtRest(lab) {
  for (let last; ;) {
    const { frames } = await lab.probe();
    const picture = await lab.page.screenshot();
    if (frames === last?.frames && picture.equals(last.picture)) return picture;
    last = { frames, picture };
  }
}

/** Texts and places, but not how long the runs took. */
const shown = async (lab) => (await lab.text()).replace(/steps, in .*/, "");

for (const [link, box, afterTyping] of labs) {
  const name = new URLSearchParams(link).get("lab");

  test(`${name}: at any pixel ratio the canvas has the device's pixels, follows a turn, and takes clicks`, async () => {
    for (const deviceScaleFactor of [1.5, 2]) {
      const lab = await open(`#${link}`, {
        deviceScaleFactor,
        viewport: { width: 1000, height: 600 },
      });
      await lab.page.setViewportSize({ width: 600, height: 1000 });
      await lab.type(box, "7");
      await lab.sees(afterTyping);
      assert.equal(
        await lab.page.locator("#lab").evaluate((canvas) => canvas.width),
        600 * deviceScaleFactor,
      );
      await lab.page.close();
    }
  });

  test(`${name}: the browser keeps its own keys, and a still page draws no frames`, async () => {
    const lab = await openFinished(link);
    const { frames } = await lab.probe();
    await lab.page.waitForTimeout(1000);
    assert.equal((await lab.probe()).frames, frames);

    const taken = (init) =>
      lab.page.locator("#lab").evaluate((canvas, keys) => {
        return !canvas.dispatchEvent(
          new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }),
        );
      }, init);
    for (const key of ["F5", "F11", "Tab"]) assert.equal(await taken({ key }), false, key);
    for (const key of ["l", "+", "r", "s"])
      assert.equal(await taken({ key, ctrlKey: true }), false, key);
    assert.equal(await taken({ key: "ArrowLeft", altKey: true }), false);
    assert.equal(await taken({ key: " " }), name !== "causal");
  });

  test(`${name}: the same picture returns after the WebGL context is lost`, async () => {
    const lab = await openFinished(link);
    const before = await pictureAtRest(lab);
    const restore = await lab.loseGraphics();
    await restore();
    assert.ok(before.equals(await pictureAtRest(lab)));
  });

  if (name === "causal") continue;

  test(`${name}: run, reset, run is the same run`, async () => {
    const lab = await openFinished(link);
    await lab.type(box, "7");
    await lab.sees(afterTyping);
    await lab.page.waitForTimeout(500);
    const first = await shown(lab);
    await lab.click("reset");
    assert.notEqual(await shown(lab), first);
    await lab.type(box, "7");
    await lab.sees(afterTyping);
    await lab.page.waitForTimeout(500);
    assert.equal(await shown(lab), first);
  });
}

test("a browser without WebGL2 or WebAssembly SIMD gets a plain explanation", async () => {
  for (const [script, expected] of [
    [() => (HTMLCanvasElement.prototype.getContext = () => null), /draws with WebGL2/],
    [() => (WebAssembly.validate = () => false), /needs WebAssembly SIMD/],
  ]) {
    const { page } = await open("", { prepare: (fresh) => fresh.addInitScript(script) });
    assert.match(await page.locator("#notice").innerText(), expected);
  }
});
