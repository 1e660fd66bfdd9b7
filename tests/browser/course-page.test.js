// The lab in a frame of another origin, and on a page that is no secure context.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { site } from "../../tools/paths.js";
import { isSettled } from "./conditions.js";
import { idle, open, phone } from "./suite.js";

let coursePage;
const server = http.createServer((_, response) =>
  response.setHeader("Content-Type", "text/html").end(coursePage),
);
await once(server.listen(0, "localhost"), "listening");
after(() => server.close());

/** Opens a long page of another origin, with the frame that Share gives for `link` at its top. */
async function embed(link, { attributes = "", ...options } = {}) {
  const lab = await open(idle, options);
  await lab.page.click("#share-open");
  const snippet = (await lab.page.inputValue("#share-embed"))
    .replace(/#[^"]*/, link)
    .replace("<iframe", `<iframe ${attributes}`);

  coursePage = `<meta name="viewport" content="width=device-width">${snippet}<p style="height:3000px">`;
  await lab.page.goto(`http://localhost:${server.address().port}`);
  const frame = await (await lab.page.locator("iframe").elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.lslab);
  await frame.evaluate(() => window.lslab.ready.catch(() => {}));
  return { page: lab.page, frame };
}

async function curvesTop(frame) {
  await frame.evaluate(() => new Promise(requestAnimationFrame));
  await frame.waitForFunction(isSettled);
  return frame.evaluate(() => window.lslab.probe().controls.reset[1]);
}

/** Scrolls down by `step` again and again. The lab must reach its end before the page moves. */
async function checkScrollsInTurn({ page, frame }, step) {
  const top = await curvesTop(frame);
  await step();
  assert.ok((await curvesTop(frame)) < top);
  assert.equal(await page.evaluate(() => scrollY), 0);
  for (let left = 40; (await page.evaluate(() => scrollY)) === 0; --left) {
    assert.ok(left > 0, "The course page never scrolled");
    await step();
    await curvesTop(frame);
  }
}

test("the wheel scrolls the lab to its end, and only then the course page", async () => {
  const course = await embed("#embed=1&runs=1", { viewport: { width: 800, height: 900 } });
  await curvesTop(course.frame);
  await course.page.mouse.move(12, 400);
  await checkScrollsInTurn(course, () => course.page.mouse.wheel(0, 200));
});

test("so does a finger", async () => {
  const course = await embed("#embed=1&runs=1", phone());
  const session = await course.page.context().newCDPSession(course.page);
  const touch = (type, ...heights) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: heights.map((y) => ({ x: 13, y })),
    });
  await checkScrollsInTurn(course, async () => {
    await touch("touchStart", 650);
    for (const y of [620, 500, 350, 200]) {
      await touch("touchMove", y);
      await curvesTop(course.frame);
    }
    await touch("touchEnd");
  });
});

test("Copy link works in the frame", async () => {
  const { frame } = await embed("#runs=1", { permissions: ["clipboard-read", "clipboard-write"] });
  await frame.click("#copy");
  await frame.locator("#copy", { hasText: "Copied" }).waitFor();
});

test("an embedded lesson stays embedded, and its way out keeps the place", async () => {
  const { frame } = await embed("#lesson=gymnast.1&embed=1&lock=settings&title=Week%203");
  for (const button of ["#step-next", "#step-reset"]) {
    await frame.click(button);
    await frame.waitForFunction(isSettled);
    const keys = new URLSearchParams(await frame.evaluate(() => window.lslab.link()));
    assert.deepEqual(
      ["embed", "lock", "title"].map((key) => keys.get(key)),
      ["1", "settings", "Week 3"],
    );
  }
  const wayOut = await frame.getAttribute("#banner a", "href");
  assert.match(wayOut, /&at=\d/);
  assert.doesNotMatch(wayOut, /embed|lock/);
});

test("a sandboxed frame starts, or names what it lacks", async () => {
  const barred = await embed("#embed=1", { attributes: 'sandbox="allow-scripts"' });
  await barred.frame.locator("#notice", { hasText: /allow-same-origin/ }).waitFor();
  const allowed = await embed("#embed=1", {
    attributes: 'sandbox="allow-scripts allow-same-origin"',
  });
  assert.ok((await allowed.frame.evaluate(() => window.lslab.run("runs=1&episodes=2"))).digest);
});

test("with no secure context the lab runs, and does not claim to have copied", async () => {
  const lab = await open("http://classroom.test/index.html#runs=1&episodes=2", {
    prepare: (page) =>
      page.route("http://classroom.test/**", (route) =>
        route.fulfill({ path: path.join(site, new URL(route.request().url()).pathname) }),
      ),
  });
  assert.equal(await lab.page.evaluate(() => isSecureContext), false);
  await lab.finished();
  await lab.page.click("#copy");
  await lab.warns(/Here it is: http:\/\/classroom\.test/);
  assert.equal(await lab.page.textContent("#copy"), "Copy link");
});
