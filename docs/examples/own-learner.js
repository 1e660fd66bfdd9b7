// Q-learning on a grid of states, driving one of the lab's environments.
import { load } from "lslab";

const bins = 20;
const alpha = 0.3;
const episodes = 3000;

const lab = await load();
const env = lab.environment("lab=mountaincar&seed=1");

/** @type {Map<string, number[]>} */
const table = new Map();

/** @param {number[]} state @returns {number[]} the three actions' values, which start at 0 */
function valuesOf(state) {
  const cell = env.variables
    .map(({ low, high }, i) => Math.floor((bins * (state[i] - low)) / (high - low)))
    .join();
  const values = table.get(cell) ?? [0, 0, 0];
  table.set(cell, values);
  return values;
}

/** @returns {number} its steps */
function playEpisode() {
  let values = valuesOf(env.reset());
  for (let steps = 1; ; steps++) {
    // Every step costs 1, so what has not been tried looks best: that is exploration enough.
    const action = values.indexOf(Math.max(...values));
    const { state, reward, terminated, truncated } = env.step(action);
    const next = valuesOf(state);
    // After a time-out there would have been more to come; after the goal there is not.
    const target = reward + (terminated ? 0 : Math.max(...next));
    values[action] += alpha * (target - values[action]);
    if (terminated || truncated) return steps;
    values = next;
  }
}

for (let done = 0; done < episodes; done += 500) {
  const steps = Array.from({ length: 500 }, playEpisode).reduce((a, b) => a + b) / 500;
  console.log(`Episodes ${done + 1} to ${done + 500}: ${steps.toFixed(0)} steps`);
}
const [lsrl] = lab.run("lab=mountaincar&a1=lsrl&runs=20").agents;
console.log(`LSRL, at the end of 200 episodes: ${lsrl.final.mean.toFixed(0)} steps`);
