import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { site } from "../../tools/paths.js";
import { serve } from "../../web/command/serve.js";
import { digests } from "../platform/golden.js";
import { scratchFolder } from "../scratch.js";
import { open } from "./suite.js";

async function openWatched(address, options) {
  const requests = new Set();
  const prepare = (page) =>
    page.context().on("request", (request) => requests.add(request.url().split("#")[0]));
  const lab = await open(address, { prepare, ...options });
  await lab.finished();
  return { lab, requests: () => [...requests].filter((url) => !/^(data|blob):/.test(url)) };
}

test("the single file works alone from disk, with workers, and is at most 2.5 MB", async () => {
  const file = path.join(scratchFolder(), "my lab.html");
  fs.copyFileSync(path.join(site, "lslab.html"), file);
  assert.ok(fs.statSync(file).size <= 2_500_000);
  const { href } = pathToFileURL(file);
  const { lab, requests } = await openWatched(`${href}#runs=8&paused=1&title=参照点`, {
    offline: true,
  });
  assert.ok(lab.page.workers().length > 0);
  assert.equal(await lab.page.textContent("#banner h2"), "参照点");
  const [link, digest] = Object.entries(digests)[0];
  assert.equal((await lab.run(link)).digest, digest);
  await lab.page.click("#files-open");
  await Promise.all([lab.page.waitForEvent("download"), lab.page.click('[name="curves.png"]')]);
  await lab.page.goto(`${href}#v=1&lesson=bandit.greedy&lang=ja`);
  await lab.page.locator("#step-title", { hasText: /[ぁ-ん]/ }).waitFor();
  await lab.sees(/最良の腕/);
  assert.deepEqual(requests(), [href]);
});

test("the site works from a sub-path, asks for nothing else, and loads at most 700 kB", async (t) => {
  const folder = scratchFolder();
  fs.cpSync(site, path.join(folder, "course", "week 3"), { recursive: true });
  const { server, address } = await serve(folder, 0);
  t.after(() => server.close());
  const base = `${address}course/week%203/`;
  const { requests } = await openWatched(`${base}#runs=8&paused=1`);
  assert.ok(
    requests().every((url) => url.startsWith(base)) && requests().includes(`${base}worker.js`),
  );
  const sizes = requests().map(
    (url) =>
      gzipSync(fs.readFileSync(path.join(site, url.slice(base.length) || "index.html"))).length,
  );
  const total = sizes.reduce((a, b) => a + b);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 700_000, `${total} bytes`);
});
