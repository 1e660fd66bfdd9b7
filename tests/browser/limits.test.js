// How long each takes is for `npm run bench -- --lab limits`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { costly, pastLimits } from "../labs/examples.js";
import { idle, open } from "./suite.js";

// No WebAssembly memory may grow past this.
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + 65536 * pages > 512e6) throw new RangeError("over the cap");
    return grow.call(this, pages);
  };
}
const capped = { prepare: (page) => page.addInitScript(capMemory) };

async function thirtyFrames() {
  for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
}

test("a link past a limit is refused, with the limit", async () => {
  const lab = await open(idle, capped);
  for (const [link, limit] of pastLimits) {
    await lab.setAddress(idle);
    assert.equal(await lab.message(), null);
    await lab.setAddress(`#${link}&paused=1`);
    assert.match((await lab.message()) ?? (await lab.text()), limit, link.slice(0, 80));
  }
});

test("a costly link waits for Run, and leaves the page in the user's hands", async () => {
  for (const link of costly) {
    const lab = await open(`#${link}`, capped);
    const { runs, sweep } = await lab.state();
    assert.equal((sweep ?? runs).status, "waiting", link);
    if (!link.includes("inside")) await lab.offers("start");
    assert.equal(lab.page.workers().length > 0, link.includes("bandit")); // for its small map
    await lab.page.evaluate(thirtyFrames); // in which the stage replays what it can
    assert.equal(await lab.message(), null, link);
    await lab.goTo("causal");
    assert.ok(await lab.isChosen("view/table"));
    await lab.page.close();
  }
});

test("learners that together would not fit a phone get one worker", async () => {
  const lab = await open(`?workers=4#a1=lsrl&runs=16&episodes=1&max_steps=9&bins=17&paused=1`);
  await lab.finished();
  assert.equal(lab.page.workers().length, 1);
});
