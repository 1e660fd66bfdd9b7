// The bandit, grid-world and causal labs in Chromium.
import { startBrowser } from "../browser/harness.js";
import { mapCaptions, untilMapIsFilled } from "../labs/bandit/map.js";
import { manyRatings } from "./ratings.js";
import { median, printLine } from "./timing.js";

// From a click, to the frames that show the first of the new map and all of it.
function timeMap({ filling, filled }) {
  return new Promise((resolve) => {
    const watch = () => {
      const start = performance.now();
      let first;
      const look = () => {
        const { texts } = window.lslab.probe();
        const done = texts.includes(filled);
        const taken = performance.now() - start;
        if (done || texts.includes(filling)) first ??= taken;
        if (done) resolve({ first, all: taken });
        else requestAnimationFrame(look);
      };
      const started = () =>
        window.lslab.probe().texts.includes(filled) ? requestAnimationFrame(started) : look();
      started();
    };
    addEventListener("pointerup", watch, { once: true });
  });
}

async function mapTimes(lab, agent) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    await lab.click("stage/a3");
    await untilMapIsFilled(lab);
    const point = await lab.point(`stage/${agent}`);
    const timed = lab.page.evaluate(timeMap, mapCaptions);
    await lab.page.mouse.click(...point, { delay: 50 });
    times.push(await timed);
  }
  const of = (part) => median(times.map((time) => time[part])).toFixed(0);
  return `${of("first")} ms to the first of it, ${of("all")} ms to all`;
}

export async function timeRun(link) {
  const start = performance.now();
  await window.lslab.run(link);
  return `${(performance.now() - start).toFixed(0)} ms`;
}

export async function frameTime(lab) {
  const before = await lab.probe();
  for (let i = 0; i < 20; i++) await lab.page.mouse.move(700 + i, 20 + 40 * i);
  const after = await lab.probe();
  return `${((after.milliseconds - before.milliseconds) / (after.frames - before.frames)).toFixed(1)} ms`;
}

export async function benchLabsPage() {
  const chromium = await startBrowser();
  try {
    const lab = await chromium.open("#lab=bandit");
    await lab.finished();
    console.log();
    printLine("The map for LSRL, with the stage playing", await mapTimes(lab, "a2"));
    printLine("The map for Thompson", await mapTimes(lab, "a5"));
    printLine(
      "The default bandit experiment",
      await lab.page.evaluate(timeRun, "lab=bandit&arms=0.41,0.6"),
    );
    printLine("  the app's own time a frame", await frameTime(lab));
    printLine(
      "The same with 100,000 runs",
      await lab.page.evaluate(timeRun, "lab=bandit&runs=100000"),
    );
    await lab.run("lab=bandit&arms=random:1000&runs=1");
    printLine("A frame with 1,000 arms", await frameTime(lab));
    printLine(
      "The default grid-world experiment",
      await lab.page.evaluate(timeRun, "lab=gridworld"),
    );
    printLine("  the app's own time a frame", await frameTime(lab));
    await lab.run("lab=causal");
    printLine("A frame of the causal lab", await frameTime(lab));
    await lab.click("view/people");
    await lab.click("data");
    const buffer = Buffer.from(manyRatings(500_000, 5));
    await lab.page.evaluate(() =>
      addEventListener("change", () => performance.mark("chosen"), true),
    );
    await lab.page.setInputFiles("#data input", { name: "many.csv", mimeType: "text/csv", buffer });
    await lab.sees(/100,000 tables/);
    const taken = await lab.page.evaluate(() => performance.measure("fit", "chosen").duration);
    printLine("Fitting 500,000 ratings", `${taken.toFixed(0)} ms`);
    printLine("  a frame of them", await frameTime(lab));
  } finally {
    await chromium.close();
  }
}
