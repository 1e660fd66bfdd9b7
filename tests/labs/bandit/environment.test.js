// The arms, for a learner in JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";

const lab = await load();

function play(environment, choose) {
  const rewards = [];
  for (let over = false; !over;) {
    const { reward, terminated, truncated, state } = environment.step(choose(rewards));
    assert.deepEqual([terminated, state], [false, []]);
    rewards.push(reward);
    over = truncated;
  }
  return rewards;
}

test("an arm wins with its odds, for as many pulls as the link says", () => {
  const environment = lab.environment("lab=bandit&arms=0.2,0.5,0.9&steps=20000");
  assert.equal(environment.actions, 3);
  for (const [arm, odds] of [0.2, 0.5, 0.9].entries()) {
    environment.reset();
    const rewards = play(environment, () => arm);
    assert.equal(rewards.length, 20000);
    assert.ok(Math.abs(rewards.reduce((a, b) => a + b) / 20000 - odds) < 0.012);
  }
  assert.throws(() => environment.step(3), /from 0 to 2/);
  assert.throws(() => environment.reset([1]), /no state/);
});

test("the odds change as the link says, and a seed repeats the runs", () => {
  const swapping = lab.environment("lab=bandit&arms=0,1&change_every=2&steps=6");
  assert.deepEqual(
    play(swapping, () => 1),
    [1, 1, 0, 0, 1, 1],
  );

  const environment = lab.environment("lab=bandit&arms=random:4&steps=60");
  const run = (start) => (environment.reset(start), play(environment, ({ length }) => length % 4));
  const [first, second, again] = [run({ seed: 5 }), run(), run({ seed: 5 })];
  assert.deepEqual(again, first);
  assert.notDeepEqual(second, first);
});
