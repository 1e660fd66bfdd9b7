// Nothing made is lost. These start where a user does: the default experiment, playing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, phone } from "./suite.js";

const laptop = { viewport: { width: 1366, height: 657 } };

async function dragTheGauge(lab) {
  await lab.drag(await lab.point("gauge", 0.9), await lab.point("gauge", 0.5));
  return lab.link();
}

async function isWithinWindow(lab, selector) {
  const { x, y, width, height } = await lab.page.locator(selector).boundingBox();
  const window = lab.page.viewportSize();
  return x >= 0 && y >= 0 && x + width <= window.width && y + height <= window.height;
}

test("Share holds and names the moment, and the receiver lands on it and stays", async () => {
  const lab = await open("", laptop);
  await lab.type("episode", "20");
  await lab.page.click("#share-open");
  const { position, playing } = await lab.stage();
  assert.equal(playing, false);
  assert.match(await lab.page.textContent("#share-moment + span"), RegExp(`Episode ${position}$`));
  await lab.page.locator("#share-title").pressSequentially("Early days");
  const receiver = await open(await lab.page.inputValue("#share-link"), phone());
  const received = await receiver.stage();
  assert.deepEqual([received.position, received.playing], [position, false]);
  await lab.page.keyboard.press("Escape");
  await lab.reaches(({ stage }) => stage.playing);
});

