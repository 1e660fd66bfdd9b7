// What goes wrong with a canvas in a browser, in every lab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stages, views } from "../labs/examples.js";
import { framesInIdleMinute, idle, open, still } from "./suite.js";

async function openAtRest({ link, untilComplete }, options) {
  const lab = await open(`#${link}`, options);
  await untilComplete?.(lab);
  await lab.atRest();
  return lab;
}

/** A screenshot of the canvas, once the browser has shown its last frame. */
async function pictureAtRest(lab) {
  const clip = await lab.page.locator("#lab").boundingBox();
  for (let last; ;) {
    const { frames } = await lab.atRest();
    const picture = await lab.page.screenshot({ clip });
    if (frames === last?.frames && picture.equals(last.picture)) return picture;
    last = { frames, picture };
  }
}

/** Texts at rest, but not how long the runs took. */
const shown = async (lab) => (await lab.atRest()).texts.join("\n").replace(/steps, in .*/, "");

// Other tests leave the canvas unpainted.
test("every view paints a picture of its own, and WebGL finds no fault", async () => {
  const lab = await open(idle, { ...still, painted: true, viewport: { width: 1000, height: 600 } });
  const canvas = lab.page.locator("#lab");
  const pictures = new Set();
  for (const { link } of views) {
    await lab.show(link);
    pictures.add((await canvas.screenshot()).toString("base64"));
    assert.equal(await canvas.evaluate((each) => each.getContext("webgl2").getError()), 0, link);
  }
  assert.equal(pictures.size, views.length);
});

for (const stage of stages) {
  const { link, box } = stage;
  const name = new URLSearchParams(link).get("lab");
  const plays = link.includes("paused");

  test(`${name}: at any pixel ratio the canvas has the device's pixels, follows a turn, and takes clicks`, async () => {
    for (const deviceScaleFactor of [1.5, 2]) {
      const lab = await open(`#${link}`, {
        deviceScaleFactor,
        viewport: { width: 1000, height: 600 },
      });
      await lab.page.setViewportSize({ width: 600, height: 1000 });
      await lab.type(box, "7");
      assert.equal(await lab.value(box), "7");
      assert.equal(
        await lab.page.locator("#lab").evaluate((canvas) => canvas.width),
        600 * deviceScaleFactor,
      );
      await lab.page.close();
    }
  });

  test(`${name}: the browser keeps its own keys, and a still page draws no frames`, async () => {
    const lab = await openAtRest(stage, { clocked: true });
    assert.equal(await framesInIdleMinute(lab), 0);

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
    assert.equal(await taken({ key: " " }), plays);
  });

  test(`${name}: the same picture returns after the WebGL context is lost`, async () => {
    const lab = await openAtRest(stage, { painted: true, viewport: { width: 1000, height: 600 } });
    const before = await pictureAtRest(lab);
    const restore = await lab.loseGraphics();
    await restore();
    assert.ok(before.equals(await pictureAtRest(lab)));
  });

  if (!plays) continue;

  test(`${name}: run, reset, run is the same run`, async () => {
    const lab = await openAtRest(stage);
    await lab.type(box, "7");
    assert.equal((await lab.stage()).position, 7);
    const first = await shown(lab);
    await lab.click("reset");
    assert.notEqual(await shown(lab), first);
    await lab.type(box, "7");
    assert.equal((await lab.stage()).position, 7);
    assert.equal(await shown(lab), first);
  });
}

test("a browser without WebGL2, WebAssembly SIMD or popovers gets a plain explanation", async () => {
  for (const [script, expected] of [
    [() => (HTMLCanvasElement.prototype.getContext = () => null), /draws with WebGL2/],
    [() => (WebAssembly.validate = () => false), /needs WebAssembly SIMD/],
    [() => delete HTMLElement.prototype.popover, /needs Chrome 114, Firefox 125 or Safari 17/],
  ]) {
    const { page } = await open("", { prepare: (fresh) => fresh.addInitScript(script) });
    assert.match(await page.locator("#notice").innerText(), expected);
  }
});
