// Exports and imports, of a small result and of the largest number of runs.
import fs from "node:fs";
import path from "node:path";
import { commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { startBrowser } from "../browser/harness.js";
import { scratchFolder } from "../scratch.js";
import { lab, printCells, seconds } from "./timing.js";

// With so few steps, nearly all the time is in the files.
const links = ["runs=8", "lab=bandit&runs=100000&steps=2&a1=ls&a2=thompson"];
const print = (name, times) =>
  printCells(
    name.padEnd(44),
    times.map((taken) => (taken === undefined ? "" : (1000 * taken).toFixed(0))),
  );

function benchEngines(cwd) {
  const lslab = (...args) => capture(commandLine, args, { cwd });
  const row = (name, work) =>
    print(
      name,
      links.map((link, i) => seconds(() => work(link, `${i}.json`))),
    );
  row("Command line: the runs and their table", (link) => lslab("run", link));
  row("  with --svg", (link) => lslab("run", link, "--svg", "chart.svg"));
  row("  as CSV", (link) => lslab("run", link, "--format", "csv"));
  row("  as JSON", (link, file) =>
    fs.writeFileSync(path.join(cwd, file), lslab("run", link, "--format", "json")),
  );
  row("  that JSON read by merge", (_, file) => lslab("merge", file));
  row("JavaScript: the runs and their object", (link) => lab.run(link));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function timesInPage(chromium, link, cwd) {
  const lab = await chromium.open(`#${link}&paused=1`);
  const { page } = lab;
  await lab.finished();
  await page.click("#files-open");
  const times = {};
  for (const name of await page
    .locator("#exports button")
    .evaluateAll((all) => all.map((button) => button.name))) {
    const download = page.waitForEvent("download");
    times[name] = await timed(() =>
      Promise.all([download, page.dispatchEvent(`[name="${name}"]`, "click")]),
    );
    await (await download).saveAs(path.join(cwd, name));
  }
  for (const name of ["experiment.json", "result.json"]) {
    await page.evaluate(() => document.querySelector("#files").showModal());
    times[`opening ${name}`] = await timed(async () => {
      await page.setInputFiles("#files input", path.join(cwd, name));
      await page.waitForFunction(
        () => !document.querySelector("#files").open || !document.querySelector("#message").hidden,
      );
    });
    if (await lab.message()) throw new Error(await lab.message());
  }
  await page.close();
  return times;
}

export async function benchFiles({ withPage }) {
  const cwd = scratchFolder();
  console.log(`\nMilliseconds, for ${links.join(" and for ")}\n`);
  benchEngines(cwd);
  if (withPage) {
    const chromium = await startBrowser();
    const times = [];
    try {
      for (const link of links) times.push(await timesInPage(chromium, link, cwd));
    } finally {
      await chromium.close();
    }
    for (const name of new Set(times.flatMap(Object.keys)))
      print(
        `Page: ${name}`,
        times.map((each) => each[name]),
      );
  }
}
