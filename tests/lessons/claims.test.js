// Each lab's claims.js has a function for each step, which returns the step's <data> figures by name.
// `before` runs the step's own link, and `after` does so with what the step asks the student to change.
// What `holds` must be true under every seed; what is true `usually`, under most.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fromEveryLab } from "../labs/every-lab.js";
import { run } from "../platform/command.js";
import { stepsOf } from "./steps.js";

const labs = await fromEveryLab("claims.js");
const claims = Object.assign({}, ...labs.map((lab) => lab.claims));
const claimsInCpp = labs.flatMap((lab) => lab.claimsInCpp ?? []);

const seeds = Array.from({ length: 10 }, (_, i) => i + 1);
const [english, japanese] = ["en", "ja"].map(stepsOf);

// One step often starts where another ended.
const results = new Map();
function runOnce(keys) {
  const pairs = Object.fromEntries(new URLSearchParams(keys.join("&")));
  for (const viewKey of ["view", "chart", "at", "paused"]) delete pairs[viewKey];
  const link = String(new URLSearchParams(Object.entries(pairs).sort()));
  if (!results.has(link)) results.set(link, run(link));
  return results.get(link);
}

function measure(step, seed, usual) {
  const before = (...keys) => runOnce([step.link, `seed=${seed}`, ...keys]);
  const after = (...keys) => before(`${step.point}=${step.value}`, ...keys);
  return claims[step.id]({
    value: Number(step.value),
    before,
    after,
    holds: (fact) => assert.ok(fact, `under seed ${seed}`),
    usually: (fact) => usual.push(fact),
  });
}

test("there are eight lessons, and each answer and figure in them is checked", () => {
  assert.equal(new Set(english.map(({ id }) => id.split(".")[0])).size, 8);
  const making = english.filter(
    ({ right, figures }) => right >= 0 || Object.keys(figures).length > 0,
  );
  assert.deepEqual(
    making.map(({ id }) => id).sort(),
    [...Object.keys(claims), ...claimsInCpp].sort(),
  );
  assert.deepEqual(japanese, english);
});

for (const step of english.filter(({ id }) => claims[id])) {
  test(`${step.id} is true`, () => {
    const exact = step.link.includes("lab=causal");
    const usual = [];
    const measured = (exact ? [1] : seeds).map((seed) => measure(step, seed, usual));
    assert.ok(usual.filter(Boolean).length >= 0.6 * usual.length);
    assert.deepEqual(Object.keys(measured[0]).sort(), Object.keys(step.figures).sort());
    for (const [name, shown] of Object.entries(step.figures)) {
      const all = measured.map((figures) => figures[name]);
      const mean = all.reduce((sum, x) => sum + x) / all.length;
      const rounding = 0.5 * 10 ** -(shown.split(".")[1]?.length ?? 0);
      const near = (x, share) => Math.abs(x - shown) <= rounding + (exact ? 0 : share * shown);
      // "About" is within 3% over all the seeds, and within 20% under each.
      assert.ok(
        near(mean, 0.03) && all.every((x) => near(x, 0.2)),
        `${name} is ${mean}, not ${shown}: ${all}`,
      );
    }
  });
}
