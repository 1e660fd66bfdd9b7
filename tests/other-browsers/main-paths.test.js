import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, Key } from "selenium-webdriver";
import { site } from "../../tools/paths.js";
import { serve } from "../../web/command/serve.js";
import { isFinished } from "../browser/conditions.js";
import { stallingHost } from "../browser/stalling-host.js";
import { leaveUnpainted } from "../browser/unpainted.js";
import { digests } from "../platform/golden.js";
import { drivers, startDriver } from "./drivers.js";

const { server, address } = await serve(site, 0);
after(() => server.close());

// One after the other: two windows on one display would take the focus from each other.
for (const [name, how] of Object.entries(drivers)) {
  describe(name, () => {
    let driver, stop;
    before(async () => ({ driver, stop } = await startDriver(how)));
    after(() => stop?.());

    const inPage = (script, ...args) => driver.executeScript(script, ...args);
    const until = (script, ...args) =>
      driver.wait(() => inPage(script, ...args), 120_000, `${script} ${args}`);
    const run = (link) => inPage(async (text) => (await window.lslab.run(text)).digest, link);
    const press = (selector) => driver.findElement(By.css(selector)).click();

    async function open(suffix, { base = address, painted = process.env.SCREENSHOTS } = {}) {
      await driver.get("about:blank");
      await driver.get(base + suffix);
      await until(() => "lslab" in window); // WebKit's driver may return before the script has run
      await inPage(() => window.lslab.ready); // by which time a frame has been painted
      if (!painted) await inPage(leaveUnpainted);
    }

    async function finishesRuns(total) {
      await until((runs) => window.lslab.probe().state.runs.total === runs, total);
      await until(isFinished);
    }

    async function click(id) {
      await until(
        (control) => window.lslab.probe().settled && !!window.lslab.probe().controls[control],
        id,
      );
      const [x, y] = await inPage((control) => {
        const { controls, scale } = window.lslab.probe();
        const [left, top, width, height] = controls[control].map((length) => scale * length);
        const canvas = document.querySelector("#lab").getBoundingClientRect();
        return [canvas.x + left + width / 2, canvas.y + top + height / 2].map(Math.round);
      }, id);
      await driver.actions().move({ x, y, duration: 0 }).click().perform();
    }

    async function keepPicture(subject) {
      if (!process.env.SCREENSHOTS) return;
      fs.writeFileSync(
        path.join(process.env.SCREENSHOTS, `${name}-${subject}.png`),
        await driver.takeScreenshot(),
        "base64",
      );
    }

    test("the golden digests, in every lab", async (t) => {
      t.diagnostic(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
      await open("#runs=1&episodes=1&paused=1");
      for (const [link, digest] of Object.entries(digests))
        assert.equal(
          await run(`${link}&${link.includes("causal") ? "" : "paused=1"}`),
          digest,
          link,
        );
    });

    test("it opens running; a typed setting reaches the link, and Back undoes it", async () => {
      await open("#runs=8");
      await until(isFinished);
      await keepPicture("acrobot");
      await click("play");
      await click("runs");
      await until(() => document.activeElement.id === "entry");
      await driver.actions().sendKeys("5", Key.ENTER).perform();
      await finishesRuns(3 * 5);
      assert.equal(new URL(await driver.getCurrentUrl()).hash, "#v=1&runs=5");
      await inPage(() => history.back());
      await finishesRuns(3 * 8);
    });

    test("the other labs open from the header, and a sweep runs", async () => {
      await open("#runs=2&episodes=9&over=alpha=0.1,0.3", { painted: true });
      await until(isFinished);
      const labs = await inPage(() =>
        [...document.querySelectorAll("nav a:not([aria-current])")].map(
          ({ dataset }) => dataset.lab,
        ),
      );
      assert.ok(labs.length > 1);
      for (const lab of labs) {
        await press(`[data-lab="${lab}"]`);
        await until((name) => window.lslab.probe().state.lab === name, lab);
        await until(isFinished);
        await keepPicture(lab);
      }
    });

    test("a figure is exported as SVG and PNG", async () => {
      await open("#runs=2&episodes=9&paused=1");
      await until(isFinished);
      await inPage(() => {
        // A download would open the browser's own dialog.
        HTMLAnchorElement.prototype.click = () => {};
        window.saved = [];
        URL.createObjectURL = (blob) => window.saved.push(blob.size > 5000 && blob.type);
      });
      await press("#files-open");
      for (const file of ["curves.svg", "curves.png"]) await press(`[name="${file}"]`);
      await until(() => window.saved.length === 2);
      assert.deepEqual(await inPage(() => window.saved), ["image/svg+xml", "image/png"]);
    });

    test("a lesson is done in Japanese", async () => {
      await open("#v=1&lesson=formula.terms&lang=ja");
      await press("#step-do");
      await until(() => location.hash.includes("table=30"));
      await press("#step-answer summary");
      await until(() => /[ぁ-ん]/.test(window.lslab.probe().texts.join()));
      await keepPicture("lesson");
      await press("#step-next");
      await until(() => location.hash.includes("lesson=formula.ground"));
    });

    test("a preview plays during the one download, and a second visit needs no network", async (t) => {
      const host = await stallingHost(t, 400_000);
      const base = host.address;
      await driver.get(`${base}#runs=1`);
      await until(() => !!document.querySelector(".preview"));
      assert.equal(host.asked.filter((file) => file.endsWith("page.xz")).length, 1);
      host.finish();
      await until(() => !!navigator.serviceWorker.controller);
      await keepPicture("after-preview");
      host.stop();
      await open("#runs=1&episodes=1&paused=1", { base });
      const [link, digest] = Object.entries(digests)[0];
      assert.equal(await run(link), digest);
    });

    test("the single file works from disk", async () => {
      const base = pathToFileURL(path.join(site, "lslab.html")).href;
      await open("#runs=1&episodes=1&paused=1", { base });
      const [link, digest] = Object.entries(digests)[0];
      assert.equal(await run(link), digest);
    });
  });
}
