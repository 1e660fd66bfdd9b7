// The tarball, installed in an empty folder outside the checkout, with no compiler on the PATH.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import which from "which";
import { nativeBuild, root } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { lslab } from "./command.js";

const cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "lslab-")));
after(() => fs.rmSync(cwd, { recursive: true }));

const tools = path.join(cwd, "tools");
fs.mkdirSync(tools);
for (const name of ["node", "npm", "npx", "sh"])
  fs.symlinkSync(which.sync(name), path.join(tools, name));
const options = { cwd, env: { PATH: tools, HOME: cwd }, encoding: "utf8", maxBuffer: Infinity };
const npx = (...args) => spawnSync("npx", ["--offline", "lslab", ...args], options);

capture("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd]);
fs.writeFileSync(path.join(cwd, "package.json"), '{ "type": "module" }');
const tarball = fs.readdirSync(cwd).find((file) => file.endsWith(".tgz"));
capture("npm", ["install", "--offline", `./${tarball}`], options);

test("npx lslab writes the native command's bytes, however many", () => {
  for (const line of [
    "run preset=figure7-quick",
    "run lab=bandit runs=9000 --format csv",
    "sweep runs=3 episodes=9 --over alpha=0.1,0.5 --format json",
  ]) {
    const [ours, native] = ["ours.svg", "native.svg"].map((name) => path.join(cwd, name));
    const { status, stdout, stderr } = npx(...line.split(" "), "--svg", "ours.svg");
    assert.deepEqual([status, stderr], [0, ""]);
    assert.ok(stdout === lslab(...line.split(" "), "--svg", native).stdout, line);
    assert.ok(fs.readFileSync(ours).equals(fs.readFileSync(native)), line);
  }
  for (const [args, cause] of [
    [["run", "alpha=9"], /alpha cannot be "9"/],
    [["run", "absent.json"], /No such file/],
    [["serve", "--port", "x"], /port cannot be "x"/],
  ]) {
    const { status, stderr } = npx(...args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("lslab serve serves the whole site", async (t) => {
  const server = spawn(
    path.join(cwd, "node_modules", ".bin", "lslab"),
    ["serve", "--port", "0"],
    options,
  );
  t.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  assert.match(await (await fetch(address)).text(), /<title>LS Lab/);
  for (const file of ["main.js", "worker.js", "page.wasm", "lslab.html", "api/index.js"])
    assert.equal((await fetch(address + file)).status, 200, file);
});

test("the package imports, with types", () => {
  const script = 'import { load } from "lslab"; const lab = await load();';
  fs.writeFileSync(path.join(cwd, "use.js"), `${script} console.log(lab.run("runs=2").digest);`);
  assert.ok(
    lslab("run", "runs=2").stdout.endsWith(`digest  ${capture("node", ["use.js"], options)}`),
  );
  fs.writeFileSync(
    path.join(cwd, "use.ts"),
    `${script} const mean: string = lab.run().agents[0].mean;`,
  );
  const tsc = path.join(root, "node_modules", "typescript", "bin", "tsc");
  const { stdout } = spawnSync(
    "node",
    [tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts"],
    options,
  );
  assert.match(
    stdout,
    /^use.ts\S+ error TS2322: Type 'number' is not assignable to type 'string'.\n$/,
  );
});

test("cmake --install gives the native command", () => {
  capture("cmake", ["--install", nativeBuild, "--prefix", path.join(cwd, "prefix")]);
  assert.match(capture(path.join(cwd, "prefix", "bin", "lslab"), ["run", "runs=1"]), /LSRL/);
});
