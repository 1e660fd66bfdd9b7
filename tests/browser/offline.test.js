import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { releaseFolder, site } from "../../tools/paths.js";
import { serve } from "../../web/command/serve.js";
import { digests } from "../platform/golden.js";
import { scratchFolder } from "../scratch.js";
import { idle, open } from "./suite.js";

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

/** Serves a copy of the site from a sub-path, until `stop` or the test's end. */
async function publish(t) {
  const top = scratchFolder();
  const folder = path.join(top, "course", "week 3");
  fs.cpSync(site, folder, { recursive: true });
  const { server, address } = await serve(top, 0);
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { folder, base: `${address}course/week%203/`, stop };
}

const withWorker = { serviceWorkers: "allow" };
const untilKept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the site works from a sub-path, and asks for nothing else", async (t) => {
  const { base } = await publish(t);
  const { requests } = await openWatched(`${base}#runs=8&paused=1`);
  assert.deepEqual(
    requests().filter((url) => !url.startsWith(base)),
    [],
  );
  assert.ok(requests().some((url) => url.endsWith("/worker.js")));
});

test("a second visit needs no network, not even for what the first did not open", async (t) => {
  const { base, stop } = await publish(t);
  const lab = await open(base + idle, withWorker);
  await untilKept(lab);
  stop();
  await lab.page.goto(`${base}index.html?workers=1#v=1&lesson=bandit.greedy&lang=ja`);
  await lab.page.locator("#step-title", { hasText: /[ぁ-ん]/ }).waitFor();
  const [link, digest] = Object.entries(digests)[0];
  assert.equal((await lab.run(link)).digest, digest);
});

test("an open page keeps to its release, and a reload takes all of the new one", async (t) => {
  const { folder, base } = await publish(t);
  const lab = await open(`${base}#lab=causal`, withWorker);
  await untilKept(lab);

  const [old, next] = [path.basename(releaseFolder()), "release-next"];
  const replaceIn = (file, from, to) => {
    const name = path.join(folder, file);
    fs.writeFileSync(name, fs.readFileSync(name, "utf8").replaceAll(from, to));
  };
  fs.renameSync(path.join(folder, old), path.join(folder, next));
  for (const file of ["index.html", "offline.js"]) replaceIn(file, old, next);
  replaceIn(`${next}/lessons/en.html`, "<h3>", "<h3>Revised: ");

  await lab.setAddress("#lesson=bandit.greedy");
  await lab.page.locator("#lesson").waitFor();
  await lab.finished();
  assert.doesNotMatch(await lab.page.textContent("#step-title"), /Revised/);
  await lab.reload();
  assert.match(await lab.page.textContent("#step-title"), /Revised/);
  const loaded = await lab.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.ok(!loaded.join().includes(old));
});
