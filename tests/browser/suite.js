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
