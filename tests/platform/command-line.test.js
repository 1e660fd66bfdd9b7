import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { shortRuns } from "../labs/examples.js";
import { lslab, narrowCommand, run, runFile } from "./command.js";
import { digests, engine } from "./golden.js";

test("the golden digests, with one thread and with several", () => {
  for (const [link, digest] of Object.entries(digests)) {
    for (const threads of ["1", "3"]) {
      const result = run(link, "--threads", threads);
      assert.deepEqual([result.digest, result.engine], [digest, engine], link);
    }
  }
});

test("every agent gives the same digest with four lanes as with this processor's", () => {
  const narrow = narrowCommand();
  const keys = lslab("keys").stdout;
  for (const short of shortRuns) {
    const lab = new URLSearchParams(short).get("lab");
    const part = keys.split(/^## /m).find((text) => text.includes(`lab=${lab}`));
    const kinds = [
      ...part
        .split("| Kind |")[1]
        .split("\n\n")[0]
        .matchAll(/^\| `(.+?)`/gm),
    ];
    assert.ok(kinds.length > 1, lab);
    for (const [, kind] of kinds) {
      const link = `${short}&runs=19&a1=${kind}`;
      const { digest } = JSON.parse(capture(narrow, ["run", link, "--format", "json"]));
      assert.equal(run(link, "--threads", "1").digest, digest, link);
    }
  }
});

test("a result file runs again, and later keys override it", () => {
  const first = run("runs=1", "episodes=5", "a1=lsrl", "alpha=0.3");
  assert.equal(first.agents[0].ci95, null);
  assert.deepEqual(runFile(first), first);
  assert.equal(
    runFile(first, "alpha=0.5", "runs=2").link,
    "#v=1&a1=lsrl&runs=2&episodes=5&alpha=0.5",
  );
});

test("the table and the CSV hold the result's numbers", () => {
  const keys = ["runs=3", "first_run=5", "episodes=20"];
  const { agents, digest } = run(...keys);
  const table = lslab("run", ...keys).stdout;
  assert.match(table, RegExp(`LSRL +${agents[2].mean.toFixed(1)} [^]*${digest}`));
  const rows = lslab("run", ...keys, "--format", "csv")
    .stdout.trim()
    .split("\n");
  assert.deepEqual([rows[0], rows.length], ["agent,label,run,mean,final,timed_out,diverged", 10]);
  assert.ok(rows.at(-1).startsWith(`a3,LSRL,7,${agents[2].runs[2]},`));
  const csv = (...more) => lslab("run", "a1=lsrl", "runs=1", ...more, "--format", "csv").stdout;
  assert.match(csv("episodes=7", "max_steps=3"), /,3,3,7,0\n$/);
  assert.match(csv("alpha=2", "lambda=0"), /,2000,\d+,1\n$/);
});

test("bad input exits with 2 and one message", () => {
  for (const [args, expected] of [
    [["run", "alpha=3"], /alpha cannot be "3": it must be a number above 0 and at most 2/],
    [["run", "--threads", "0"], /--threads cannot be "0": it must be a whole number from 1/],
    [["run", "--format", "xml"], /--format cannot be "xml": it must be table, json, csv or trials/],
    [["run", "missing.json"], /Cannot read "missing.json": No such file/],
    [["run", "--runs", "4"], /--runs.*key=value/],
    [["walk"], /walk.*lslab run/],
  ]) {
    const { status, stdout, stderr } = lslab(...args);
    assert.deepEqual([status, stdout, stderr.trim().split("\n").length], [2, "", 1], stderr);
    assert.match(stderr, expected);
  }
});

test("docs/keys.md is current (npm run docs renews it)", () => {
  assert.equal(fs.readFileSync(path.join(root, "docs", "keys.md"), "utf8"), lslab("keys").stdout);
});