test("a drag survives another lab, Back and a reload, and Undo and Redo step through it", async () => {
  const lab = await open("", laptop);
  const dragged = await dragTheGauge(lab);
  assert.match(dragged, /&sandbox=/);
  assert.ok(await isWithinWindow(lab, "#sandbox-keep"));
  await lab.goTo("causal");
  assert.ok(await lab.page.isHidden("#sandbox"));
  await lab.page.goBack();
  await lab.reaches(({ stage }) => stage?.sandboxed);
  await lab.reload();
  assert.equal(await lab.link(), dragged);

  await lab.click("view/inside");
  const inside = await lab.link();
  await lab.press("#sandbox-keep");
  const kept = await lab.link();
  assert.match(kept, /^#v=1&reference=[-\d.]+&view=inside$/);
  await lab.page.keyboard.press("Control+z");
  assert.equal(await lab.link(), inside);
  await lab.press("#undo");
  assert.equal(await lab.link(), dragged);
  assert.equal(await lab.page.getAttribute("#undo", "aria-disabled"), "true");
  await lab.page.keyboard.press("Control+Shift+z");
  await lab.press("#redo");
  assert.equal(await lab.link(), kept);
});

test("on a phone Undo is in the menu, and Run and Cancel are in sight", async () => {
  const lab = await open("#runs=50000&digest=0123456789abcdef", phone());
  await lab.probe();
  assert.ok(await isWithinWindow(lab, "#long-work button"));
  await lab.page.tap("#long-work button");
  await lab.reaches(({ runs }) => runs.status === "running");
  await lab.page.tap("#long-work button[value=cancel]");
  await lab.reaches(({ runs }) => runs.status === "cancelled");
  await lab.tap("view/inside");
  assert.match(await lab.link(), /view=inside/);
  await lab.page.tap("#more-open");
  await lab.page.tap("#undo");
  assert.doesNotMatch(await lab.link(), /view=/);
});

test("a double click on an agent's cross removes one agent", async () => {
  const lab = await open("", laptop);
  await lab.page.mouse.dblclick(...(await lab.point("a1/remove")));
  await lab.probe();
  assert.match(await lab.link(), /a2=lsrl/);
});

test("a finished sweep is there at once after a change and Back", async () => {
  const lab = await open("#runs=2&episodes=10&over=alpha=0.1,0.2,0.3", laptop);
  await lab.finished();
  const link = await lab.link();
  await lab.setAddress(link.replace("runs=2", "runs=3"));
  await lab.finished();
  await lab.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await lab.page.goBack();
  await lab.page.waitForURL((url) => url.hash === link);
  await lab.finished();
});

test("a prediction outlasts a reload", async () => {
  const lab = await open("#lesson=1.1", laptop);
  const option = lab.page.locator("#step-options input").last();
  await option.check();
  await lab.reload();
  assert.ok(await option.isChecked());
});

test("a link with a key that does nothing opens, and says so", async () => {
  const lab = await open("#a1=lsrl&epsilon=0.1&runs=1", laptop);
  assert.match(await lab.message(), /epsilon/);
  await assert.rejects(lab.run("#v=1&lesson=bandit.play"), /lesson/);
});

test("Undo and Redo lead into a lesson and out of it, however slowly it loaded", async () => {
  const lab = await open("", laptop);
  await lab.page.route("**/lessons/en.html", async (route) => {
    await lab.probe();
    await route.continue();
  });
  const links = [await lab.link()];
  for (const button of ["#offer-start", "#step-next", "#step-do"]) {
    await lab.page.click(button);
    await lab.page.locator("#lesson").waitFor();
    await lab.probe();
    links.push(await lab.link());
  }
  for (const [button, expected] of [
    ["#undo", links.slice(0, -1).reverse()],
    ["#redo", links.slice(1)],
  ]) {
    for (const link of expected) {
      await lab.press(button);
      assert.equal(await lab.link(), link);
      assert.equal(await lab.page.isVisible("#lesson"), link.includes("lesson="));
    }
  }
  assert.equal(await lab.message(), null);
});

test("in a lesson's game, Undo takes back Start over and Next, and never a pull", async () => {
  const lab = await open("#lesson=bandit.play", laptop);
  await lab.offers("game/arm1");
  assert.equal(await lab.page.getAttribute("#undo", "aria-disabled"), "true");
  // As an AZERTY keyboard sends its 1.
  for (let pull = 0; pull < 3; ++pull)
    await lab.page.dispatchEvent("#lab", "keydown", { key: "&", code: "Digit1", bubbles: true });
  await lab.page.keyboard.press("Control+z");
  for (const button of ["#step-reset", "#step-next"]) {
    await lab.sees(/47 left/);
    await lab.press(button);
    assert.doesNotMatch(await lab.text(), /47 left/);
    await lab.press("#undo");
  }
  await lab.sees(/47 left/);
  await lab.page.click("#share-open");
  assert.match(await lab.page.textContent("#share-note"), /game are not in the link/);
});

test("Undo brings back ratings that others replaced, and Share vouches for neither", async () => {
  const lab = await open("", laptop);
  for (const study of ["Spring", "Autumn"]) {
    const rows = ["8,2,1,4,70", "4,4,4,4,35", "2,6,0,8,30"].map((row) => `${study},${row}`);
    await lab.drop("mine.csv", ["study,a,b,c,d,rating", ...rows].join("\n"));
    await lab.sees(RegExp(study));
  }
  await lab.press("#undo");
  await lab.sees(/Spring/);
  await lab.press("#redo");
  await lab.sees(/Autumn/);
  await lab.page.click("#share-open");
  assert.match(await lab.page.textContent("#share-note"), /own data or game are not in/);
  assert.doesNotMatch(await lab.page.inputValue("#share-link"), /digest/);
});

test("a pinned episode outlasts a reload", async () => {
  const lab = await open("", laptop);
  await lab.type("episode", "20");
  await lab.click("pin");
  const { detail } = await lab.stage();
  await lab.reload();
  await lab.sees(RegExp(`^Episode ${detail}: `, "m"));
});

test("Keep stays in sight in a task with random starts, and with another agent chosen", async () => {
  const lab = await open("#lab=mountaincar&preset=gymnasium&runs=1", laptop);
  await dragTheGauge(lab);
  await lab.click("stage/a1");
  assert.ok(await isWithinWindow(lab, "#sandbox-keep"));
});
