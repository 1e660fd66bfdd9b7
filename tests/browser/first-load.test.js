// While the rest of the module is on its way, the linked experiment plays in a preview.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { site } from "../../tools/paths.js";
import { digests } from "../platform/golden.js";
import { chromium, idle, open, phone } from "./suite.js";

/** Counts the frames. The probe belongs to the whole lab. */
function countFrames() {
  window.framesDrawn = 0;
  WebGL2RenderingContext.prototype.clear = () => ++window.framesDrawn;
}

function watchMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...how) => {
    const instance = await instantiate(...how);
    if (instance.exports) window.memories.push(new WeakRef(instance.exports.memory));
    return instance;
  };
}

/** Opens a link with the second download held up, and gives that download's route. */
async function openHeldUp(link, options) {
  const fetched = new Set();
  let held;
  const lab = await open(link, {
    ...options,
    waits: false,
    async prepare(page) {
      for (const script of [countFrames, watchMemories]) await page.addInitScript(script);
      page.on("response", (response) => fetched.add(response.url()));
      held = new Promise((resolve) => page.route("**/rest.xz", resolve, { times: 1 }));
    },
  });
  return { lab, rest: await held, fetched };
}

async function assertPlays({ page }, frames = 30) {
  const before = await page.evaluate(() => window.framesDrawn);
  await page.locator(".preview").waitFor();
  await page.waitForFunction(
    (count) => window.framesDrawn > count || !document.querySelector(".preview"),
    before + frames,
  );
  assert.ok(await page.isVisible(".preview"), `The preview of ${page.url()} stopped.`);
}

const gzippedBytes = (addresses) =>
  [...addresses]
    .filter((address) => address.startsWith(chromium.address))
    .map((address) => path.join(site, new URL(address).pathname.slice(1) || "index.html"))
    .reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);

test("every lab plays after at most 500 kB, on a laptop and on a phone", async (t) => {
  for (const options of [{ viewport: { width: 1366, height: 657 } }, phone()]) {
    const { lab, rest, fetched } = await openHeldUp("", options);
    await assertPlays(lab);
    for (const tab of await lab.page.locator("nav a").all()) {
      await tab.click();
      await tab.and(lab.page.locator("[aria-current]")).waitFor();
      await assertPlays(lab);
    }
    const first = gzippedBytes(fetched);
    t.diagnostic(`${first} bytes, and ${first + gzippedBytes([rest.request().url()])} in all`);
    assert.ok(first <= 500_000, `${first} bytes`);
    await lab.page.close();
  }
});

test("clicks and keys do the preview no harm, and the lab then starts from the link", async () => {
  const link = "#v=1&runs=4&alpha=0.3&title=Week%203";
  const { lab, rest } = await openHeldUp(link);
  await assertPlays(lab);
  for (const x of [100, 600, 1200]) await lab.page.mouse.click(x, 300);
  for (const key of ["Space", "r", "Control+z"]) await lab.page.keyboard.press(key);
  await lab.page.click("#share-open");
  await assertPlays(lab);
  const [golden, digest] = Object.entries(digests)[0];
  await rest.continue();
  await lab.page.evaluate(() => window.lslab.ready);
  assert.equal(await lab.link(), link);
  assert.equal((await lab.run(golden)).digest, digest);
});

test("the preview's memory is given back", async () => {
  const { lab, rest } = await openHeldUp("#runs=1");
  await assertPlays(lab, 1);
  await rest.continue();
  await lab.page.evaluate(() => window.lslab.ready);
  await lab.probe();
  await lab.page.requestGC();
  const alive = await lab.page.evaluate(() => window.memories.map((memory) => !!memory.deref()));
  assert.deepEqual(alive, [false, true]);
});

test("a link that the preview has no code for waits for the rest, and then opens", async () => {
  const { lab, rest } = await openHeldUp(idle);
  await assertPlays(lab, 1);
  await lab.page.evaluate(() => (location.hash = "runs=2&episodes=9&over=alpha=0.1,0.3"));
  await lab.page.locator("body:not(.preview) #notice").waitFor();
  await rest.continue();
  await lab.page.evaluate(() => window.lslab.ready);
  assert.equal((await lab.finished()).state.sweep.finished, 2);
});

test("a second download that fails says so, and costs none of the tab's work", async () => {
  const lab = await open("#lab=causal");
  await lab.drop("mine.csv", "study,a,b,c,d,rating\nMine,8,2,1,4,70\nMine,4,4,4,4,35");
  await lab.sees(/^Mine$/m);
  const held = new Promise((resolve) => lab.page.route("**/rest.xz", resolve, { times: 1 }));
  await lab.probe();
  await lab.page.reload();
  const rest = await held;
  const body = await (await rest.fetch()).body();
  await rest.fulfill({ body: body.subarray(0, body.length / 2) });
  await lab.page.locator("#notice", { hasText: /could not start/ }).waitFor();
  await lab.reload();
  await lab.sees(/^Mine$/m);
});
