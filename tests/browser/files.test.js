import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { lslab } from "../platform/command.js";
import { scratchFolder } from "../scratch.js";
import { open, openPaused } from "./suite.js";

const small = "#v=1&runs=4&episodes=30";

async function download({ page }, name) {
  if (!(await page.isVisible("#files"))) await page.click("#files-open");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`[name="${name}"]`)]);
  return fs.readFileSync(await file.path());
}

async function assertSameBytes(lab, command, files) {
  const link = await lab.link();
  for (const name of files) {
    const [svg, format] = [path.join(scratchFolder(), "figure.svg"), name.split(".")[1]];
    const options = format === "svg" ? ["--svg", svg] : ["--format", format];
    const { stdout } = lslab(command, link, ...options);
    const expected = format === "svg" ? fs.readFileSync(svg, "utf8") : stdout;
    assert.ok(String(await download(lab, name)) === expected, `${name} of ${link}`);
  }
}

test("a pinned result is drawn behind the next, and the command line writes the same files", async () => {
  const lab = await openPaused(`${small}&title=%3D1%2B1%20%3Cb%3Ex%3C%2Fb%3E`);
  await lab.finished();
  await lab.click("pin-result");
  await lab.type("alpha", "0.5");
  await lab.click("scale/linear");
  await lab.sees(/Thin lines, pinned \(alpha=0.1\): ε-greedy \d/);
  await lab.finished();
  await assertSameBytes(lab, "run", ["curves.svg", "runs.csv", "result.json"]);

  const svg = String(await download(lab, "curves.svg"));
  const parsed = await lab.page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml");
    return ["parsererror, b", "text", "metadata"].map(
      (tag) => root.querySelector(tag)?.textContent,
    );
  }, svg);
  assert.deepEqual(parsed, [undefined, "=1+1 <b>x</b>", await lab.link()]);
});

test("the same holds for a sweep, a tuning and the other labs", async () => {
  for (const [link, command, files] of [
    [
      `${small}&over=alpha=0.2,0.6&over2=lambda=0,0.5&chart=final`,
      "sweep",
      ["sweep.svg", "sweep.csv", "sweep.json"],
    ],
    [`${small}&view=tune`, "tune", ["sweep.svg", "runs.csv", "tuning.json"]],
    ["#lab=bandit&runs=9&chart=best_arm&paused=1", "run", ["curves.svg", "runs.csv"]],
    ["#lab=maze&preset=cliff&runs=3&paused=1", "run", ["curves.svg", "runs.csv"]],
    ["#lab=causal", "run", ["runs.csv", "result.json"]],
  ]) {
    const lab = await open(link);
    await lab.finished();
    await assertSameBytes(lab, command, files);
  }
});

test("a PNG has the curves in it, a GIF has a frame for each step, and half a result is refused", async () => {
  const lab = await open(`${small}&a1=lsrl&at=30&paused=1`);
  await lab.finished();
  const steps = (await lab.run("runs=1&episodes=30&a1=lsrl&at=30&paused=1")).agents[0].curve[29];
  const [png, gif] = [await download(lab, "curves.png"), await download(lab, "episode.gif")];
  const seen = await lab.page.evaluate(
    async (files) => {
      const [png, gif] = files.map((text) => Uint8Array.fromBase64(text));
      const image = await createImageBitmap(new Blob([png]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const film = new window.ImageDecoder({ data: gif, type: "image/gif" });
      await Promise.all([film.tracks.ready, film.completed]);
      return {
        green: pixels.filter((abgr) => abgr === 0xff739e00).length,
        frames: film.tracks.selectedTrack.frameCount,
      };
    },
    [png.toString("base64"), gif.toString("base64")],
  );
  assert.ok(seen.green > 2000);
  assert.equal(seen.frames, Math.min(steps, 200) + 1);

  const waiting = await open("#runs=50000&paused=1");
  await waiting.page.click("#files-open");
  await waiting.page.click('[name="runs.csv"]');
  assert.match(await waiting.message(), /Not all the runs are in/);
});

test("an experiment is saved, and opens by the chooser or by a drop", async () => {
  const link = "#v=1&lab=bandit&arms=0.2,0.7&runs=5&view=compare&title=007";
  const saved = await download(await open(link), "experiment.json");
  assert.deepEqual(JSON.parse(saved), {
    v: 1,
    lab: "bandit",
    arms: "0.2,0.7",
    runs: 5,
    view: "compare",
    title: "007",
  });

  const lab = await openPaused(small);
  await lab.drop("new.json", '{"v": 2, "agents": [{}]}');
  await lab.warns("needs a newer LS Lab");
  assert.equal(await lab.link(), small);
  await lab.page.click("#files-open");
  await lab.page.setInputFiles("#files input", {
    name: "a.json",
    mimeType: "text/plain",
    buffer: saved,
  });
  await lab.reaches((state) => state.lab === "bandit");
  assert.ok(await lab.isChosen("view/compare"));
  assert.equal(await lab.link(), link);
  await lab.drop("Result.JSON", lslab("run", small, "--format", "json").stdout);
  await lab.judges("same");
});

test("a reload keeps the stage's place, the pin, the other labs, a game and the user's ratings", async () => {
  const lab = await open("#lab=causal");
  await lab.drop(
    "mine.csv",
    "study,a,b,c,d,rating\nMine,8,2,1,4,70\nMine,4,4,4,4,35\nMine,2,6,0,8,30",
  );
  await lab.sees(/^Mine$/m);
  await lab.setAddress("#lab=bandit&runs=5&arms=0.1,0.3");
  await lab.finished();
  await lab.click("game");
  for (const key of "121") await lab.page.keyboard.press(key);
  const game = await lab.text();
  await lab.setAddress(`${small}&paused=1`);
  await lab.finished();
  await lab.type("episode", "17");
  await lab.click("pin-result");
  await lab.type("seed", "3");

  await lab.reload();
  assert.equal((await lab.stage()).position, 17);
  await lab.sees(/Thin lines, pinned \(seed=1\): ε-greedy \d/);
  await lab.goTo("bandit");
  assert.match(await lab.link(), /arms=0.1,0.3/);
  assert.equal(await lab.text(), game);
  await lab.goTo("causal");
  await lab.sees(/^Mine$/m);
});
