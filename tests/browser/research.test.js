// Sweeps, tuning and comparisons in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "../platform/command.js";
import { open, openPaused } from "./suite.js";

const small = "#v=1&runs=10&episodes=20";
const pointsSwept = async (lab) => (await lab.finished()).state.sweep.total;

test("a sweep is chosen by its controls, opens a point, and is still there on the way back", async () => {
  const lab = await openPaused(small);
  await lab.click("view/sweep");
  assert.equal(await pointsSwept(lab), 7);
  await lab.type("over", "0.2, 0.5");
  await lab.click("over2/key");
  await lab.click("over2/key/lambda");
  assert.equal(await pointsSwept(lab), 12);
  const link = `${small}&view=sweep&over=alpha=0.2,0.5&over2=lambda=0:1:6`;
  assert.equal(await lab.link(), link);

  await lab.page.mouse.move(...(await lab.point("sweep", 0.1, 0.14)));
  const [{ mean }] = run(`${small}&alpha=0.2&lambda=1`).agents;
  await lab.sees(RegExp(`alpha=0.2 lambda=1\\n${mean.toFixed(1)} \\(`));
  // The caption has the time that it took, which a second sweep would change.
  const [before] = await lab.sees(/12 points in .*/);
  await lab.click("sweep", 0.1, 0.14);
  assert.equal(await lab.link(), `${small}&alpha=0.2&lambda=1`);
  assert.ok(await lab.isChosen("view/watch"));
  await lab.page.goBack();
  assert.deepEqual(await lab.sees(/12 points in .*/), [before]);

  await lab.type("over", "0.2,7");
  assert.match(await lab.message(), /alpha cannot be "7"/);
  assert.equal(await lab.link(), link);
});

test("a costly sweep waits, and can be stopped and resumed", async () => {
  const lab = await open("#runs=40&over=alpha=0.1:1:60");
  assert.deepEqual((await lab.state()).sweep, { status: "waiting", finished: 0, total: 60 });
  await lab.click("start");
  await lab.reaches(({ sweep }) => sweep.finished > 0);
  await lab.click("cancel");
  const { status, finished: kept } = (await lab.state()).sweep;
  assert.equal(status, "cancelled");
  await lab.sees(RegExp(`Stopped at ${kept} of 60`));
  await lab.click("resume");
  assert.ok((await lab.state()).sweep.finished >= kept);
  await lab.reaches(({ sweep }) => sweep.finished > kept);
});

test("tuning in the page gives the command line's answer, and can be adopted", async () => {
  const lab = await open(`${small}&view=tune`);
  await lab.finished();
  const { link, agents, pairs } = json("tune", small);
  const text = await lab.text();
  for (const { label, final } of agents)
    assert.ok(text.includes(label) && text.includes(`${final.mean.toFixed(1)}\n`), label);
  assert.equal(
    text.match(/ is better/g)?.length ?? 0,
    1 + pairs.filter((pair) => pair.better).length,
  );
  await lab.click("tune/use");
  assert.equal(await lab.link(), `${link}&view=compare`);
  assert.ok(await lab.isChosen("view/compare"));
});

test("another lab has these views too, and each tab remembers its view", async () => {
  const lab = await open("#lab=bandit&runs=50&view=sweep");
  const points = await pointsSwept(lab);
  const link = await lab.link();
  await lab.goTo("mountaincar");
  await lab.click("view/compare");
  await lab.sees(/Lower is better/);
  await lab.goTo("bandit");
  assert.equal(await pointsSwept(lab), points);
  assert.equal(await lab.link(), link);
});
