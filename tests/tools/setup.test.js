import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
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

test("with no toolchain, one message says what to install", () => {
  const env = { PATH: newFolder() };
  const { status, stderr } = spawnSync(process.execPath, ["tools/main.js", "start"], {
    cwd: root,
    env,
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr.trim(), /^LS Lab needs a C\+\+ toolchain.*micromamba.*Emscripten.*$/);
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
