// The Acrobot in Chromium, with the stage playing, as a user would have it.
import { startBrowser } from "../browser/harness.js";
import { benchFirstVisit } from "./first-visit.js";
import { median, printLine } from "./timing.js";

async function timeInPage(link) {
  let longestGap = 0;
  let last = performance.now();
  const watch = setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  }, 5);
  const before = window.lslab.probe();
  const start = performance.now();
  await window.lslab.run(link);
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  const after = window.lslab.probe();
  const frames = after.frames - before.frames;
  return { seconds, frames, longestGap, own: (after.milliseconds - before.milliseconds) / frames };
}

// Milliseconds until a frame that shows `text` has been drawn, from a run of `link` or else from
// the start of the navigation.
function untilShown([text, link]) {
  const start = link ? performance.now() : 0;
  const { frames } = window.lslab.probe();
  if (link) window.lslab.run(link);
  return new Promise((resolve) => {
    const look = () => {
      const seen = window.lslab.probe();
      if (seen.frames > frames && seen.texts.some((each) => each.match(text)))
        resolve(performance.now() - start);
      else setTimeout(look, 4);
    };
    look();
  });
}

async function frameTime(lab) {
  const before = await lab.probe();
  await lab.page.waitForTimeout(3000);
  const after = await lab.probe();
  const frames = after.frames - before.frames;
  return frames === 0
    ? "no frames"
    : `${((after.milliseconds - before.milliseconds) / frames).toFixed(1)} ms`;
}

async function benchWaits(chromium) {
  const [openings, changes] = [[], []];
  for (let round = 0; round < 5; round++) {
    const lab = await chromium.open();
    openings.push(await lab.page.evaluate(untilShown, ["[Ss]tep [1-9]"]));
    await lab.finished();
    changes.push(await lab.page.evaluate(untilShown, ["^Bands", `alpha=0.${round + 2}`]));
    await lab.page.close();
  }
  const summary = (times) =>
    `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
  printLine("From opening the page to a moving pendulum", summary(openings));
  printLine("From a change of setting to a curve with a band", summary(changes));
}

async function benchFigure7(chromium) {
  const timed = async (workers, paused) => {
    const lab = await chromium.open(`?workers=${workers}`);
    await lab.finished();
    const times = await lab.page.evaluate(timeInPage, `preset=figure7&paused=${paused}`);
    await lab.page.close();
    return times;
  };
  const { seconds, frames, longestGap, own } = await timed(2, 0);
  printLine("preset=figure7, two workers", `${seconds.toFixed(1)} s`);
  printLine("  frames a second", (frames / seconds).toFixed(1));
  printLine("  the app's own time a frame", `${own.toFixed(1)} ms`);
  printLine("  longest wait for the page's thread", `${longestGap.toFixed(0)} ms`);
  const [one, two] = [await timed(1, 1), await timed(2, 1)];
  printLine("  with the stage paused", `${two.seconds.toFixed(1)} s`);
  printLine("  and that against one worker", `${(one.seconds / two.seconds).toFixed(2)}x`);
}

async function benchFrames(chromium) {
  const twelve = Array.from({ length: 12 }, (_, i) => `a${i + 1}=lsrl&a${i + 1}.alpha=0.${i + 11}`);
  const crowd = `runs=2&episodes=2000&${twelve.join("&")}`;
  const lab = await chromium.open();
  for (const [name, link] of [
    ["A frame with 100,000 episodes charted", "runs=2&episodes=100000&a1=lsrl"],
    [
      "A frame of 12 agents with bands and 12 pinned: 96,000 points",
      `${crowd}&pin=${encodeURIComponent(`${crowd}&seed=2`)}`,
    ],
    ["Paused", "paused=1"],
  ]) {
    await lab.run(link);
    await lab.page.waitForTimeout(link.includes("100000") ? 12_000 : 2000); // the stage's own run
    printLine(name, await frameTime(lab));
  }
}

export async function benchPage() {
  const chromium = await startBrowser();
  try {
    console.log(`\nIn Chromium ${chromium.browser.version()}, at 1440x900\n`);
    for (const bench of [benchFirstVisit, benchWaits, benchFigure7, benchFrames])
      await bench(chromium);
  } finally {
    await chromium.close();
  }
}
