import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { lslab, run } from "../../platform/command.js";

const seeds = ["seed=1", "seed=2", "seed=3"];
const agents = (...keys) => run("lab=gridworld", ...keys).agents;

test("CIRL ends with few features, knows the rules, and leaves the table far behind", () => {
  for (const seed of seeds) {
    const {
      steps_per_point: stride,
      agents: [cirl, table],
    } = run("lab=gridworld", seed);
    assert.ok(cirl.features >= 15 && cirl.features <= 23, `${cirl.features} features`);
    assert.ok(cirl.accuracy >= 0.99, `${cirl.accuracy}`);
    assert.ok(cirl.built - cirl.built_curve[cirl.built_curve.length / 2 - 1] < 0.03 * cirl.built);
    const stepsTo90 = stride * (1 + cirl.accuracy_curve.findIndex((share) => share >= 0.9));
    assert.ok(stepsTo90 <= 20_000 / 20 && table.accuracy < 0.9, `${stepsTo90} steps`);
    assert.ok(cirl.ci95[0] > table.ci95[1]);
  }
});

test("what the grid world's presets say holds under several seeds", () => {
  for (const seed of seeds) {
    const [plain, penalised] = agents("preset=as-printed", seed);
    const late = ({ built, built_curve: curve }) => built - curve[curve.length / 2 - 1];
    assert.ok(late(plain) > 3 * late(penalised), `${[late(plain), late(penalised)]}`);
    assert.ok(agents("preset=second-reading", seed)[0].accuracy > 0.99);
    const [frequency, ls, conditional] = agents("preset=ls-confidence", seed);
    assert.ok([frequency, ls, conditional].every(({ accuracy }) => accuracy < 0.95));
    assert.ok(ls.mean < Math.max(frequency.mean, conditional.mean));
    const [cirl, table] = agents("preset=long-run", seed);
    assert.ok(table.mean > cirl.mean / 2 && table.mean < cirl.mean && table.accuracy < 0.5);
  }
});

test("a grid-world result's parts agree with each other, in both engines", async () => {
  const link = "lab=gridworld&steps=300&runs=5&noise=0.1";
  const result = (await load()).run(link);
  assert.deepEqual(result, run(link));
  const average = (values) => values.reduce((a, b) => a + b) / values.length;
  for (const { mean, curve, runs, features, features_curve: sizes } of result.agents) {
    assert.ok(Math.abs(average(curve) - mean) + Math.abs(average(runs) - mean) < 1e-9);
    assert.equal(features, sizes.at(-1));
  }
});

test("the list of features and the CSV agree with the result", () => {
  const keys = ["lab=gridworld", "a1=cirl", "steps=700", "first_run=3", "runs=1"];
  const [{ mean, accuracy, features, built, final }] = run(...keys).agents;
  const listed = lslab("features", ...keys.slice(1)).stdout.match(/^a1 +-?(1|0\.5) /gm);
  assert.equal(listed.length, features);
  assert.equal(
    lslab("run", ...keys, "--format", "csv").stdout,
    `agent,label,run,mean,accuracy,features,built,final\na1,CIRL,3,${[mean, accuracy, features, built, final.mean]}\n`,
  );
  assert.equal(lslab("features", "lab=bandit").status, 2);
});
