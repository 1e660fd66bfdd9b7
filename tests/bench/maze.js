// The maze's agents on one core, beside a Python loop, and the maze in Chromium.
import path from "node:path";
import { capture } from "../../tools/process.js";
import { startBrowser } from "../browser/harness.js";
import { largestMaze } from "../labs/episodic/examples.js";
import { agents } from "../labs/link-parts.js";
import { frameTime, timeRun } from "./labs-page.js";
import { engines, lab, measure, millions, printCells, printLine, rounds } from "./timing.js";

const rows = [
  "a1=egreedy",
  "a1=qlearning",
  "a1=lsrl",
  "a1=rs",
  "a1=formula",
  "a1=egreedy&lambda=0.9",
  "a1=qlearning&lambda=0.9",
  "a1=egreedy&map=sog&episodes=2000",
  "a1=egreedy&map=LARGEST&runs=96",
];

/** @returns {number} steps a second */
const peer = () =>
  JSON.parse(capture("python", [path.join("tests", "bench", "maze_peer.py")])).steps_per_second;

/** @returns {Promise<void>} */
async function benchMazePage() {
  const chromium = await startBrowser();
  try {
    const page = await chromium.open("#lab=maze&seed=2");
    await page.finished();
    printLine("The default maze experiment", await page.page.evaluate(timeRun, "lab=maze"));
    printLine("  the app's own time a frame", await frameTime(page));
    await page.run(`lab=maze&map=${largestMaze}&${agents(12, "lsrl")}&runs=1&at=40&paused=1`);
    await page.atRest();
    await page.click("play");
    printLine("A frame of 12 agents playing in 40 by 40 cells", await frameTime(page));
  } finally {
    await chromium.close();
  }
}

/** @param {{withPeer?: boolean, withPage?: boolean}} options @returns {Promise<void>} */
export async function benchMaze({ withPeer, withPage }) {
  lab.run("lab=maze"); // lets the JavaScript engine finish compiling
  const timers = engines(
    (/** @type {string} */ keys) => `lab=maze&runs=4000&${keys.replace("LARGEST", largestMaze)}`,
  );
  console.log(`\nMillions of maze steps a second on one core; median of ${rounds}\n`);
  printCells("", ["native", "wasm"]);
  for (const keys of rows) printCells(keys, Object.values(measure(keys, timers)).map(millions));
  if (withPeer) {
    const speeds = measure("a1=egreedy&preset=cliff", { ...timers, peer });
    const ours = [speeds.native, speeds.wasm];
    printCells("Sarsa on the cliff", ours.map(millions));
    printCells(
      `  against Gymnasium's ${millions(speeds.peer)}`,
      ours.map((speed) => `${(speed / speeds.peer).toFixed(0)}x`),
    );
  }
  if (withPage) await benchMazePage();
}
