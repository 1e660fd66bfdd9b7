// Sweeps and merges through the command line and the page.
import fs from "node:fs";
import path from "node:path";
import { commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { startBrowser } from "../browser/harness.js";
import { scratchFolder } from "../scratch.js";
import { lab, printLine, seconds } from "./timing.js";

const grid = "runs=20&over=alpha=0.05:1:10:log&over2=lambda=0:0.9:10";
const tiny = "runs=2&episodes=5&over=alpha=0.02:1:50&over2=lambda=0:1:50";

function benchCommandLine() {
  const cwd = scratchFolder();
  const lslab = (...args) => capture(commandLine, args, { cwd });
  const time = (name, ...args) => printLine(name, `${seconds(() => lslab(...args)).toFixed(2)} s`);
  time("A 10x10 sweep of 20 runs, command line", "sweep", grid);
  time("2,500 tiny points, command line", "sweep", tiny);
  time("Tuning the default experiment, command line", "tune");
  const parts = Array.from({ length: 100 }, (_, i) => {
    const job = ["lab=bandit", "steps=250", `first_run=${1000 * i}`, "--format", "json"];
    fs.writeFileSync(path.join(cwd, `${i}.json`), lslab("run", ...job));
    return `${i}.json`;
  });
  time("Merging 100 parts of 5 agents x 1,000 runs", "merge", ...parts);
}

function benchStepping() {
  const steps = 1e6;
  const env = lab.environment("physics=gymnasium");
  const taken = seconds(() => {
    for (let i = 0; i < steps; i++) if (env.step(i % 3).truncated) env.reset();
  });
  printLine("env.step from JavaScript", `${(steps / taken / 1e6).toFixed(1)} M a second`);
}

async function benchPage() {
  const chromium = await startBrowser();
  try {
    for (const [name, link] of [
      ["A 10x10 sweep of 20 runs, page", grid],
      ["2,500 tiny points, page", tiny],
      ["Tuning the default experiment, page, before its report", "view=tune"],
    ]) {
      const page = await chromium.open(`#${link}`);
      if (await page.has("start")) await page.click("start");
      // The page times its own sweep, and shows the time.
      printLine(name, (await page.sees(/points in (.*)/))[1]);
      await page.page.close();
    }
    const page = await chromium.open("#runs=1&view=inside");
    await page.reaches(({ stage }) => stage.position > 1);
    const before = await page.probe();
    await page.page.waitForTimeout(3000);
    const after = await page.probe();
    const each = (after.milliseconds - before.milliseconds) / (after.frames - before.frames);
    printLine("The app's own time for a frame of Inside, playing", `${each.toFixed(1)} ms`);
  } finally {
    await chromium.close();
  }
}

export async function benchResearch({ withPage }) {
  console.log();
  benchCommandLine();
  benchStepping();
  if (withPage) await benchPage();
}
