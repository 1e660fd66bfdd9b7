// One Chromium for a test file. Every page that a test opens must end with no script error.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { startBrowser } from "./harness.js";

export const chromium = await startBrowser();
after(() => chromium.close());

const opened = [];
afterEach(async () => {
  const labs = opened.splice(0);
  await Promise.all(labs.map((lab) => lab.page.close()));
  assert.deepEqual(
    labs.flatMap((lab) => lab.errors),
    [],
  );
});

export async function open(suffix, options) {
  const lab = await chromium.open(suffix, options);
  opened.push(lab);
  return lab;
}

/** Software rendering is slow, and a still stage needs few frames. */
export async function openPaused(suffix, options) {
  const lab = await open(suffix, options);
  await lab.pause();
  return lab;
}

export const finished = /runs?, [\d,]+ steps, in/;

export const phone = (width = 390, height = 844) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const still = { reducedMotion: "reduce" };

/** Every view of every lab. */
export const views = [
  "runs=4&episodes=30",
  "runs=4&episodes=30&view=inside&at=5",
  "runs=4&episodes=30&view=compare",
  "runs=2&episodes=10&over=alpha=0.1,0.3&over2=lambda=0,0.5",
  "runs=2&episodes=10&view=tune",
  "lab=mountaincar&runs=2&episodes=5&a1=rs",
  "lab=bandit&runs=20&preset=references&at=30",
  "lab=gridworld&runs=2&steps=500&at=300",
  "lab=causal",
  "lab=causal&view=people",
  "lab=causal&view=take-part",
];

/** The frame with all the runs in. Until then some captions are longer. */
export async function finalFrame(lab, timeout) {
  await lab.probe();
  await lab.page.waitForFunction(() => !window.lslab.probe().controls.cancel, null, { timeout });
  return lab.probe();
}

/** Shows a link in an open lab, and waits for its runs. */
export async function show(lab, link) {
  await lab.run(link);
  return finalFrame(lab);
}
