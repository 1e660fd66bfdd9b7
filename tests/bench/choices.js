// Fitting people's choices: against the Python baseline, in the page, and as the data grow.
import fs from "node:fs";
import path from "node:path";
import { commandLine, root } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { startBrowser } from "../browser/harness.js";
import { scratchFolder } from "../scratch.js";
import { lab, measure, printCells, printLine, seconds } from "./timing.js";

const file = path.join(scratchFolder(), "choices.csv");

/** Writes the choices of softmax agents that forget, and returns them. */
function writeChoices(people, trials) {
  const link = `lab=bandit&arms=random:2&runs=${people}&steps=${trials}&a1=softmax&forgetting=0.1&temperature=0.2`;
  const text = capture(commandLine, ["run", link, "--format", "trials"]);
  fs.writeFileSync(file, text);
  return text;
}

const native = (...options) =>
  seconds(() => capture(commandLine, ["fit", file, "--format", "csv", ...options]));

async function secondsInPage(text) {
  const chromium = await startBrowser();
  const tab = await chromium.open("#lab=bandit&runs=1&paused=1");
  await tab.atRest();
  const taken = await tab.page.evaluate(async (csv) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([csv], "choices.csv"));
    const start = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    while (!window.lslab.probe().controls["people/recovery"])
      await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  }, text);
  await chromium.close();
  return taken;
}

/** `python` is one that has scipy, if the baseline is wanted. */
export async function benchChoices({ withPage, python }) {
  const text = writeChoices(50, 96);
  const taken = measure(text, {
    native: () => native("--threads", "1"),
    wasm: () => seconds(() => lab.fit(text)),
  });
  console.log("\nSeconds to fit 7 models to 50 people of 96 trials, on one core\n");
  for (const [name, time] of Object.entries(taken)) printLine(name, time.toFixed(3));
  if (python) {
    const baseline = JSON.parse(
      capture(python, [path.join(root, "docs", "examples", "fit_choices.py"), file]),
    ).cpu_seconds;
    printLine(
      "the baseline",
      `${baseline.toFixed(1)}, ${(baseline / taken.native).toFixed(0)} times native`,
    );
  }
  if (withPage) printLine("the page, with its workers", (await secondsInPage(text)).toFixed(2));

  console.log("\nSeconds as the data grow, natively\n");
  printCells("people, trials", ["one core", "all"]);
  for (const [people, trials] of [
    [100, 100],
    [1000, 100],
    [100, 1000],
    [1000, 1000],
  ]) {
    writeChoices(people, trials);
    printCells(
      `${people}, ${trials}`,
      [native("--threads", "1"), native()].map((time) => time.toFixed(2)),
    );
  }
}
