// The grid world's agents on one core, and the command line's memory as a run grows.
import fs from "node:fs";
import { peakMegabytes } from "./memory.js";
import { engines, lab, measure, millions, printCells, rounds } from "./timing.js";

const rows = [
  "a1=cirl",
  "a1=qlearning",
  "a1=cirl&compare=next&build=always&penalty=0",
  "a1=cirl&confidence=ls",
  "a1=cirl&noise=0.1",
  "a1=cirl&noise=1&runs=20",
  "a1=cirl&size=40&obstacles=350&food=160&enemies=96",
  "a1=cirl&steps=500&runs=1000",
  "a1=cirl&steps=10000000&runs=1",
];

export function benchGridWorld() {
  lab.run("lab=gridworld&runs=10"); // lets the JavaScript engine finish compiling
  const timers = engines((keys) => `lab=gridworld&${keys}`);
  console.log(`\nMillions of grid-world steps a second on one core; median of ${rounds}\n`);
  printCells("".padEnd(52), ["native", "wasm"]);
  for (const keys of rows)
    printCells(keys.padEnd(52), Object.values(measure(keys, timers)).map(millions));
  if (!fs.existsSync("/proc/self/status")) return;
  for (const size of ["steps=20000&runs=100", "steps=10000000&runs=1"]) {
    printCells(`Peak MB, noise=0.1&${size}`.padEnd(52), [
      peakMegabytes(`lab=gridworld&a1=cirl&noise=0.1&${size}`),
    ]);
  }
}
