// How soon the page refuses or holds the worst links, and how long they keep its thread.
import { startBrowser } from "../browser/harness.js";
import { tabMemory } from "../browser/memory.js";
import { costly, pastLimits } from "../labs/examples.js";
import { printCells } from "./timing.js";

async function follow(link) {
  const tasks = [0];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const before = window.lslab.probe().frames;
  const answered = () => {
    const { state, frames } = window.lslab.probe();
    const drawn = state.lab !== "causal" && frames > before;
    return drawn || !document.querySelector("#message").hidden;
  };
  const start = performance.now();
  location.hash = link;
  while (!answered()) await pause(5);
  const answer = performance.now() - start;
  await pause(link.includes("runs=100000&") ? 4000 : 100);
  return [answer, Math.max(...tasks)];
}

export async function benchLimits() {
  console.log("\nMilliseconds to the answer, and of the longest task over 50; the tab's own MB\n");
  const chromium = await startBrowser();
  try {
    for (const link of [...pastLimits.map(([past]) => past), ...costly]) {
      const lab = await chromium.open("#lab=causal");
      const { page } = lab;
      await lab.atRest();
      const figures = [
        ...(await page.evaluate(follow, link)),
        (await tabMemory(chromium.browser)).own,
      ];
      const name =
        link.replace(/a\d+=\w+&?|(runs|episodes|steps)=\d{6,}&|max_(?=steps=\d+&)/g, "") ||
        "13 agents";
      printCells(
        name.slice(0, 60).padEnd(60),
        figures.map((figure) => figure.toFixed(0)),
      );
      await page.close();
    }
  } finally {
    await chromium.close();
  }
}
