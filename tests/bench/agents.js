// The six Figure 7 agents on one core, natively and as WebAssembly, beside an optional baseline.
import path from "node:path";
import { build, commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import {
  engines,
  lab,
  measure,
  millions,
  narrowEngine,
  printCells,
  printLine,
  rounds,
  seconds,
} from "./timing.js";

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
  ["runs=5000", "episodes=1", "max_steps=200"],
  ["physics=sutton"],
  ["physics=gymnasium"],
  ["physics=gymnasium-nips"],
  ["physics=sutton", "layout=sutton"],
  ["lab=mountaincar"],
  ["a1=rs"],
  ["a1=lsac"],
].map((keys) => ({ kind: "lsrl", keys }));

const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);
const times = (ratio) => `${ratio.toFixed(1)}x`;

function contenders(baselineSource) {
  lab.run("runs=4"); // lets the JavaScript engine finish compiling
  const link = ({ kind, keys }) => [`a1=${kind}`, `runs=${runs}`, ...keys].join("&");
  const all = { ...engines(link), narrow: narrowEngine(link) };
  if (!baselineSource) return all;
  const program = path.join(build, "baseline");
  capture("g++", ["-O2", "-std=c++20", baselineSource, "-o", program]);
  const baseline = ({ kind, keys }) =>
    JSON.parse(capture(program, [`agent=${kind}`, `runs=${baselineRuns}`, ...keys]))
      .steps_per_cpu_second;
  return { baseline, ...all };
}

function printRow(label, { baseline, native, wasm, narrow }) {
  const cells = [millions(native), millions(wasm)];
  if (baseline) cells.push(millions(baseline), times(native / baseline), times(wasm / baseline));
  if (narrow) cells.push(millions(narrow));
  printCells(label, cells);
}

function printPeer({ native, wasm }) {
  const peer = () =>
    JSON.parse(capture("python", [path.join("tests", "bench", "peer.py")])).steps_per_second;
  const speeds = measure(
    { kind: "egreedy", keys: ["physics=gymnasium", "epsilon=0"] },
    { native, wasm, peer },
  );
  console.log(
    `\nGreedy Sarsa on Gymnasium's physics; Gymnasium with numpy makes ${speeds.peer.toFixed(0)} steps a second`,
  );
  printCells("", [
    millions(speeds.native),
    millions(speeds.wasm),
    "",
    times(speeds.native / speeds.peer),
    times(speeds.wasm / speeds.peer),
  ]);
}

export function benchAgents({ baseline, withUntuned, withPeer }) {
  const timers = contenders(baseline);
  const label = ({ kind, keys }) => [kind, ...keys].join(" ");
  console.log(`\nMillions of learning steps a second on one core; median of ${rounds}\n`);
  printCells("", [
    "native",
    "wasm",
    ...(baseline ? ["baseline", "native", "wasm"] : []),
    "no AVX2",
  ]);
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
  if (withPeer) printPeer(timers);
  if (!withUntuned) return;
  console.log();
  const { native, wasm } = timers;
  for (const row of untuned) printRow(label(row), measure(row, { native, wasm }));
}

export function benchThreads() {
  const time = (threads) =>
    seconds(() => capture(commandLine, ["run", "preset=figure7", "--threads", threads]));
  const [one, two] = [time("1"), time("2")];
  console.log();
  printLine("preset=figure7 on the command line, two threads", `${two.toFixed(1)} s`);
  printLine("  against one", times(one / two));
}
