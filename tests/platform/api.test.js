import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { digests } from "./golden.js";

const lab = await load();

test("the golden digests, as WebAssembly", () => {
  for (const [link, digest] of Object.entries(digests))
    assert.equal(lab.run(link).digest, digest, link);
});

test("a result's parts agree with each other", () => {
  const { experiment, link, steps, agents } = lab.run("lab=acrobot&runs=4&episodes=30&a1=lsrl");
  assert.equal(link, "#v=1&a1=lsrl&runs=4&episodes=30");
  assert.equal(experiment["a1.reference"], "best");
  const [{ mean, ci95, curve, runs }] = agents;
  const average = (values) => values.reduce((a, b) => a + b) / values.length;
  assert.deepEqual([curve.length, runs.length], [30, 4]);
  for (const other of [average(curve), average(runs), average(ci95), steps / 120]) {
    assert.ok(Math.abs(other - mean) < 1e-9);
  }
});

test("a hand-written policy swings the environment up", () => {
  const environment = lab.environment("lab=acrobot&torque=1&substeps=4");
  assert.deepEqual(environment.reset(), [0, 0, 0, 0]);
  let step = environment.step(2);
  assert.ok(step.state[3] > 0);
  while (!step.terminated && !step.truncated) {
    assert.equal(step.reward, -1);
    step = environment.step(step.state[2] > 0 ? 0 : 2);
  }
  assert.deepEqual([step.terminated, step.truncated, step.reward], [true, false, 0]);
});

test("the step cap truncates, and reset takes a state", () => {
  const environment = lab.environment("max_steps=2");
  assert.deepEqual([environment.step(1).truncated, environment.step(1).truncated], [false, true]);
  assert.deepEqual(environment.reset(Float64Array.of(0.5, 0, -1, 0)), [0.5, 0, -1, 0]);
  assert.equal(environment.step(1).truncated, false);
});

test("the mountain car has two variables, and its starts follow the seed", () => {
  const starts = (keys) => {
    const environment = lab.environment(`lab=mountaincar&${keys}`);
    return [environment.reset(), environment.reset()];
  };
  assert.deepEqual(starts("seed=4"), starts("seed=4"));
  assert.equal(new Set([...starts("seed=4"), ...starts("seed=5")].map(String)).size, 4);
  const environment = lab.environment("lab=mountaincar&goal_reward=5");
  assert.deepEqual(environment.variables[0], { name: "position", low: -1.2, high: 0.6 });
  assert.deepEqual(environment.reset([0.49, 0.07]), [0.49, 0.07]);
  const { state, reward, terminated } = environment.step(2);
  assert.deepEqual([state.length, reward, terminated], [2, 5, true]);
});

test("bad input throws an Error that names it, however often", () => {
  const environment = lab.environment();
  assert.throws(() => lab.run({ runs: 4 }), /a string such as/);
  assert.throws(() => lab.run("#v=1&lesson=3.1"), /names a lesson and no experiment/);
  assert.throws(() => lab.fit("data/ratings.csv"), /contents, not its name/);
  assert.throws(() => lab.environment("torque=-1"), /torque cannot be "-1"/);
  assert.throws(() => environment.step(3), /action cannot be "3": it must be 0, 1 or 2/);
  assert.throws(() => environment.step("1"), /action cannot be "1"/);
  assert.throws(() => environment.reset([0, 0]), /it must be \[theta1, theta2, omega1, omega2\]/);
  assert.throws(() => environment.reset([0, 3, 0, 0]), /theta2 cannot be "3"/);
  assert.throws(() => environment.reset([NaN, 0, 0, 0]), /theta1 cannot be "nan"/);
  for (let i = 0; i < 5000; i++) assert.throws(() => lab.run("runs=0"), /runs cannot be "0"/);
  assert.equal(lab.run("runs=1&episodes=1").agents.length, 3);
});
