// npm run soak [-- --minutes N --seed N]: random clicks, drags and keys, watching for errors and growth.
import { parseArgs } from "node:util";
import { startBrowser } from "../browser/harness.js";
import { tabMemory } from "../browser/memory.js";

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "10" }, seed: { type: "string", default: "1" } },
});
let state = Number(values.seed);
// Park & Miller's generator.
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const pick = (items) => items[Math.floor(random() * items.length)];

// WebAssembly's memory never shrinks, so only what is kept in it or beside it can show a leak.
function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memory = Object.values(instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    return instance;
  };
}

const chromium = await startBrowser();
const lab = await chromium.open("", {
  viewport: { width: 1100, height: 760 },
  prepare: (page) => page.addInitScript(watchMemory),
});
const { page } = lab;
page.on("filechooser", () => {});
const session = await page.context().newCDPSession(page);

async function pointInControl() {
  const { controls, scale } = await page.evaluate(() => window.lslab.probe());
  const [left, top, width, height] = (pick(Object.values(controls)) ?? [0, 0, 0, 0]).map(
    (length) => scale * length,
  );
  const canvas = await page.locator("#lab").boundingBox();
  return [canvas.x + left + random() * width, canvas.y + top + random() * height];
}

const click = async () => page.mouse.click(...(await pointInControl()));
const clickHtml = () =>
  page.evaluate((share) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const all = [...within.querySelectorAll("button, nav a, summary, [type=radio]")].filter(
      (each) => each.checkVisibility() && !each.closest("#mirror"),
    );
    all[Math.floor(share * all.length)]?.click();
  }, random());
const moves = [
  ...Array(8).fill(click),
  ...Array(3).fill(clickHtml),
  async () => {
    await page.mouse.move(...(await pointInControl()));
    await page.mouse.down();
    await page.mouse.move(1100 * random(), 760 * random(), { steps: 3 });
    await page.mouse.up();
  },
  () => page.mouse.wheel(0, 800 * (random() - 0.5)),
  () =>
    page.keyboard.press(
      pick(["Space", "s", "r", "1", "ArrowLeft", "ArrowRight", "ArrowUp", "Tab"]),
    ),
  () => page.keyboard.type(`${pick(["0", "0.5", "3", "40", "-1", "x", "1e9"])}\n`),
  () => page.keyboard.press("Escape"),
  () => page.keyboard.press("Escape"),
];

// At rest on the same small page, so that the readings compare.
async function report(minute, count) {
  await page.keyboard.press("Escape");
  await lab.run("runs=2&episodes=5&paused=1").catch(() => {});
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
  const { own } = await tabMemory(chromium.browser);
  console.log(
    `${minute} min, ${count} moves: JavaScript ${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes, WebAssembly ${(wasm / 1e6).toFixed(0)} MB, the tab ${own.toFixed(0)} MB`,
  );
}

const start = Date.now();
for (
  let minute = 1, count = 0;
  minute <= Number(values.minutes) && lab.errors.length === 0;
  minute++
) {
  for (; Date.now() < start + 60_000 * minute && lab.errors.length === 0; count++) {
    await pick(moves)();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    // Tab and Enter can follow the link to the licences.
    if (page.url().includes("licences"))
      await page.goBack().then(() => page.evaluate(() => window.lslab.ready));
  }
  if (lab.errors.length > 0) console.error(`At ${page.url()}:`, lab.errors);
  else await report(minute, count);
}
process.exitCode = lab.errors.length > 0 ? 1 : 0;
await chromium.close();
