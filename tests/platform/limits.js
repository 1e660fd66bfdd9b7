const agents = (count, kind) =>
  Array.from({ length: count }, (_, i) => `a${i + 1}=${kind}`).join("&");

/** Links just past each limit, and what the refusal must say. */
export const pastLimits = [
  ["runs=100001", /1 to 100000/],
  ["episodes=100001", /1 to 100000/],
  ["max_steps=100001", /1 to 100000/],
  ["lab=bandit&steps=10000001", /1 to 10000000/],
  ["lab=gridworld&steps=10000001", /1 to 10000000/],
  [agents(13, "lsrl"), /12/],
  ["lab=bandit&arms=random:1001", /1,000/],
  ["over=alpha=0.1:1:41&over2=lambda=0:1:61", /2,500/],
  ["over=alpha=0.1:1:2000000000", /2,500/],
  ["bins=26", /limit is 256 MB/],
  ["bins=64&tilings=256", /limit is 256 MB/],
  [`title=${"x".repeat(64_000)}`, /limit is 64 kB/],
];

const longest = "runs=100000&episodes=100000&max_steps=100000";
const everyPoint = "over=seed=1:50:50&over2=first_run=1:50:50";

/** Legal links that would take from minutes to centuries. */
export const costly = [
  "torque=0&max_steps=100000",
  `${longest}&${agents(12, "rs")}&at=100000&view=inside`,
  `${longest}&${agents(12, "lsrl")}&physics=gymnasium&substeps=100&torque=0`,
  `${longest}&${agents(12, "lsrl")}&tilings=256&bins=2&lambda=1&torque=0`,
  `${longest}&${agents(12, "lsrl")}&tilings=256&bins=8&view=inside`,
  `${longest}&${agents(12, "lsrl")}&bins=25&${everyPoint}`,
  `${longest}&${agents(12, "rs")}&lambda=0.99999&view=tune&over=alpha=0.1:1:2500`,
  `${longest}&lab=mountaincar&tilings=256&bins=64&view=inside&at=100000&pin=${encodeURIComponent(`lab=mountaincar&${longest}`)}`,
  `lab=bandit&runs=100000&steps=10000000&arms=random:1000&change_every=1&at=10000000&${agents(12, "thompson")}`,
  `lab=bandit&runs=100000&steps=10000000&arms=random:1000&${agents(12, "ls")}&${everyPoint}`,
  `lab=gridworld&runs=100000&steps=10000000&size=40&enemies=1000&noise=1&at=10000000&${agents(12, "cirl")}`,
];
