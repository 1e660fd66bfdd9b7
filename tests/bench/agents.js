// The six Figure 7 agents on one core, natively and as WebAssembly, beside an optional baseline.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { apiPackage, build, commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";

const rounds = 3;
const runs = 64;
const baselineRuns = 16;
const figure7 = ["0", "0.9"].flatMap((lambda) =>
  ["egreedy", "softmax", "lsrl"].map((kind) => ({ kind, keys: [`lambda=${lambda}`] })),
);
// Nothing was tuned on these; they show whether the speed has cliffs.
const untuned = [
  ["lambda=0.5"],
  ["lambda=0.99"],
  ["lambda=1", "alpha=0.02"],
  ["gamma=0.99"],
  ["tilings=5"],
  ["tilings=48"],
  ["bins=10"],
  ["tau=count", "episodes=50"],
  ["runs=1", "episodes=20000"],
  ["runs=7", "episodes=5000"],
].map((keys) => ({ kind: "lsrl", keys }));

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);
const millions = (speed) => (speed / 1e6).toFixed(1);
const times = (ratio) => `${ratio.toFixed(1)}x`;

function stepsPerSecond(compute) {
  const start = performance.now();
  const { steps } = compute();
  return (steps * 1000) / (performance.now() - start);
}

async function contenders(baselineSource) {
  const { load } = await import(pathToFileURL(path.join(apiPackage, "index.js")).href);
  const lab = await load();
  lab.run("runs=4"); // lets the JavaScript engine finish compiling
  const link = ({ kind, keys }) => [`a1=${kind}`, `runs=${runs}`, ...keys].join("&");
  const options = ["--threads", "1", "--format", "json"];
  const all = {
    native: (row) =>
      stepsPerSecond(() => JSON.parse(capture(commandLine, ["run", link(row), ...options]))),
    wasm: (row) => stepsPerSecond(() => lab.run(link(row))),
  };
  if (!baselineSource) return all;
  const program = path.join(build, "baseline");
  capture("g++", ["-O2", "-std=c++20", baselineSource, "-o", program]);
  const baseline = ({ kind, keys }) =>
    JSON.parse(capture(program, [`agent=${kind}`, `runs=${baselineRuns}`, ...keys]))
      .steps_per_cpu_second;
  return { baseline, ...all };
}

// The contenders take turns, so that a busy moment slows them all alike.
function measure(row, timers) {
  const names = Object.keys(timers);
  const samples = Array.from({ length: rounds }, () => names.map((name) => timers[name](row)));
  return Object.fromEntries(names.map((name, i) => [name, median(samples.map((s) => s[i]))]));
}

function printRow(label, { baseline, native, wasm }) {
  const cells = [millions(native), millions(wasm)];
  if (baseline) cells.push(millions(baseline), times(native / baseline), times(wasm / baseline));
  printCells(label, cells);
}

function printCells(label, cells) {
  console.log(label.padEnd(34) + cells.map((cell) => cell.padStart(10)).join(""));
}

export async function benchAgents({ baseline, withUntuned }) {
  const timers = await contenders(baseline);
  const label = ({ kind, keys }) => [kind, ...keys].join(" ");
  console.log(`\nMillions of learning steps a second on one core; median of ${rounds}\n`);
  printCells("", ["native", "wasm", ...(baseline ? ["baseline", "native", "wasm"] : [])]);
  const speeds = figure7.map((row) => {
    const speed = measure(row, timers);
    printRow(label(row), speed);
    return speed;
  });
  const means = Object.keys(timers).map((name) => [
    name,
    geometricMean(speeds.map((s) => s[name])),
  ]);
  printRow("geometric mean", Object.fromEntries(means));
  if (!withUntuned) return;
  console.log();
  const { native, wasm } = timers;
  for (const row of untuned) printRow(label(row), measure(row, { native, wasm }));
}
