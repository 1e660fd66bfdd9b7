// The command line when things go wrong around it, natively and as the npm package's.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { commandLine, nodeCommand } from "../../tools/paths.js";
import { workplace } from "./command.js";
import { pastLimits } from "./limits.js";

const commands = {
  native: [commandLine],
  npx: [process.execPath, path.join(nodeCommand, "main.js")],
};

/** Runs a line of bash in which `"$@"` is the command. */
const shell = (command, cwd, line) =>
  spawnSync("bash", ["-o", "pipefail", "-c", line, "bash", ...command], { cwd, encoding: "utf8" });

for (const [name, command] of Object.entries(commands)) {
  test(`${name}: Ctrl-C stops it, and the old figure is as it was`, async (t) => {
    const { cwd, read, write } = workplace(t);
    write("old.svg", "old");
    const [program, ...args] = [...command, "run", "runs=100000", "--svg", "old.svg"];
    const child = spawn(program, args, { cwd });
    await setTimeout(700);
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
    assert.deepEqual([fs.readdirSync(cwd), read("old.svg")], [["old.svg"], "old"]);
  });

  test(`${name}: a closed pipe ends it without a word`, (t) => {
    const line = '"$@" run lab=bandit steps=2 runs=20000 --format csv | head -1';
    const { status, stdout, stderr } = shell(command, workplace(t).cwd, line);
    assert.deepEqual([status, stderr], [141, ""]);
    assert.match(stdout, /^agent,/);
  });

  test(`${name}: a full disk is reported, and leaves the old figure and nothing else`, (t) => {
    const { cwd, read, write } = workplace(t);
    const result = shell(command, cwd, '"$@" run runs=1 >/dev/full');
    assert.equal(result.status, 1);
    assert.match(result.stderr, /^lslab: Cannot write: No space left on device\n$/);

    // A limit on the size of files fails a write halfway, as a full disk does.
    write("old.svg", "old");
    const figure = shell(command, cwd, 'trap "" XFSZ; ulimit -f 4; "$@" run runs=2 --svg old.svg');
    assert.equal(figure.status, 1);
    assert.match(figure.stderr, /Cannot write "old.svg": File too large/);
    assert.match(figure.stdout, /LSRL/);
    assert.deepEqual([fs.readdirSync(cwd), read("old.svg")], [["old.svg"], "old"]);
  });

  test(`${name}: a figure goes through a symbolic link, and keeps the old one's permissions`, (t) => {
    const { cwd, read, write } = workplace(t);
    write("real.svg", "old");
    fs.chmodSync(path.join(cwd, "real.svg"), 0o600);
    fs.symlinkSync("real.svg", path.join(cwd, "link.svg"));
    assert.equal(shell(command, cwd, '"$@" run runs=1 --svg link.svg').stderr, "");
    assert.match(read("real.svg"), /<svg/);
    assert.equal(fs.statSync(path.join(cwd, "real.svg")).mode & 0o777, 0o600);
  });
}

test("a figure can go down a pipe", (t) => {
  const line = '"$@" run runs=1 --svg /dev/stdout | cat';
  assert.match(shell(commands.native, workplace(t).cwd, line).stdout, /<svg/);
});

const underCap = (cwd, line) =>
  shell(commands.native, cwd, `ulimit -v 150000; timeout 20 "$@" ${line}`);

test("running out of memory is reported, with what to do", (t) => {
  const { status, stderr } = underCap(workplace(t).cwd, "run bins=25 --threads 1");
  assert.equal(status, 1);
  assert.match(stderr, /^lslab: Memory ran out.*lower tilings/);
});

test("each limit is refused by name, in 150 MB", (t) => {
  const { cwd, write } = workplace(t);
  write("large.json", " ".repeat(10_000_001));
  fs.truncateSync(path.join(cwd, "large.json"), 5e9);
  for (const [line, cause] of [
    ...pastLimits.map(([link, limit]) => [
      `${link.includes("over") ? "sweep" : "run"} '${link}'`,
      limit,
    ]),
    ["run large.json", /limit of 10 MB/],
    ["fit large.json", /limit of 10 MB/],
  ]) {
    const { status, stderr } = underCap(cwd, line);
    assert.equal(status, 2, line.slice(0, 80));
    assert.match(stderr, cause);
  }
});
