// How often the 95% intervals hold the truth, and how often a verdict is wrong, on real runs. The
// truth is that of all runs pooled.
import { commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { printCells } from "./timing.js";

const sizes = [10, 30, 100];
// Each has its number of experiments. All but the first of each lab have rare bad runs.
const cases = [
  ["lab=bandit&a1=ls&a2=thompson", 1000],
  ["lab=bandit&arms=0.6,0.8&a1=ls&a2=thompson", 1000],
  ["lab=bandit&arms=0.55,0.9&a1=ls&a2=thompson", 1000],
  ["lab=bandit&arms=0.1,0.9&a1=greedy&a2=thompson", 1000],
  ["episodes=50&a1=lsrl&a2=egreedy", 200],
  ["episodes=30&a1=lsrl&a2=egreedy&reference=-0.9999", 200],
  ["episodes=5&a1=lsrl&a2=egreedy&tau=count", 200],
  ["lab=mountaincar&episodes=30&bins=3&a1=lsrl&a2=egreedy", 200],
  ["lab=gridworld&steps=1000", 200],
  ["lab=gridworld&steps=1000&epsilon=0", 200],
  ["lab=gridworld&steps=500&epsilon=0&round=10000", 200],
];

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const middleHalf = (values) =>
  values.toSorted((a, b) => a - b).slice(values.length / 4, -values.length / 4);

function experiments(link, runs, repeats) {
  const over = `first_run=0:${(repeats - 1) * runs}:${repeats}`;
  const args = ["sweep", link, `runs=${runs}`, "--over", over, "--format", "json"];
  return JSON.parse(capture(commandLine, args)).points;
}

// Where most runs tie, an interval is one number, and the truth that number but for rounding.
const holds = ({ ci95: [low, high] }, truth) => low - 1e-9 <= truth && truth <= high + 1e-9;

export function benchCoverage() {
  console.log("\nPer cent of experiments, by their number of runs");
  for (const [link, repeats] of cases) {
    const bySize = sizes.map((runs) => experiments(link, runs, repeats));
    const all = bySize.at(-1);
    const [first, second] = [0, 1].map((agent) => all.flatMap(({ agents }) => agents[agent].runs));
    const truth = {
      mean: mean(first),
      middle: mean(middleHalf(first)),
      final: mean(all.map(({ agents }) => agents[0].final.mean)),
      difference: mean(first) - mean(second),
    };
    const higherIsBetter = link.includes("gridworld");
    const worse = truth.difference > 0 === higherIsBetter ? "a2" : "a1";
    const rows = {
      "mean holds": ({ agents }) => holds(agents[0], truth.mean),
      "interquartile mean holds": ({ agents }) => holds(agents[0].interquartile, truth.middle),
      "last fifth holds": ({ agents }) => holds(agents[0].final, truth.final),
      "difference holds": ({ pairs }) => holds(pairs[0], truth.difference),
      "wrong verdict": ({ pairs }) => pairs[0].better === worse,
    };
    console.log(`\n${link}`);
    printCells("", sizes.map(String));
    for (const [name, test] of Object.entries(rows)) {
      const share = (results) => ((100 * results.filter(test).length) / repeats).toFixed(1);
      printCells(name, bySize.map(share));
    }
  }
}
