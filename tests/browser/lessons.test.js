// Set SCREENSHOTS to a folder to keep a picture of each step, before and after it is tried.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { stepsOf } from "../lessons/steps.js";
import { byKeyboard, byTouch, playGame, takePart } from "./lesson-walk.js";
import { open, phone, still } from "./suite.js";

async function keepPicture(lab, name) {
  if (!process.env.SCREENSHOTS) return;
  await lab.finished();
  const size = lab.page.viewportSize();
  const more = await lab.page
    .locator("#work")
    .evaluate((work) => work.scrollHeight - work.clientHeight);
  if (more > 0) await lab.page.setViewportSize({ ...size, height: size.height + more });
  await lab.probe();
  await lab.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
  await lab.page.setViewportSize(size);
}

async function tryStep(lab, student, { id, point, value }) {
  if (id === "bandit.play") return playGame(lab, student);
  if (id === "biases.you") return takePart(lab, student);
  const before = await lab.text();
  if (value) await student.set(lab, point, value);
  else await student.control(lab, point);
  assert.notEqual(await lab.text(), before, id);
  if (value && !["episode", "step"].includes(point))
    assert.equal(await lab.value(point), value, id);
}

// The lab and its runs stay as they are, so one walk shows each step in both languages.
async function assertNothingCutShort(lab, id) {
  for (let turn = 0; turn < 2; turn++) {
    const language = await lab.page.getAttribute("html", "lang");
    assert.deepEqual((await lab.finished()).cutShort, [], `${id} in ${language}`);
    assert.equal(await lab.message(), null, `${id} in ${language}`);
    await lab.page.$eval("#language", (button) => button.click());
    await lab.page
      .locator(`html:not([lang="${language}"]) #language[lang="${language}"]`)
      .waitFor({ state: "attached" });
  }
}

for (const [means, student, device, language] of [
  ["touch", byTouch, phone(), "ja"],
  ["keyboard", byKeyboard, {}, "en"],
]) {
  test(`every lesson can be done by ${means}, in ${language}`, async () => {
    const painted = Boolean(process.env.SCREENSHOTS);
    const lab = await open("", { ...device, ...still, locale: language, painted });
    await student.press(lab, "#offer-start");
    for (const [i, step] of stepsOf(language).entries()) {
      const name = `${language}-${means}-${String(i + 1).padStart(2, "0")}`;
      await lab.page.waitForFunction((id) => window.lslab.link().includes(`lesson=${id}`), step.id);
      await lab.probe();
      if (student === byKeyboard) await keepPicture(lab, `${name}-before`);
      await student.guess(lab, Math.max(step.right, 0));
      await tryStep(lab, student, step);
      await student.press(lab, "#step-answer summary");
      assert.equal(
        await lab.page.locator("#step-outcome.right").isVisible(),
        step.right >= 0,
        step.id,
      );
      await keepPicture(lab, `${name}-tried`);
      await assertNothingCutShort(lab, step.id);
      await student.press(lab, "#step-next");
    }
    await lab.page.locator("#lesson").waitFor({ state: "hidden" });
    assert.ok(await lab.has("preset"), "the whole lab is back");
  });
}
