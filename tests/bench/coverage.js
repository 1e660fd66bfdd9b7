// How often the 95% intervals hold the truth, on real runs. The truth is that of all runs pooled.
import { commandLine } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { printCells } from "./timing.js";

const repeats = 1000;
const sizes = [3, 5, 10, 30, 100];
const cases = {
  "Acrobot, 50 episodes": "a1=lsrl&a2=egreedy&episodes=50",
  "Bandit, default odds": "lab=bandit&a1=ls&a2=thompson",
  "Bandit, fertile": "lab=bandit&arms=0.6,0.8&a1=ls&a2=thompson",
};

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const middleHalf = (values) =>
  values.toSorted((a, b) => a - b).slice(values.length / 4, -values.length / 4);

function experiments(link, runs) {
  const over = `first_run=0:${(repeats - 1) * runs}:${repeats}`;
  const args = ["sweep", link, `runs=${runs}`, "--over", over, "--format", "json"];
  return JSON.parse(capture(commandLine, args)).points;
}

export function benchCoverage() {
  console.log(`\nPer cent of ${repeats} intervals that hold the truth, by the number of runs\n`);
  printCells("", sizes.map(String));
  for (const [name, link] of Object.entries(cases)) {
    const bySize = sizes.map((runs) => experiments(link, runs));
    const [first, second] = [0, 1].map((agent) =>
      bySize.at(-1).flatMap(({ agents }) => agents[agent].runs),
    );
    const statistics = {
      mean: [mean(first), ({ agents }) => agents[0]],
      IQM: [mean(middleHalf(first)), ({ agents }) => agents[0].interquartile],
      difference: [mean(first) - mean(second), ({ pairs }) => pairs[0]],
    };
    for (const [statistic, [truth, pick]] of Object.entries(statistics)) {
      const holds = (result) => pick(result).ci95[0] <= truth && truth <= pick(result).ci95[1];
      const shares = bySize.map((results) => (100 * results.filter(holds).length) / repeats);
      printCells(
        `${name}: ${statistic}`,
        shares.map((share) => share.toFixed(0)),
      );
    }
  }
}
