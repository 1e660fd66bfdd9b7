// Cases for the tests that hold for every lab. ../examples.js says what each list is.
import { agents } from "../link-parts.js";

export const views = [{ link: "lab=gridworld&runs=2&steps=500&at=300", charts: 4 }];

export const stages = [{ link: "lab=gridworld&runs=2&steps=20&paused=1", box: "step" }];

export const typedSettings = [
  {
    link: "lab=gridworld&a1=qlearning&runs=2&steps=90",
    settings: {
      runs: 3,
      steps: 50,
      seed: 9,
      first_run: 3,
      size: 9,
      obstacles: 5,
      food: 4,
      enemies: 2,
      noise: 0.1,
      round: 20,
      "a1.alpha": 0.3,
      "a1.gamma": 0.5,
      "a1.initial_q": 1,
      "a1.epsilon": 0.3,
    },
  },
];

// Trust applies to another confidence only.
export const everySetting = [
  { link: "lab=gridworld&runs=1&steps=9&a1=cirl&a2=qlearning", hidden: ["a1.trust"] },
];

export const shortRuns = ["lab=gridworld&steps=90"];

export const pastLimits = [["lab=gridworld&steps=10000001", /1 to 10000000/]];

export const costly = [
  `lab=gridworld&runs=100000&steps=10000000&size=40&enemies=1000&noise=1&at=10000000&${agents(12, "cirl")}`,
];
