// The command line when things go wrong around it, natively and as the npm package's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { commandLine, nodeCommand } from "../../tools/paths.js";
import { pastLimits } from "../labs/examples.js";
import { workplace } from "./command.js";
import { interruptedAt } from "./interrupt.js";

const commands = {
  native: [commandLine],
  npx: [process.execPath, path.join(nodeCommand, "main.js")],
};

/** Runs a line of bash in which `"$@"` is the command. */
const shell = (command, cwd, line) =>
  spawnSync("bash", ["-o", "pipefail", "-c", line, "bash", ...command], { cwd, encoding: "utf8" });

const drawing = (file) => ["run", "runs=2", "--svg", file];

for (const [name, command] of Object.entries(commands)) {
  // It first tries whether it can write there, and removes what it tried.
  test(`${name}: Ctrl-C before the runs are in stops it, and the old figure is as it was`, () => {
    const { cwd, files, read, write } = workplace();
    write("old.svg", "old");
    const { signal, stdout } = interruptedAt("removal", cwd, [...command, ...drawing("old.svg")]);
    assert.deepEqual(
      [signal, stdout, files(), read("old.svg")],
      ["SIGINT", "", ["old.svg"], "old"],
    );
  });

  test(`${name}: Ctrl-C while the figure is written leaves the old one or the whole new one`, () => {
    const { cwd, files, lslab, read, write } = workplace();
    lslab(drawing("new.svg").join(" "));
    write("old.svg", "old");
    const { signal, stdout } = interruptedAt("write", cwd, [...command, ...drawing("old.svg")]);
    assert.equal(signal, "SIGINT");
    assert.match(stdout, /LSRL/, "the runs were in");
    assert.ok(["old", read("new.svg")].includes(read("old.svg")));
    // WebAssembly cannot hold a signal back, and so leaves its draft behind.
    if (name === "native") assert.deepEqual(files(), ["new.svg", "old.svg"]);
  });

  test(`${name}: a closed pipe ends it without a word`, () => {
    const line = '"$@" run lab=bandit steps=2 runs=20000 --format csv | head -1';
    const { status, stdout, stderr } = shell(command, workplace().cwd, line);
    assert.deepEqual([status, stderr], [141, ""]);
    assert.match(stdout, /^agent,/);
  });

  test(`${name}: a full disk is reported, and leaves the old figure and nothing else`, () => {
    const { cwd, files, read, write } = workplace();
    const result = shell(command, cwd, '"$@" run runs=1 >/dev/full');
    assert.equal(result.status, 1);
    assert.match(result.stderr, /^lslab: Cannot write: No space left on device\n$/);

    // A limit on the size of files fails a write halfway, as a full disk does.
    write("old.svg", "old");
    const figure = shell(command, cwd, 'trap "" XFSZ; ulimit -f 4; "$@" run runs=2 --svg old.svg');
    assert.equal(figure.status, 1);
    assert.match(figure.stderr, /Cannot write "old.svg": File too large/);
    assert.match(figure.stdout, /LSRL/);
    assert.deepEqual([files(), read("old.svg")], [["old.svg"], "old"]);
  });

  test(`${name}: a figure goes through a symbolic link, and keeps the old one's permissions`, () => {
    const { cwd, read, write } = workplace();
    write("real.svg", "old");
    fs.chmodSync(path.join(cwd, "real.svg"), 0o600);
    fs.symlinkSync("real.svg", path.join(cwd, "link.svg"));
    assert.equal(shell(command, cwd, '"$@" run runs=1 --svg link.svg').stderr, "");
    assert.match(read("real.svg"), /<svg/);
    assert.equal(fs.statSync(path.join(cwd, "real.svg")).mode & 0o777, 0o600);
  });
}

test("a figure can go down a pipe", () => {
  const line = '"$@" run runs=1 --svg /dev/stdout | cat';
  assert.match(shell(commands.native, workplace().cwd, line).stdout, /<svg/);
});

// With 150 MB, and 20 s of the processor, however busy the machine is.
const underCap = (cwd, line) => shell(commands.native, cwd, `ulimit -v 150000 -t 20; "$@" ${line}`);

test("running out of memory is reported, with what to do", () => {
  const { status, stderr } = underCap(workplace().cwd, "run bins=25 --threads 1");
  assert.equal(status, 1);
  assert.match(stderr, /^lslab: Memory ran out.*lower tilings/);
});

test("each limit is refused by name, in 150 MB", () => {
  const { cwd, write } = workplace();
  write("large.json", " ".repeat(10_000_001));
  fs.truncateSync(path.join(cwd, "large.json"), 5e9);
  for (const [line, cause] of [
    ...pastLimits.map(([link, limit]) => [
      `${link.includes("over") ? "sweep" : "run"} '${link}'`,
      limit,
    ]),
    ["run large.json", /limit of 10 MB/],
    ["fit large.json", /limit of 100 MB/],
  ]) {
    const { status, stderr } = underCap(cwd, line);
    assert.equal(status, 2, line.slice(0, 80));
    assert.match(stderr, cause);
  }
});
