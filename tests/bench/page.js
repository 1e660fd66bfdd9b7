// The whole of Figure 7 in Chromium, with the stage playing, as a user would have it.
import fs from "node:fs";
import { startBrowser } from "../browser/harness.js";

// Linux only. Resident size counts the browser's shared code too, so it is an upper bound.
async function largestRendererMegabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => fs.readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]);
  return (Math.max(...sizes) * 1024) / 1e6;
}

async function timeInPage(link) {
  let longestGap = 0;
  let last = performance.now();
  const watch = setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  }, 5);
  let longestFrame = 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const begun = performance.now();
      draw(time);
      longestFrame = Math.max(longestFrame, performance.now() - begun);
    });
  const before = window.lslab.probe();
  const start = performance.now();
  const { steps } = await window.lslab.run(link);
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  window.requestAnimationFrame = request;
  const after = window.lslab.probe();
  const frames = after.frames - before.frames;
  return {
    seconds,
    steps,
    frames,
    longestGap,
    longestFrame,
    own: (after.milliseconds - before.milliseconds) / frames,
  };
}

export async function benchPage() {
  const chromium = await startBrowser();
  try {
    const lab = await chromium.open();
    const opened = await lab.page.evaluate(() => performance.now());
    await lab.sees(/steps, in/);
    const small = await lab.page.evaluate(timeInPage, "runs=4&seed=2");
    const { seconds, steps, frames, longestGap, longestFrame, own } = await lab.page.evaluate(
      timeInPage,
      "preset=figure7",
    );
    const rows = {
      "Opening the page, to its first frame": `${(opened / 1000).toFixed(2)} s`,
      "A new experiment of 4 runs, to its result": `${(small.seconds * 1000).toFixed(0)} ms`,
      "preset=figure7": `${seconds.toFixed(1)} s for ${(steps / 1e6).toFixed(0)} M steps`,
      "  frames a second": (frames / seconds).toFixed(1),
      "  the app's own time a frame": `${own.toFixed(1)} ms, at most ${longestFrame.toFixed(0)} ms`,
      "  longest wait for the page's thread": `${longestGap.toFixed(0)} ms`,
    };
    if (process.platform === "linux") {
      const megabytes = await largestRendererMegabytes(
        await chromium.browser.newBrowserCDPSession(),
      );
      rows["  peak resident memory of the tab"] = `${megabytes.toFixed(0)} MB`;
    }
    console.log(`\nIn Chromium ${chromium.browser.version()}, at 1440x900\n`);
    for (const [name, value] of Object.entries(rows)) console.log(name.padEnd(44) + value);
  } finally {
    await chromium.close();
  }
}
