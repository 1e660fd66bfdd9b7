// While the rest of the module is on its way, the linked experiment plays in a preview.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { filesIn, releaseFolder, site } from "../../tools/paths.js";
import { digests } from "../platform/golden.js";
import { stallingHost } from "./stalling-host.js";
import { idle, open, phone } from "./suite.js";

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

const wholeModule = path.join(releaseFolder(), "page.xz");
const smallFiles = [
  ...["index.html", "icon.svg"].map((name) => path.join(site, name)),
  ...filesIn(releaseFolder(), /^(main\.js|[\w-]+\.(css|ttf|woff2))$/),
];
const besideModule = smallFiles.reduce(
  (sum, file) => sum + gzipSync(fs.readFileSync(file)).length,
  0,
);
const forDefaultLab = 400_000 - besideModule;
const forAnyLab = 500_000 - besideModule;

/** Opens a link, and gets only the first `sent` bytes of the module. */
async function openHeldUp(t, link, sent, options) {
  const host = await stallingHost(t, sent);
  async function prepare(page) {
    for (const script of [countFrames, watchMemories]) await page.addInitScript(script);
  }
  return { host, lab: await open(host.address + link, { ...options, waits: false, prepare }) };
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

test("the pendulum moves after at most 400 kB", async (t) => {
  const { lab, host } = await openHeldUp(t, "", forDefaultLab, phone());
  await assertPlays(lab);
  assert.deepEqual(new Set(host.asked), new Set([...smallFiles, wholeModule]));
  t.diagnostic(`${besideModule} bytes beside a module of ${fs.statSync(wholeModule).size}`);
});

test("every lab plays after at most 500 kB, on a laptop and on a phone", async (t) => {
  for (const options of [{ viewport: { width: 1366, height: 657 } }, phone()]) {
    const { lab } = await openHeldUp(t, "#lab=bandit", forAnyLab, options);
    await assertPlays(lab);
    for (const tab of await lab.page.locator("nav a").all()) {
      await tab.click();
      await tab.and(lab.page.locator("[aria-current]")).waitFor();
      await assertPlays(lab);
    }
    await lab.page.close();
  }
});

test("clicks and keys do the preview no harm, and the lab then starts from the link", async (t) => {
  const link = "#v=1&runs=4&alpha=0.3&title=Week%203";
  const { lab, host } = await openHeldUp(t, link, forDefaultLab);
  await assertPlays(lab);
  for (const x of [100, 600, 1200]) await lab.page.mouse.click(x, 300);
  for (const key of ["Space", "r", "Control+z"]) await lab.page.keyboard.press(key);
  await lab.page.click("#share-open");
  await assertPlays(lab);
  const [golden, digest] = Object.entries(digests)[0];
  host.finish();
  await lab.page.evaluate(() => window.lslab.ready);
  assert.equal(await lab.link(), link);
  assert.equal((await lab.run(golden)).digest, digest);
});

test("the preview's memory is given back", async (t) => {
  const { lab, host } = await openHeldUp(t, "#runs=1", forDefaultLab);
  await assertPlays(lab, 1);
  host.finish();
  await lab.page.evaluate(() => window.lslab.ready);
  await lab.probe();
  await lab.page.requestGC();
  const alive = await lab.page.evaluate(() => window.memories.map((memory) => !!memory.deref()));
  assert.deepEqual(alive, [false, true]);
});

test("a link that the preview has no code for waits for the rest, and then opens", async (t) => {
  const { lab, host } = await openHeldUp(t, idle, forDefaultLab);
  await assertPlays(lab, 1);
  await lab.page.evaluate(() => (location.hash = "runs=2&episodes=9&over=alpha=0.1,0.3"));
  await lab.page.locator("body:not(.preview) #notice").waitFor();
  host.finish();
  await lab.page.evaluate(() => window.lslab.ready);
  assert.equal((await lab.finished()).state.sweep.finished, 2);
});

test("a download that breaks off says so, and costs none of the tab's work", async () => {
  const lab = await open("#lab=causal");
  await lab.drop("mine.csv", "study,a,b,c,d,rating\nMine,8,2,1,4,70\nMine,4,4,4,4,35");
  await lab.sees(/^Mine$/m);
  const body = fs.readFileSync(wholeModule).subarray(0, forAnyLab);
  await lab.page.route("**/page.xz", (route) => route.fulfill({ body }), { times: 1 });
  await lab.probe();
  await lab.page.reload();
  await lab.page.locator("#notice", { hasText: /could not start/ }).waitFor();
  await lab.reload();
  await lab.sees(/^Mine$/m);
});
