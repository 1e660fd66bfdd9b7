import assert from "node:assert/strict";
import { test } from "node:test";
import { finished, open, openPaused } from "./suite.js";

const small = "#runs=2&episodes=20";

test("a browser without WebGL2 or WebAssembly SIMD gets a plain explanation", async () => {
  for (const [script, expected] of [
    [() => (HTMLCanvasElement.prototype.getContext = () => null), /draws with WebGL2/],
    [() => (WebAssembly.validate = () => false), /needs WebAssembly SIMD/],
  ]) {
    const { page } = await open(small, { prepare: (fresh) => fresh.addInitScript(script) });
    assert.match(await page.locator("#notice").innerText(), expected);
  }
});

test("at any pixel ratio the canvas has the device's pixels, follows a resize, and takes clicks", async () => {
  for (const deviceScaleFactor of [1.5, 2]) {
    const lab = await open(small, { deviceScaleFactor, viewport: { width: 1024, height: 768 } });
    await lab.page.setViewportSize({ width: 600, height: 900 });
    await lab.click("step-once");
    await lab.type("episode", "7");
    await lab.sees(/Episode 7 of 20/);
    assert.equal(
      await lab.page.locator("#lab").evaluate((canvas) => canvas.width),
      600 * deviceScaleFactor,
    );
  }
});

test("the browser keeps its own keys", async () => {
  const { page } = await open(small);
  const taken = (init) =>
    page.locator("#lab").evaluate((canvas, keys) => {
      return !canvas.dispatchEvent(
        new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }),
      );
    }, init);
  for (const key of ["F5", "F11", "Tab"]) assert.equal(await taken({ key }), false, key);
  for (const key of ["l", "+", "r", "s"])
    assert.equal(await taken({ key, ctrlKey: true }), false, key);
  assert.equal(await taken({ key: "ArrowLeft", altKey: true }), false);
  assert.equal(await taken({ key: " " }), true);
});

test("paused, it draws no frames", async () => {
  const lab = await openPaused(small);
  await lab.sees(finished);
  const { frames } = await lab.probe();
  await lab.page.waitForTimeout(1000);
  assert.equal((await lab.probe()).frames, frames);
});

test("the same picture returns after the WebGL context is lost", async () => {
  const lab = await openPaused(small);
  await lab.sees(finished);
  await lab.probe();
  const before = await lab.page.screenshot();
  await lab.page.locator("#lab").evaluate(async (canvas) => {
    const next = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    control.restoreContext();
    await next("webglcontextrestored");
  });
  await lab.probe();
  assert.ok(before.equals(await lab.page.screenshot()));
});

test("a worker that fails to load is reported, and Resume recovers", async () => {
  const prepare = (page) => page.route("**/worker.js", (route) => route.abort());
  const lab = await openPaused(small, { prepare });
  await lab.page.getByText("A worker failed").waitFor();
  await lab.page.unroute("**/worker.js");
  await lab.click("resume");
  await lab.sees(finished);
});
