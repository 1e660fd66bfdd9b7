// The peak memory of Figure 7 and of ten times its runs, on Linux.
import { spawnSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { commandLine } from "../../tools/paths.js";
import { startBrowser } from "../browser/harness.js";
import { tabMemory } from "../browser/memory.js";
import { printLine } from "./timing.js";

// The shell reads its child's peak size until the child is gone.
export function peakMegabytes(link) {
  const script = `"$0" run "$1" >/dev/null & while grep -s VmHWM /proc/$!/status; do sleep 0.02; done`;
  const { stdout } = spawnSync("sh", ["-c", script, commandLine, link], { encoding: "utf8" });
  return ((Number(stdout.match(/\d+/g).at(-1)) * 1024) / 1e6).toFixed(1);
}

async function peakOfTab(link) {
  const chromium = await startBrowser();
  try {
    const lab = await chromium.open();
    const result = lab.page.evaluate(async (text) => (await window.lslab.run(text)).digest, link);
    const samples = [];
    do samples.push(await tabMemory(chromium.browser));
    while (!(await Promise.race([result, setTimeout(500)])));
    const peak = (part) => Math.max(...samples.map((sample) => sample[part])).toFixed(0);
    return `${peak("own")} MB of its own, ${peak("resident")} MB with the browser's code`;
  } finally {
    await chromium.close();
  }
}

export async function benchMemory() {
  console.log();
  for (const link of ["preset=figure7", "preset=figure7&runs=10000"]) {
    printLine(`${link}, command line`, `${peakMegabytes(link)} MB`);
    printLine(`${link}, the tab`, await peakOfTab(link));
  }
}
