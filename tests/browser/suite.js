// One Chromium for a test file. Every page that a test opens must end with no script error.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { startBrowser } from "./harness.js";
import { leaveUnpainted } from "./unpainted.js";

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

/** Opens the lab. The canvas has pixels only if `painted`; `framesInIdleMinute` needs `clocked`. */
export async function open(suffix, { painted, clocked, prepare, ...options } = {}) {
  const lab = await chromium.open(suffix, {
    ...options,
    async prepare(page) {
      if (!painted) await page.addInitScript(leaveUnpainted);
      if (clocked) await page.clock.install();
      await prepare?.(page);
    },
  });
  opened.push(lab);
  return lab;
}

/** As `open`, with the stage stopped by the Space key, which leaves the link as it is. */
export async function openPaused(suffix, options) {
  const lab = await open(suffix, options);
  await lab.pause();
  return lab;
}

/** How many frames a lab draws from rest, while its clock is wound on by a minute. */
export async function framesInIdleMinute(lab) {
  const { frames } = await lab.atRest();
  await lab.page.clock.runFor(60_000);
  return (await lab.probe()).frames - frames;
}

export const phone = (width = 390, height = 844) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const still = { reducedMotion: "reduce" };

/** A link with next to nothing to compute, for tests that go on to others. */
export const idle = "#runs=1&episodes=1&paused=1";
