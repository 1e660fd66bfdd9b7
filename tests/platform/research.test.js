// Sweeps, tuning and merges on the command line.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { commandLine, root } from "../../tools/paths.js";
import { run, workplace } from "./command.js";

const small = "runs=6 episodes=8 --over alpha=0.2,0.6 --over lambda=0:0.9:2";

test("a sweep's points are plain results, and its link and its file run it again", () => {
  const { files, lslab, write } = workplace();
  const { stdout } = lslab(`sweep ${small} --format json --threads 3`);
  assert.deepEqual(files(), []);
  const { link, points } = JSON.parse(stdout);
  assert.equal(points.length, 4);
  assert.deepEqual(points[2], run("runs=6", "episodes=8", "alpha=0.6", "lambda=0"));
  write("sweep.json", stdout);
  for (const source of [link, "sweep.json"])
    assert.equal(lslab(`sweep ${source} --format json --threads 1`).stdout, stdout);

  const rows = lslab(`sweep ${small} --format csv`).stdout.trimEnd().split("\n");
  assert.equal(rows[0], "alpha,lambda,agent,label,run,mean,final,timed_out,diverged");
  assert.equal(rows.length, 1 + 4 * 3 * 6);
  assert.ok(rows.at(-1).startsWith(`0.6,0.9,a3,LSRL,5,${points[3].agents[2].runs[5]},`));
});

test("a sweep keeps what was typed, and marks what timed out", () => {
  const { lslab } = workplace();
  const job = "sweep runs=2 episodes=2 max_steps=5 torque=5 --over physics=paper,sutton";
  const { experiment } = JSON.parse(lslab(`${job} --format json`).stdout).points[1];
  assert.deepEqual([experiment.torque, experiment.substeps, experiment.max_steps], [5, 4, 5]);
  assert.match(lslab(job).stdout, /sutton +5.0 \([\d.]+–5.0\)~ [^]*~ timed out/);
});

test("run says which command is for the link of a tuning or a sweep", () => {
  const { lslab } = workplace();
  for (const view of ["tune", "sweep"])
    assert.match(lslab(`run runs=1&episodes=2&view=${view}`).stderr, RegExp(`use lslab ${view}`));
});

test("parts merge to the bytes of one job, for a run and for a sweep", () => {
  const { lslab, write, read } = workplace();
  for (const job of ["run preset=figure7 episodes=5", `sweep ${small}`]) {
    for (const first of [0, 3, 6])
      write(`${first}.json`, lslab(`${job} first_run=${first} runs=3 --format json`).stdout);
    for (const format of ["table", "json", "csv"]) {
      const whole = lslab(`${job} runs=9 --format ${format} --svg whole.svg`).stdout;
      assert.ok(whole.length > 0);
      assert.equal(
        lslab(`merge 6.json 0.json 3.json --format ${format} --svg merged.svg`).stdout,
        whole,
      );
    }
    assert.equal(read("merged.svg"), read("whole.svg"));
  }
  write("empty.json", "");
  write("run.json", lslab("run runs=1 episodes=1 --format json").stdout);
  for (const [parts, cause] of [
    ["0.json 6.json", /No part has runs 3 to 5/],
    ["0.json 0.json", /both have runs 0 to 2/],
    ["0.json empty.json", /"empty.json". It is empty/],
    ["0.json run.json", /not parts of the same sweep/],
    ["0.json absent.json", /Cannot read "absent.json"/],
  ]) {
    const { status, stdout, stderr } = lslab(`merge ${parts}`);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("a killed sweep resumes from its finished points, to the same bytes", async () => {
  const { cwd, files, lslab, read, write } = workplace();
  const job = "sweep a1=lsrl runs=4 episodes=300 --over seed=1:60:60 --format json";
  // Nobody reads on, so it stalls on a full pipe before it can finish.
  const child = spawn(commandLine, job.split(" "), { cwd });
  await once(child.stdout, "readable");
  child.kill("SIGKILL");
  await once(child, "exit");
  child.stdout.destroy();
  const [journal] = files();
  const kept = read(journal);
  write(journal, `${kept}\n{"experiment":{"v`);

  const resumed = lslab(job);
  assert.match(resumed.stderr, /Resuming with [1-9]\d* of 60 points/);
  assert.deepEqual(files(), []);
  const fresh = lslab(job);
  assert.equal(fresh.stderr, "");
  assert.equal(resumed.stdout, fresh.stdout);

  // As if a change to the agent had spared the first point, and given the second other numbers.
  const [first, second, third] = JSON.parse(fresh.stdout).points;
  write(journal, `${JSON.stringify(first)}\n${JSON.stringify({ ...third, link: second.link })}`);
  const rebuilt = lslab(job);
  assert.match(rebuilt.stderr, /Starting again/);
  assert.equal(rebuilt.stdout, fresh.stdout);
});

test("tune reports the plain experiment with each agent's best alpha from another seed", () => {
  const { lslab } = workplace();
  const { tuning, ...report } = JSON.parse(lslab("tune runs=5 episodes=30 --format json").stdout);
  assert.deepEqual(report, run(report.link));
  assert.deepEqual([tuning.seed, report.experiment.seed], [2147483649, 1]);
  for (const agent of [0, 1, 2]) {
    const [best] = tuning.points.toSorted((a, b) => a.agents[agent].mean - b.agents[agent].mean);
    const key = `a${agent + 1}.alpha`;
    assert.equal(report.experiment[key], run(best.link).experiment[key]);
  }
});

test("a bad option is refused before any work", () => {
  const { lslab } = workplace();
  for (const [line, cause] of [
    ["sweep", /--over KEY=/],
    ["sweep lab=causal --over seed=1,2", /no runs to sweep/],
    ["sweep lab=bandit --over arms=0.1,0.2", /arms is not one number/],
    ["sweep torque=10 --over physics=paper,sutton", /Hold it with --over torque=10/],
    ["sweep alpha=0.1,0.3", /put --over before/],
    ["run --svg a.png", /ends in .svg/],
    ["run runs=100000 --svg no/such/folder.svg", /Cannot write "no\/such/],
    ["run lab=causal --svg a.svg", /no curves/],
  ]) {
    const { status, stderr } = lslab(line);
    assert.equal(status, 2, line);
    assert.match(stderr, cause);
  }
});

test("every command in the replication still names a valid experiment", () => {
  const { lslab } = workplace();
  const page = fs.readFileSync(path.join(root, "docs", "replication.md"), "utf8");
  const commands = [...page.matchAll(/```sh\nlslab ([^`]+)\n```/g)];
  assert.ok(commands.length > 5);
  for (const [, command] of commands) {
    const line = command.replace(/\s*\\\n\s*/g, " ").replace(/--svg \S+/, "--svg a.svg");
    assert.equal(lslab(`${line} runs=1 episodes=1`).stderr, "", line);
  }
});
