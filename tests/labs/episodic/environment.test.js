// The tasks, stepped from JavaScript.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { load } from "lslab";
import { root } from "../../../tools/paths.js";

const lab = await load();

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

test("as in Gymnasium, a seed begins the starts again", () => {
  const fromLink = lab.environment("lab=mountaincar&seed=4");
  const starts = [fromLink.reset(), fromLink.reset()];
  const environment = lab.environment("lab=mountaincar");
  assert.notDeepEqual(environment.reset(), starts[0]);
  for (const seed of [{ seed: 4 }, 4])
    assert.deepEqual([environment.reset(seed), environment.reset()], starts);
  assert.throws(() => environment.reset({ seed: 0.5 }), /seed cannot be "0.5"/);
  assert.throws(() => environment.reset({ seed: "4" }), /seed cannot be "4"/);
});

test("as in Gymnasium, a goal at the last step sets both flags", () => {
  const environment = lab.environment("lab=mountaincar&max_steps=1");
  environment.reset([0.49, 0.07]);
  const { terminated, truncated } = environment.step(2);
  assert.deepEqual([terminated, truncated], [true, true]);
});

test("as in Gymnasium, the Acrobot is observed as six numbers and the car as two", () => {
  const acrobot = lab.environment();
  acrobot.reset([0, Math.PI / 2, 3, 4]);
  assert.deepEqual(acrobot.observation().map(Math.round), [1, 0, 0, 1, 3, 4]);
  const car = lab.environment("lab=mountaincar");
  assert.deepEqual(car.step(2).state, car.observation());
});

test("the maze's state is a row and a column, and Gymnasium's number is its observation", () => {
  const cliff = lab.environment("lab=maze&preset=cliff");
  assert.deepEqual([cliff.reset(), cliff.observation()], [[3, 0], [36]]);
  assert.deepEqual([cliff.step(1).reward, cliff.step(0).state], [-100, [2, 0]]);
  const maze = lab.environment("lab=maze");
  for (const state of [
    [1, 2],
    [0.5, 0],
  ])
    assert.throws(() => maze.reset(state), /a cell that is no wall/);
  assert.deepEqual(maze.observation(), [18]);
});

test("the JavaScript learner in the docs learns", () => {
  const example = path.join(root, "docs", "examples", "own-learner.js");
  const { stdout } = spawnSync(process.execPath, [example], { encoding: "utf8" });
  const steps = [...stdout.matchAll(/to \d+: (\d+) steps/g)].map((match) => Number(match[1]));
  assert.ok(steps.at(-1) < 200 && steps[0] > 1.5 * steps.at(-1), stdout);
});

test("bad input throws an Error that names it", () => {
  const environment = lab.environment();
  assert.throws(() => lab.environment("torque=-1"), /torque cannot be "-1"/);
  assert.throws(
    () => environment.step(3),
    /action cannot be "3": it must be a whole number from 0 to 2/,
  );
  assert.throws(() => environment.step("1"), /action cannot be "1"/);
  assert.throws(() => environment.reset([0, 0]), /it must be \[theta1, theta2, omega1, omega2\]/);
  assert.throws(() => environment.reset([0, 3, 0, 0]), /theta2 cannot be "3"/);
  assert.throws(() => environment.reset([NaN, 0, 0, 0]), /theta1 cannot be "nan"/);
});
