import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../platform/command.js";
import { claims, claimsInCpp } from "./claims.js";
import { stepsOf } from "./steps.js";

const seeds = Array.from({ length: 10 }, (_, i) => i + 1);
const [english, japanese] = ["en", "ja"].map(stepsOf);

function measure(step, seed, usual) {
  const results = new Map();
  const before = (...keys) => {
    if (!results.has(keys.join()))
      results.set(keys.join(), run(step.link, `seed=${seed}`, ...keys));
    return results.get(keys.join());
  };
  return claims[step.id]({
    value: Number(step.value),
    before,
    after: (...keys) => before(`${step.point}=${step.value}`, ...keys),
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
