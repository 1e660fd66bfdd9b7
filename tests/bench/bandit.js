// Every bandit agent on one core, from 2 to 1,000 arms.
import { engines, lab, measure, millions, printCells, rounds } from "./timing.js";

const armCounts = [2, 3, 10, 100, 1000];
const agents = [
  ...["ls", "lsrl", "rs", "greedy", "egreedy", "softmax", "ucb1", "ucb1-tuned", "thompson"],
  "lsrl&reference=adaptive",
  "ls&forgetting=0.01&change_every=50",
];

// Long runs, so that the first try of each arm is a small part; a third of a second or so each.
function link({ agent, arms }) {
  const work = agent === "thompson" ? 2e7 : 2e8;
  const runs = 16 * Math.ceil(work / (arms + 2) / 10_000 / 16);
  return `lab=bandit&a1=${agent}&arms=random:${arms}&steps=10000&runs=${runs}`;
}

export function benchBandit() {
  lab.run("lab=bandit"); // lets the JavaScript engine finish compiling
  const timers = engines(link);
  console.log(`\nMillions of pulls a second on one core, native and wasm; median of ${rounds}\n`);
  printCells(
    "arms",
    armCounts.flatMap((arms) => [String(arms), ""]),
  );
  for (const agent of agents) {
    const speeds = armCounts.flatMap((arms) => Object.values(measure({ agent, arms }, timers)));
    printCells(agent, speeds.map(millions));
  }
}
