// Whatever fails, finished work is kept, nothing stale is shown, and the message says what to do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../platform/command.js";
import { chromium, open, still } from "./suite.js";

const small = "#runs=2&episodes=20&paused=1";
const longer = "runs=60&episodes=200&paused=1";
const withScript = (script) => ({ prepare: (page) => page.addInitScript(script) });

function denyMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + 65536 * pages > 40e6) throw new RangeError("denied");
    return grow.call(this, pages);
  };
}

async function assertShowsLonger(lab) {
  await lab.finished();
  assert.deepEqual([await lab.value("runs"), await lab.has("cancel")], ["60", false]);
}

/** Runs `script` at the top of each worker. */
const inWorkers = (script) => (page) =>
  page.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();${await response.text()}` });
  });

test("a worker that fails to load is reported, and Resume recovers", async () => {
  const prepare = (page) => page.route("**/worker.js", (route) => route.abort());
  const lab = await open(small, { prepare });
  await lab.warns("A worker failed");
  await lab.page.unroute("**/worker.js");
  await lab.click("resume");
  await lab.finished();
});

test("a worker dies halfway: its runs are made again, the others are kept, and the digest holds", async () => {
  const dieAtFourthOrder = () => {
    let messages = 0;
    addEventListener("message", (event) => {
      if (++messages < 5) return;
      event.stopImmediatePropagation();
      throw new Error("struck down");
    });
  };
  const lab = await open(`?workers=1#${longer}`, { prepare: inWorkers(dieAtFourthOrder) });
  const { runs } = await lab.reaches((state) => state.runs.status === "cancelled");
  assert.ok(runs.finished > 0 && runs.finished < runs.total);
  assert.match(await lab.message(), /struck down.*press Resume/);
  await lab.page.unroute("**/worker.js");
  await lab.click("resume");
  await lab.finished();
  assert.equal((await lab.run()).digest, run(longer).digest);
});

test("memory runs out in a worker, or on the stage, and a smaller experiment then runs", async () => {
  for (const options of [{ prepare: inWorkers(denyMemory) }, withScript(denyMemory)]) {
    const lab = await open("#a1=lsrl&runs=1&episodes=2&bins=17&paused=1", options);
    await lab.warns(/Memory ran out.*lower tilings/);
    assert.equal((await lab.run(small)).digest, run(small).digest);
    assert.equal(await lab.value("episodes"), "20", "the page draws again");
    assert.equal(await lab.message(), null);
  }
});

test("the runs go on while the WebGL context is lost", async () => {
  const lab = await open(small);
  const result = lab.run(longer);
  await lab.reaches(({ runs }) => runs.total === 180);
  const restore = await lab.loseGraphics();
  assert.match(await lab.message(), /The runs go on.*reload/);
  assert.equal((await result).digest, run(longer).digest);
  await restore();
  await assertShowsLonger(lab);
  assert.equal(await lab.message(), null);
});

test("the runs go on in a hidden tab, which gets no frames", async () => {
  const lab = await open(small);
  await lab.finished();
  const digest = await lab.page.evaluate(async (link) => {
    const [request, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    const result = await window.lslab.run(link);
    window.requestAnimationFrame = request;
    for (const draw of waiting) request(draw);
    return result.digest;
  }, longer);
  assert.equal(digest, run(longer).digest);
  await assertShowsLonger(lab);
});

test("with storage blocked, the lab, a lesson, the language and a reload all work", async () => {
  const block = () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  };
  const lab = await open("", { ...withScript(block), ...still });
  await lab.page.click("#offer-start");
  await lab.page.waitForURL(/lesson=biases/);
  await lab.page.click("#language");
  await lab.page.waitForURL(/lang=ja/);
  await lab.page.reload();
  await lab.page
    .locator("#step-title")
    .getByText(/[ぁ-ん]/)
    .waitFor();
  assert.equal(await lab.message(), null);
});

test("each file that fails to load gets a message that says what to do", async () => {
  const failing = (file, fail) => (page) => page.route(`**/${file}`, fail);
  const cutShort = (route) => route.fulfill({ body: "<" });
  for (const [file, fail, link] of [
    ["page.xz", (route) => route.abort(), ""],
    ["page.xz", cutShort, ""],
    ["regular.ttf", (route) => route.fulfill({ status: 503 }), ""],
    ["lessons/en.html", (route) => route.abort(), "&lesson=1"],
    ["languages/ja.json", (route) => route.abort(), "&lang=ja"],
  ]) {
    const { page } = await open(small + link, { prepare: failing(file, fail) });
    await page
      .locator(link ? "#message" : "#notice")
      .getByText(/Check the connection/)
      .waitFor();
    await page.close();
  }
  const page = await chromium.browser.newPage();
  await failing("main.js", (route) => route.abort())(page);
  await page.goto(chromium.address);
  const hint = page.locator("#notice span", { hasText: "check the connection and reload" });
  const isVisibleAfter = async (seconds) => {
    await hint.evaluate((element, time) => {
      for (const animation of element.getAnimations()) animation.currentTime = time;
    }, 1000 * seconds);
    return hint.isVisible();
  };
  assert.deepEqual([await isVisibleAfter(0), await isVisibleAfter(10)], [false, true]);
  await page.close();
});

test("after fifty changes a second, the result and the address are the last one's", async () => {
  const lab = await open(small);
  await lab.page.evaluate(async () => {
    const start = performance.now();
    for (let seed = 2; seed <= 251; seed++) {
      window.lslab.run(`runs=8&episodes=30&paused=1&seed=${seed}`).catch(() => {});
      // Where a frame has taken longer, the changes that are due follow at once.
      const early = start + 20 * seed - performance.now();
      if (early > 0) await new Promise((resolve) => setTimeout(resolve, early));
    }
  });
  await lab.page.waitForURL(/seed=251/);
  await lab.finished();
  const { digest, agents } = run("runs=8&episodes=30&seed=251");
  for (const { mean } of agents) await lab.sees(RegExp(`^${mean.toFixed(1)} \\(`, "m"));
  assert.equal((await lab.run()).digest, digest);
  assert.equal(await lab.message(), null);
});

test("the policy stops a script, a style or a request that is not the site's own", async () => {
  for (const address of ["", "lslab.html"]) {
    const lab = await open(address + small);
    const ran = await lab.page.evaluate(async () => {
      window.stopped = new Set();
      addEventListener("securitypolicyviolation", (event) =>
        window.stopped.add(event.effectiveDirective),
      );
      for (const [tag, textContent] of [
        ["script", "window.ran = true"],
        ["style", "p { color: red }"],
      ])
        document.body.append(Object.assign(document.createElement(tag), { textContent }));
      // The test's own server, under another name.
      await fetch(`http://127.0.0.1:${location.port}/`).catch(() => {});
      return window.ran;
    });
    assert.equal(ran, undefined);
    await lab.page.waitForFunction(() => window.stopped.size >= 3);
    assert.deepEqual(await lab.page.evaluate(() => [...window.stopped].sort()), [
      "connect-src",
      "script-src-elem",
      "style-src-elem",
    ]);
    lab.errors.length = 0;
  }
});
