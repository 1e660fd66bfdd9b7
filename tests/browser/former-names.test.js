// Lecturers' lessons name views and measures by the English labels that once served as their ids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formerNames } from "../labs/examples.js";
import { idle, open, still } from "./suite.js";

/** Opens a file of lessons that has this one step. */
async function openStep(lab, { step, link, point }) {
  const pointing = point ? `data-point="${point}" data-value=""` : "";
  const text = `<article id="mine"><h2>Mine</h2><p>About</p>
    <section id="${step}" data-link="${link}" ${pointing}><h3>Step</h3><div class="try"><p>Try</p></div></section></article>`;
  await lab.drop("mine.html", text);
  await lab.page.waitForFunction((id) => window.lslab.link().includes(`lesson=mine.${id}`), step);
  await lab.atRest();
}

for (const { link, name, id } of formerNames) {
  test(`data-point="${name}" rings, finds and operates ${id}`, async () => {
    const lab = await open(idle, {
      ...still,
      painted: true,
      viewport: { width: 1280, height: 1200 },
    });
    const pictureWith = async (step, point) => {
      await openStep(lab, { step, link, point });
      const { x, y, width, height } = await lab.mirror(id).boundingBox();
      const margin = 8;
      const clip = {
        x: x - margin,
        y: y - margin,
        width: width + 2 * margin,
        height: height + 2 * margin,
      };
      return lab.page.screenshot({ clip });
    };
    const plain = await pictureWith("plain");
    const ringed = await pictureWith("present", id);
    assert.ok(!ringed.equals(plain), "a ring shows");
    assert.ok((await pictureWith("former", name)).equals(ringed), "the same ring shows");

    await lab.page.locator("#step-find").press("Enter");
    assert.equal(await lab.page.evaluate(() => document.activeElement.dataset.control), id);
    assert.ok(!(await lab.isChosen(id)));
    await lab.page.click("#step-do");
    assert.ok(await lab.isChosen(id));
    assert.equal(await lab.message(), null);
  });
}
