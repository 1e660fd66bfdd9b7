import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "lslab";
import { digests } from "./golden.js";

const lab = await load();

test("the golden digests, as WebAssembly", () => {
  for (const [link, digest] of Object.entries(digests))
    assert.equal(lab.run(link).digest, digest, link);
});

test("bad input throws an Error that names it, however often", () => {
  assert.throws(() => lab.run({ runs: 4 }), /a string such as/);
  assert.throws(() => lab.run("#v=1&lesson=3.1"), /names a lesson and no experiment/);
  assert.throws(() => lab.run("#v=1&over=alpha=0.1,0.2"), /sweep/);
  for (let i = 0; i < 5000; i++) assert.throws(() => lab.run("runs=0"), /runs cannot be "0"/);
  assert.equal(lab.run("runs=1&episodes=1").agents.length, 3);
});
