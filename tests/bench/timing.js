// What the benchmarks share: timers for both engines, and their tables.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { apiPackage, commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { narrowCommand } from "../platform/command.js";

export const rounds = 3;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const millions = (speed) => (speed / 1e6).toFixed(speed < 2e6 ? 2 : 1);

export const lab = await (
  await import(pathToFileURL(path.join(apiPackage, "index.js")).href)
).load();

export function seconds(compute) {
  const start = performance.now();
  compute();
  return (performance.now() - start) / 1000;
}

function stepsPerSecond(compute) {
  let steps = 0;
  const taken = seconds(() => ({ steps } = compute()));
  return steps / taken;
}

const commandEngine = (program, linkOf) => (row) =>
  stepsPerSecond(() =>
    JSON.parse(capture(program, ["run", linkOf(row), "--threads", "1", "--format", "json"])),
  );

/** Steps a second on one core, for the link that `linkOf` makes of a row. */
export const engines = (linkOf) => ({
  native: commandEngine(commandLine, linkOf),
  wasm: (row) => stepsPerSecond(() => lab.run(linkOf(row))),
});

export const narrowEngine = (linkOf) => commandEngine(narrowCommand(), linkOf);

// The contenders take turns, so that a busy moment slows them all alike.
export function measure(row, timers) {
  const names = Object.keys(timers);
  const samples = Array.from({ length: rounds }, () => names.map((name) => timers[name](row)));
  return Object.fromEntries(names.map((name, i) => [name, median(samples.map((s) => s[i]))]));
}

export function printCells(label, cells) {
  console.log(label.padEnd(34) + cells.map((cell) => cell.padStart(10)).join(""));
}

export const printLine = (name, value) => console.log(name.padEnd(60) + value);
