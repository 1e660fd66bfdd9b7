// The tarball, installed in an empty folder outside the checkout, with no compiler on the PATH.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import which from "which";
import { filesIn, nativeBuild, root, site } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { serve } from "../../web/command/serve.js";
import { scratchFolder } from "../scratch.js";
import { lslab } from "./command.js";

const cwd = scratchFolder();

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
    "run preset=figure7-quick runs=9",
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
    [["run", "#v=1&lesson=bandit.play", "runs=2"], /names a lesson and no experiment/],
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
  assert.match(await (await fetch(address)).text(), /<title[^>]*>LS Lab/);
  for (const file of filesIn(site, /\.\w+$/).map((name) => path.relative(site, name)))
    assert.equal((await fetch(address + file)).status, 200, file);
  assert.match(npx("serve", "--port", new URL(address).port).stderr, /port is in use/);
});

test("lslab serve listens on loopback unless told otherwise, and serves only the site", async (t) => {
  const outer = path.join(cwd, "served");
  for (const file of ["site/index.html", "site-notes/private.txt", "private.txt"]) {
    fs.mkdirSync(path.dirname(path.join(outer, file)), { recursive: true });
    fs.writeFileSync(path.join(outer, file), file);
  }
  const { server } = await serve(path.join(outer, "site"), 0);
  t.after(() => server.close());
  const { address: host, port } = server.address();
  assert.equal(host, "127.0.0.1");
  // Not fetch, which would tidy the path.
  const status = async (asked) =>
    (await once(http.get({ host, port, path: asked, agent: false }), "response"))[0].resume()
      .statusCode;
  assert.equal(await status("/"), 200);
  for (const asked of [
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/..%2fprivate.txt",
    "/../site-notes/private.txt",
    "/%00",
    "/%",
    `/${outer}/private.txt`,
  ])
    assert.equal(await status(asked), 404, asked);

  const told = spawn(
    path.join(cwd, "node_modules", ".bin", "lslab"),
    ["serve", "--port", "0", "--host", "127.0.0.2"],
    options,
  );
  t.after(() => told.kill());
  const [address] = String(await once(told.stdout, "data")).match(/http:\/\/127.0.0.2\S+/);
  assert.equal((await fetch(address)).status, 200);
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
