import assert from "node:assert/strict";
import { test } from "node:test";
import { typedSettings } from "../labs/examples.js";
import { run } from "../platform/command.js";
import { digests } from "../platform/golden.js";
import { chromium, idle, open, openPaused, still } from "./suite.js";

test("the golden digests, with one worker and with several", async () => {
  for (const workers of [1, 3]) {
    const lab = await open(`?workers=${workers}${idle}`, still);
    // Counted first, since a worker that is replaced later takes a while to close.
    await lab.run("runs=48&episodes=20");
    assert.equal(lab.page.workers().length, workers);
    for (const [link, digest] of Object.entries(digests))
      assert.equal((await lab.run(link)).digest, digest, link);
  }
});

test("the JavaScript API works in a browser too", async () => {
  const { page } = await open(idle);
  const [link, digest] = Object.entries(digests)[0];
  const run = async (text) => (await (await import("./api/index.js")).load()).run(text).digest;
  assert.equal(await page.evaluate(run, link), digest);
});

for (const { link, settings, keys = String(new URLSearchParams(settings)) } of typedSettings) {
  const name = new URLSearchParams(link).get("lab");
  test(`${name}: type every setting, and the link opens the same in a fresh profile`, async () => {
    const lab = await open(`#${link}`, { ...still, viewport: { width: 1100, height: 1700 } });
    const unfold = async (wanted) => {
      const ids = Object.keys((await lab.probe()).controls).filter((id) => wanted.test(id));
      for (const id of ids.reverse()) await lab.click(id);
    };
    if (!(await lab.probe()).controls[Object.keys(settings).at(-1)]) await unfold(/^a1$/);
    await unfold(/\/more$/);
    for (const [key, value] of Object.entries(settings)) await lab.type(key, String(value));
    const fresh = await open(await lab.link(), still);
    assert.deepEqual(await fresh.run(), run(link, keys));
  });
}

test("agents, presets, back, forward, reload and copy", async () => {
  const start = "#v=1&runs=2&episodes=10";
  const lab = await openPaused("#episodes=10&runs=2", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.equal(await lab.link(), start);
  await lab.click("a2/remove");
  await lab.click("add");
  await lab.click("add/softmax");
  await lab.click("a3/kind");
  await lab.click("a3/kind/egreedy");
  const edited = "#v=1&a1=egreedy&a2=lsrl&a3=egreedy&runs=2&episodes=10";
  assert.equal(await lab.link(), edited);

  // A drag is one step back, however many values it passed.
  await lab.drag(await lab.point("a3.alpha/slider", 0.1), await lab.point("a3.alpha/slider", 0.8));
  assert.match(await lab.link(), /a3\.alpha=/);
  const shows = (link) =>
    lab.page.waitForFunction((wanted) => window.lslab.link() === wanted, link);
  await lab.page.goBack();
  await shows(edited);
  await lab.page.evaluate(() => history.go(-3));
  await shows(start);
  await lab.page.evaluate(() => history.go(3));
  await shows(edited);
  await lab.reload();
  assert.equal(await lab.link(), edited);
  assert.ok(await lab.has("stage/a3"));

  await lab.page.click("#copy");
  assert.equal(
    await lab.page.evaluate(() => navigator.clipboard.readText()),
    chromium.address + edited,
  );
  await lab.click("preset");
  await lab.click("preset/tau-count");
  assert.equal(await lab.link(), "#v=1&preset=tau-count");
  await lab.sees(/% timed out/);
});

test("a bad link or value gets one message, as text, and the page stays usable", async () => {
  const lab = await openPaused("#alpha=<b>x</b>");
  assert.match(
    await lab.message(),
    /^alpha cannot be "<b>x<\/b>": it must be a number above 0 and at most 2\./,
  );
  await lab.finished();

  await lab.type("runs", "0");
  assert.match(await lab.message(), /^runs cannot be "0"/);
  assert.equal(await lab.page.inputValue("#entry"), "0");
  await lab.page.fill("#entry", "2");
  await lab.page.keyboard.press("Enter");
  assert.deepEqual([await lab.message(), await lab.link()], [null, "#v=1&runs=2"]);

  await lab.setAddress("#a1=dqn");
  await lab.warns("egreedy, softmax, lsrl");
  await assert.rejects(lab.run("bins=1"), /bins cannot be "1"/);
  assert.equal(await lab.page.evaluate(() => window.lslab.link()), "#v=1&runs=2");
});

test("a costly link says how long it will take, waits for Run, and can be cancelled and resumed", async () => {
  const lab = await openPaused("?workers=1#runs=50000");
  await lab.sees(/This will take about \d+ min/);
  assert.equal(lab.page.workers().length, 0);
  await lab.click("start");
  await lab.sees(/[1-9]\d+ of 150,000 runs, about \d+ min left/);
  await lab.click("cancel");
  const { status, finished: kept } = (await lab.state()).runs;
  assert.equal(status, "cancelled");
  await lab.sees(RegExp(`Stopped at ${kept.toLocaleString("en")} of`));
  await lab.sees(/Bands: 95% interval/);
  await lab.click("resume");
  assert.ok((await lab.state()).runs.finished >= kept);
  await lab.reaches(({ runs }) => runs.finished > kept);
});

test("a worker stuck in a huge run does not hold up the next experiment", async () => {
  const lab = await open(`?workers=1${idle}`, still);
  const huge = assert.rejects(
    lab.run("a1=egreedy&runs=1&torque=0&episodes=100000&max_steps=100000"),
    /changed or stopped/,
  );
  await lab.reaches(({ runs }) => runs.status === "running");
  const [link, digest] = Object.entries(digests)[0];
  assert.equal((await lab.run(link)).digest, digest);
  await huge;
});
