// The maze's figures, against those of an independent program in double precision.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { lslab, run } from "../../../platform/command.js";

const seeds = ["seed=1", "seed=2", "seed=3"];

/** @param {...string} keys */
const agents = (...keys) => run("lab=maze", ...keys).agents;

/** @param {number[]} values */
const average = (values) => values.reduce((a, b) => a + b) / values.length;

/** @param {{reward: {curve: number[]}}} agent @returns {number} over the last 40 episodes */
const lateReward = ({ reward }) => average(reward.curve.slice(-40));

/** @param {number} actual @param {number} expected @param {number} margin */
const assertNear = (actual, expected, margin) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not ${expected}`);

test("Sarsa, Q-learning and LSRL take the steps that they should", () => {
  const five = "a1=egreedy&a2=qlearning&a3=egreedy&a3.epsilon=0&a4=lsrl&a5=lsrl&a5.reference=0";
  const expected = {
    dyna: { all: [31.2, 29.5, 27.6, 22.5, 26.8], late: [17.6, 16.0, 14.0, 14.1, 14.0] },
    cliff: { all: [31.0, 25.1, 21.2, 20.5, 20.9], late: [23.1, 17.1, 13.0, 15.0, 13.0] },
    windy: { all: [42.1, 37.7, 35.0, 27.7, 34.1], late: [22.1, 17.6, 15.0, 17.5, 15.0] },
  };
  for (const [preset, { all, late }] of Object.entries(expected)) {
    agents(`preset=${preset}`, five, "runs=1000").forEach(({ mean, final }, i) => {
      assertNear(mean, all[i], 0.4);
      assertNear(final.mean, late[i], i === 0 ? 0.8 : 0.3);
    });
  }
});

test("on the cliff, Q-learning takes fewer steps and Sarsa earns more, as in the book", () => {
  const [sarsa, qlearning, lsrl] = agents("preset=cliff", "runs=1000").map(lateReward);
  assertNear(sarsa, -27.6, 1);
  assertNear(qlearning, -49.1, 1.5);
  assert.ok(lsrl > -15);
});

test("what the maze's presets say holds under several seeds", () => {
  for (const seed of seeds) {
    for (const preset of ["preset=dyna", "preset=windy"]) {
      const [sarsa, qlearning, lsrl] = agents(preset, seed);
      assert.ok(lsrl.ci95[1] < Math.min(sarsa.ci95[0], qlearning.ci95[0]));
      if (preset === "preset=windy") assert.ok(lsrl.final.ci95[0] > 16);
    }
    for (const agent of agents("preset=treasures", seed)) assert.ok(lateReward(agent) < 2);
    const [lsrl, modest, ambitious] = agents("preset=far-treasure", seed).map(lateReward);
    assert.ok(lsrl < 1.2 && modest < 1.2 && ambitious > 8.9);
    const [sarsa, , hider] = agents("preset=hiding", "runs=8", seed);
    assert.ok(hider.timed_out_share > 0.8 && sarsa.mean < 100);
    const [greedy, learner] = agents("preset=greedy", seed);
    assert.ok(greedy.final.mean === 14 && learner.ci95[1] < greedy.ci95[0]);
  }
});

test("RS that asks for too much never rests, and LSRL misses the far treasure at any aim", () => {
  const [high, low, restless] = agents(
    "preset=far-treasure&runs=300&a2=lsrl&a1.reference=10&a2.reference=0.05&a3.aspiration=20",
  ).map(lateReward);
  assert.ok(high < 1.1 && low < 1.1);
  assertNear((restless - 1) / 8, 0.35, 0.04);
});

test("a maze's rewards, of either sign, agree in both engines and in the CSV", async () => {
  const link = "lab=maze&map=sxo9,ooow&step_reward=-0.3&episodes=30&runs=5&a1=qlearning";
  const result = (await load()).run(link);
  assert.deepEqual(result, run(link));
  assert.deepEqual(result.models, { shortest_path: 5, best_reward: 7.8 });
  const [{ reward }] = result.agents;
  assert.ok(reward.curve[0] < 0 && Math.max(...reward.curve) > 0);
  assertNear(average(reward.curve), reward.mean, 1e-9);
  assert.ok(reward.ci95[0] < reward.mean && reward.ci95[1] <= 7.8);
  const rows = lslab("run", link, "--format", "csv").stdout.trim().split("\n");
  assert.equal(rows[0], "agent,label,run,mean,reward,final,timed_out,diverged");
  assertNear(average(rows.slice(1).map((row) => Number(row.split(",")[4]))), reward.mean, 1e-9);
});

test("the command line runs a maze with no way out, and says so", () => {
  const { status, stderr } = lslab("run", "lab=maze", "map=swg", "runs=2", "episodes=2");
  assert.equal(status, 0);
  assert.match(stderr, /No path leads to a goal/);
});

test("a verdict on steps comes with a warning, where rewards may say otherwise", () => {
  const warned = (/** @type {string} */ preset) =>
    /may earn less reward/.test(lslab("run", "lab=maze", `preset=${preset}`, "runs=2").stdout);
  assert.deepEqual(["dyna", "windy", "cliff", "treasures"].map(warned), [false, false, true, true]);
});
