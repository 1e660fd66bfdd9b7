// Cases for the tests that hold for every lab. ../examples.js says what each list is.
import { agents, largestSweep } from "../link-parts.js";
import { untilMapIsFilled } from "./map.js";

export const views = [
  { link: "lab=bandit&runs=20&preset=references&at=30", charts: 3 },
  {
    link: "lab=bandit&runs=20&a1=ls&a2=formula&value=w/n%2Bc/n&param.c=1&edit=a2&at=30&beat=3&goal=Go",
    charts: 3,
  },
];

export const stages = [
  { link: "lab=bandit&runs=2&steps=20&paused=1", box: "pull", untilComplete: untilMapIsFilled },
];

export const typedSettings = [
  {
    link: "lab=bandit&a1=egreedy&runs=2",
    settings: {
      runs: 3,
      steps: 50,
      seed: 9,
      first_run: 3,
      arms: "0.1,0.2,0.7",
      change_every: 7,
      "a1.epsilon": 0.3,
      "a1.forgetting": 0.1,
    },
  },
];

export const everySetting = [
  { link: "lab=bandit&runs=1&reference=hunger&a1=lsrl&a2=egreedy&a3=softmax" },
];

export const shortRuns = [
  "lab=bandit&arms=random:6&steps=90",
  "lab=bandit&arms=random:11&steps=90&change_every=40",
];

export const pastLimits = [
  ["lab=bandit&steps=10000001", /1 to 10000000/],
  ["lab=bandit&arms=random:1001", /1,000/],
  [`lab=bandit&a1=formula&value=${"1".repeat(501)}`, /500 characters/],
  [`lab=bandit&a1=formula&value=${"(".repeat(41)}w`, /40 deep/],
];

const longest = "lab=bandit&runs=100000&steps=10000000&arms=random:1000";

export const costly = [
  `${longest}&change_every=1&at=10000000&${agents(12, "thompson")}`,
  `${longest}&${agents(12, "ls")}&${largestSweep}`,
  `${longest}&at=10000000&${agents(12, "formula")}&value=${"w^random-".repeat(55)}n`,
];

export const formerNames = [
  { link: "lab=bandit&runs=4&steps=20", name: "measure/Best arm", id: "measure/best_arm" },
];
