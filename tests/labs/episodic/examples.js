// Cases for the tests that hold for every lab. ../examples.js says what each list is.
import { agents, largestSweep } from "../link-parts.js";

export const views = [
  { link: "runs=4&episodes=30", charts: 3 },
  { link: "runs=4&episodes=30&view=inside&at=5", charts: 2 },
  { link: "runs=4&episodes=30&view=compare", charts: 1 },
  { link: "runs=2&episodes=10&over=alpha=0.1,0.3&over2=lambda=0,0.5", charts: 1 },
  { link: "runs=2&episodes=10&view=tune", charts: 1 },
  { link: "lab=mountaincar&runs=2&episodes=5&a1=rs", charts: 3 },
  { link: "lab=maze&runs=4&episodes=30&at=9&paused=1&detail=step3", charts: 3 },
];

export const stages = ["acrobot", "mountaincar", "maze"].map((lab) => ({
  link: `lab=${lab}&runs=2&episodes=20&paused=1`,
  box: "episode",
}));

export const typedSettings = [
  {
    link: "lab=mountaincar&a1=rs&runs=2&episodes=3",
    settings: {
      runs: 3,
      episodes: 4,
      seed: 9,
      first_run: 3,
      max_steps: 300,
      tilings: 7,
      bins: 5,
      goal_reward: 2,
      "a1.alpha": 0.3,
      "a1.lambda": 0.5,
      "a1.gamma": 0.9,
      "a1.zeta": 0.1,
    },
  },
  {
    link: "lab=maze&a1=qlearning&runs=2&episodes=3",
    settings: {
      map: "sow,o5g",
      wind: "0,1,0",
      step_reward: -0.5,
      goal_reward: 2,
      "a1.epsilon": 0.2,
    },
  },
];

export const everySetting = [
  { link: "lab=acrobot&runs=1&episodes=1&a1=egreedy&a2=softmax&a3=lsrl&a4=lsac&a5=rs" },
  { link: "lab=mountaincar&runs=1&episodes=1&a1=lsrl" },
  {
    link: "lab=maze&runs=1&episodes=1&a1=qlearning&a2=rs&a2.aspiration=5",
    hidden: ["a2.reference"],
  },
];

export const shortRuns = [
  "lab=acrobot&episodes=12",
  "lab=mountaincar&episodes=4",
  "lab=maze&episodes=9",
];

export const pastLimits = [
  ["runs=100001", /1 to 100000/],
  ["episodes=100001", /1 to 100000/],
  ["max_steps=100001", /1 to 100000/],
  [agents(13, "lsrl"), /12/],
  ["over=alpha=0.1:1:41&over2=lambda=0:1:61", /2,500/],
  ["over=alpha=0.1:1:2000000000", /2,500/],
  ["bins=26", /limit is 256 MB/],
  ["bins=64&tilings=256", /limit is 256 MB/],
  ["a1=lsrl&max_steps=100000&lambda=1&tilings=256", /limit is 256 MB/],
  [`lab=maze&map=sg${"o".repeat(39)}`, /limit is 40/],
  [`lab=maze&map=s,g${",o".repeat(39)}`, /limit is 40/],
  [`title=${"x".repeat(64_000)}`, /limit is 64 kB/],
];

const longest = "runs=100000&episodes=100000&max_steps=100000";

export const largestMaze = `s${"o".repeat(39)}${`,${"o".repeat(40)}`.repeat(38)},${"o".repeat(39)}g`;

export const costly = [
  `${longest}&lab=maze&map=${largestMaze}&${agents(12, "lsrl")}&lambda=1&at=100000`,
  "torque=0&max_steps=100000",
  `${longest}&${agents(12, "rs")}&at=100000&view=inside`,
  `${longest}&${agents(12, "lsrl")}&physics=gymnasium&substeps=100&torque=0`,
  `${longest}&${agents(12, "lsrl")}&tilings=12&bins=2&lambda=1&torque=0`,
  `${longest}&${agents(12, "lsrl")}&tilings=256&bins=8&view=inside`,
  `${longest}&${agents(12, "lsrl")}&bins=25&${largestSweep}`,
  `${longest}&${agents(12, "rs")}&lambda=0.99999&view=tune&over=alpha=0.1:1:2500`,
  `${longest}&lab=mountaincar&tilings=256&bins=64&view=inside&at=100000&pin=${encodeURIComponent(`lab=mountaincar&${longest}`)}`,
];

export const formerNames = [
  { link: "runs=2&episodes=5", name: "view/Compare", id: "view/compare" },
];
