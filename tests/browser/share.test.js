import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { readJson } from "../platform/golden.js";
import { chromium, open, openPaused } from "./suite.js";

const small = "#v=1&runs=4&episodes=30";

/** What a camera would read from a screenshot. */
async function scan(page) {
  const shot = (await page.screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: new Uint8Array(data.buffer).toBase64(), width, height };
  }, shot);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

test("the projected QR code opens the same view, and the receiver is told that it reproduced", async () => {
  const title = "=1+1 <b>x</b> 参照点 (a_b*).";
  const lab = await openPaused(small);
  await lab.finished();
  await lab.type("episode", "12");
  await lab.click("stage/a2");
  const { position, focus } = await lab.stage();
  assert.deepEqual([position, focus], [12, 1]);
  await lab.click("measure/running_mean");
  await lab.page.click("#share-open");
  await lab.page.fill("#share-title", title);
  const link = await lab.page.inputValue("#share-link");
  assert.match(link, /#[\w=&%.,]+[a-z0-9]$/);
  await lab.page.click("#qr");
  assert.ok((await lab.page.locator("#qr img").boundingBox()).height >= 880);
  assert.equal(await scan(lab.page), link);

  const phone = await open(link, { viewport: { width: 390, height: 844 } });
  await phone.judges("same");
  assert.match(await phone.page.textContent("#verdict"), /Reproduced exactly/);
  assert.equal(await phone.page.textContent("#banner h2"), title);
  assert.equal(await phone.page.title(), `${title} · LS Lab`);
  assert.deepEqual(await phone.stage(), await lab.stage());
  assert.ok(await phone.isChosen("measure/running_mean"));

  await phone.page.evaluate(() => (location.hash = location.hash.replace("runs=4", "runs=5")));
  await phone.judges("different");
  assert.match(await phone.page.textContent("#verdict"), /The numbers differ/);
});

test("an edit withdraws the check", async () => {
  const lab = await openPaused(`${small}&digest=0123456789abcdef`);
  await lab.judges("different");
  await lab.type("seed", "2");
  assert.deepEqual(
    [await lab.link(), await lab.page.isVisible("#banner")],
    [`${small}&seed=2`, false],
  );
});

test("the embed snippet shows just the chosen panels on another page, and its locks hold", async () => {
  const lab = await openPaused(small);
  const inHiddenPanels = ["view/compare", "gauge", "curves"];
  await lab.finished();
  for (const id of inHiddenPanels) assert.ok(await lab.has(id), id);
  await lab.page.click("#share-open");
  await lab.page.fill("#share-title", '"><script>alert(1)</script>');
  await lab.page.click("#share summary");
  for (const name of ["views", "reasons", "curves"])
    await lab.page.selectOption(`[name=${name}]`, "hide");
  for (const name of ["settings", "transport"])
    await lab.page.selectOption(`[name=${name}]`, "lock");
  const snippet = await lab.page.inputValue("#share-embed");

  const course = `${chromium.address}course.html`;
  await lab.page.route(course, (route) =>
    route.fulfill({ contentType: "text/html", body: snippet }),
  );
  await lab.page.goto(course);
  assert.equal(await lab.page.locator("body > *").count(), 1);
  const frame = lab.page.frameLocator("iframe");
  await frame.locator("#banner a").waitFor();
  assert.equal(await frame.locator("header").isVisible(), false);

  const embedded = await open(await lab.page.getAttribute("iframe", "src"));
  await embedded.offers("reference/plot");
  for (const id of inHiddenPanels) assert.ok(!(await embedded.has(id)), id);
  const place = async () => [await embedded.link(), (await embedded.stage()).position];
  const before = await place();
  await embedded.click("a1/remove");
  await embedded.click("scrubber", 0.9);
  await embedded.page.keyboard.press("ArrowRight");
  assert.deepEqual(await place(), before);
  await embedded.drag(
    await embedded.point("reference/handle"),
    await embedded.point("reference/plot", 0.5, 0.2),
  );
  assert.ok(await embedded.page.isVisible("#sandbox-undo"));
  assert.ok(await embedded.page.isHidden("#sandbox-keep"));
});

test("a costly link can be run whatever is locked or hidden", async () => {
  const costly = "#runs=50000&paused=1&digest=0123456789abcdef";
  const locked = await open(`${costly}&lock=curves,settings`);
  await locked.click("start");
  assert.equal((await locked.state()).runs.status, "running");
  await locked.click("cancel");
  assert.equal((await locked.state()).runs.status, "cancelled");
  const hidden = await open(`${costly}&hide=curves`);
  await Promise.all([hidden.page.waitForEvent("worker"), hidden.page.click("#long-work button")]);
});

test("every sample link of version 1 opens, and a newer one gets a clear message", async () => {
  const lab = await open("#v=2&future=1");
  assert.match(await lab.message(), /needs a newer LS Lab/);
  for (const [link, digest] of Object.entries(readJson("samples-1.json").links)) {
    assert.equal((await lab.run(link)).digest, digest, link);
    await lab.probe();
  }
});
