import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { installLibrary, libraries } from "../../tools/libraries.js";
import { librariesFolder, root } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "lslab-"));
after(() => fs.rmSync(scratch, { recursive: true }));
const newFolder = () => fs.mkdtempSync(path.join(scratch, "case-"));
const fmt = libraries.find(({ name }) => name === "fmt");

// Laid out as GitHub packs a release.
function releaseOfFmt(addedText = "") {
  const folder = newFolder();
  const headers = path.join(folder, "fmt-release", fmt.folder);
  fs.cpSync(path.join(librariesFolder, "fmt"), headers, { recursive: true });
  fs.appendFileSync(path.join(headers, "base.h"), addedText);
  capture("tar", ["-czf", "release.tar.gz", "fmt-release"], { cwd: folder });
  return fs.readFileSync(path.join(folder, "release.tar.gz"));
}

/** @param {Record<string, string>} scripts @returns a folder with these programs, to be the PATH */
function programs(scripts = {}) {
  const folder = newFolder();
  for (const [name, script] of Object.entries(scripts))
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

/** Runs Node in the checkout, with nothing of this machine's environment. */
const node = (args, env) =>
  promisify(execFile)(process.execPath, args, { cwd: root, env }).catch((failure) => failure);

async function listening(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server.address().port;
}

/** An environment whose only route to Playwright's browsers is a server that has none. */
async function withoutBrowser(t, scripts) {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  const env = {
    PATH: programs(scripts),
    PLAYWRIGHT_BROWSERS_PATH: newFolder(),
    PLAYWRIGHT_DOWNLOAD_HOST: `http://127.0.0.1:${await listening(t, server)}`,
  };
  return { env, asked };
}

const printChromium = [
  "--input-type=module",
  "--eval",
  'await (await import("./tools/chromium.js")).setUpChromium(); console.log(process.env.CHROMIUM)',
];
const lastLine = (text) => text.trim().split("\n").at(-1);

for (const command of ["start", "test"]) {
  test(`${command} with no toolchain says only what to install`, async () => {
    const { code, stdout, stderr } = await node(["tools/main.js", command], { PATH: programs() });
    assert.equal(code, 1);
    assert.equal(stdout, "");
    assert.match(stderr.trim(), /^LS Lab needs a C\+\+ toolchain.*micromamba.*Emscripten.*$/);
  });
}

test("Windows and an old Node are told so at once", async () => {
  const cases = [
    ['process, "platform", { value: "win32" }', /Use WSL/],
    ['process.versions, "node", { value: "20.9.0" }', /needs Node 20\.19 or later/],
  ];
  for (const [pretence, message] of cases) {
    const pretend = `--import=data:text/javascript,Object.defineProperty(${pretence})`;
    const { code, stderr } = await node([pretend, "tools/main.js", "start"], { PATH: programs() });
    assert.equal(code, 1);
    assert.match(stderr, message);
  }
});

test("start finds that its port is taken before it installs anything", async (t) => {
  const PORT = String(await listening(t, http.createServer()));
  const { code, stderr } = await node(["tools/main.js", "start"], { PATH: programs(), PORT });
  assert.equal(code, 1);
  assert.match(stderr, /Cannot serve on PORT=\d+.*in use/);
});

test("a browser on the PATH is taken, unless it does not start", async (t) => {
  const { env, asked } = await withoutBrowser(t, { chromium: "exit 1", "google-chrome": "" });
  const { stdout } = await node(printChromium, env);
  assert.equal(lastLine(stdout), path.join(env.PATH, "google-chrome"));
  assert.deepEqual(asked, []);
});

test("where Playwright's download fails, the browser comes from apt", async (t) => {
  const { env, asked } = await withoutBrowser(t, {
    sudo: '[ "$1" = --validate ] || exec "$@"',
    "apt-get": '[ "$1" != install ] || /bin/cp "$PATH/packaged" "$PATH/chromium-headless-shell"',
    packaged: "",
  });
  const { stdout } = await node(printChromium, env);
  assert.match(asked[0], /chrom.*\.zip$/);
  assert.equal(lastLine(stdout), path.join(env.PATH, "chromium-headless-shell"));
});

test("test says that it can get no browser before it installs a compiler", async (t) => {
  const { env } = await withoutBrowser(t, { micromamba: "exit 1" });
  const { code, stderr } = await node(["tools/main.js", "test"], env);
  assert.equal(code, 1);
  assert.match(stderr, /need Chromium.*\n {2}Playwright: .*404.*\n {2}apt: .*\n.*CHROMIUM/);
});

test("without conda, a library comes from its release archive", async (t) => {
  const download = t.mock.method(globalThis, "fetch", async () => new Response(releaseOfFmt()));
  const target = newFolder();
  await installLibrary(fmt, target);
  assert.match(
    download.mock.calls[0].arguments[0],
    /fmtlib\/fmt\/archive\/refs\/tags\/12\.2\.0\.tar\.gz$/,
  );
  assert.deepEqual(fs.readdirSync(target), ["base.h", "format-inl.h", "format.h", "ranges.h"]);
});

test("a library that is not the pinned one is refused, with the way out", async (t) => {
  t.mock.method(globalThis, "fetch", async () => new Response(releaseOfFmt("// changed")));
  const target = newFolder();
  await assert.rejects(installLibrary(fmt, target), /does not hold 12\.2\.0[^]*set FMT_DIR/);
  assert.deepEqual(fs.readdirSync(target), []);
});
