import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { run } from "../../platform/command.js";

const lab = await load();

test("Figure 7 is within 3% of the textbook implementation", () => {
  const textbook = [180.0, 232.3, 151.3, 83.4, 96.2, 77.0];
  const { agents } = run("preset=figure7");
  assert.equal(agents.length, 6);
  agents.forEach(({ label, mean }, i) =>
    assert.ok(Math.abs(mean / textbook[i] - 1) < 0.03, `${label}: ${mean}`),
  );
});

test("what the presets say holds under other seeds too", () => {
  for (const seed of ["seed=1", "seed=2", "seed=3"]) {
    const means = (...keys) => run(...keys, seed).agents.map(({ mean }) => mean);
    const [count] = means("a1=lsrl", "tau=count", "runs=100", "episodes=100");
    assert.ok(count > 1600, `tau=count: ${count}`);
    const [high, low, none] = means("preset=aim-too-low");
    assert.ok(high < 100 && low < 150 && none > 5 * high, `aim-too-low: ${[high, low, none]}`);
    const [egreedy, , lsrl] = means("preset=sutton-torque");
    assert.ok(egreedy < lsrl, `sutton-torque: ${[egreedy, lsrl]}`);
  }
});

test("a result's parts agree with each other", () => {
  const { experiment, link, steps, agents } = lab.run("lab=acrobot&runs=4&episodes=30&a1=lsrl");
  assert.equal(link, "#v=1&a1=lsrl&runs=4&episodes=30");
  assert.equal(experiment["a1.reference"], "best");
  const [{ mean, ci95, curve, runs }] = agents;
  const average = (values) => values.reduce((a, b) => a + b) / values.length;
  assert.deepEqual([curve.length, runs.length], [30, 4]);
  for (const other of [average(curve), average(runs), steps / 120]) {
    assert.ok(Math.abs(other - mean) < 1e-9);
  }
  assert.ok(ci95[0] < mean && mean < ci95[1]);
});
