import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { run, runFile } from "../../platform/command.js";

const lab = await load();
const means = (...keys) => run("lab=bandit", ...keys).agents.map(({ mean }) => mean);

test("the independently computed regret table, within sampling error", () => {
  const agents =
    "a1=ls&a2=lsrl&a3=lsrl&a4=rs&a5=ucb1&a6=ucb1-tuned&a7=thompson&a8=egreedy&a9=greedy" +
    "&a3.reference=oracle&a4.reference=oracle";
  const table = {
    "0.4,0.6": [2.6, 2.6, 2.6, 2.6, 26.2, 6.5, 8.2, 16.7, 56.2],
    "0.2,0.4": [36.5, 38.1, 2.3, 2.2, 26.3, 6.2, 7.7, 16.0, 55.9],
    "0.6,0.8": [43.5, 44.3, 2.1, 2.0, 26.1, 6.8, 6.6, 15.1, 45.0],
    "random:2": [16.1, 16.7, 2.2, 2.2, 20.1, 5.5, 5.8, 20.9, 33.9],
  };
  for (const [arms, expected] of Object.entries(table)) {
    run("lab=bandit", agents, `arms=${arms}`, "runs=20000").agents.forEach(
      ({ label, mean, ci95 }, i) => {
        // Three standard errors of a difference, and the table's rounding.
        const tolerance = 3 * Math.SQRT2 * ((ci95[1] - mean) / 1.96) + 0.05;
        assert.ok(Math.abs(mean - expected[i]) < tolerance, `${arms} ${label}: ${mean}`);
      },
    );
  }
});

test("what the bandit's presets say holds under several seeds, and adaptive beats Thompson", () => {
  for (const seed of ["seed=1", "seed=2", "seed=3"]) {
    const [[straddling], [barren], [fertile]] = ["v=1", "preset=barren", "preset=fertile"].map(
      (key) => means(key, seed),
    );
    assert.ok(5 * straddling < Math.min(barren, fertile), `${[straddling, barren, fertile]}`);
    const [ls, adaptiveOnMany] = means("preset=many-arms", seed);
    assert.ok(adaptiveOnMany < ls, `${[ls, adaptiveOnMany]}`);
    const [, , adaptive, , thompson] = means("preset=references", "runs=10000", seed);
    assert.ok(adaptive < thompson, `${[adaptive, thompson]}`);
  }
});

test("a bandit result's parts agree with each other, in both engines", () => {
  const link = "lab=bandit&arms=0.1,0.4&steps=600&runs=9&a1=egreedy";
  const result = lab.run(link);
  assert.deepEqual(result, run(link));
  const [{ mean, curve, runs, best_arm: best, switch_rate: switches }] = result.agents;
  assert.deepEqual(
    [result.steps, result.pulls_per_point, curve.length, switches.curve.length],
    [5400, 3, 200, 200],
  );
  for (const other of [curve.at(-1), runs.reduce((a, b) => a + b) / 9, 0.3 * 600 * (1 - best.mean)])
    assert.ok(Math.abs(other - mean) < 1e-9);
});

test("a file with a list, and its saved result, both open as their link", () => {
  const result = run("lab=bandit&arms=0.25,0.000001,1&runs=3");
  assert.deepEqual(runFile({ lab: "bandit", arms: [0.25, 1e-6, 1], runs: 3 }), result);
  assert.deepEqual(runFile(result), result);
});
