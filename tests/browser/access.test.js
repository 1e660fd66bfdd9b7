import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { everySetting, views } from "../labs/examples.js";
import { run } from "../platform/command.js";
import { framesInIdleMinute, idle, open, phone, still } from "./suite.js";

async function violations(lab) {
  await lab.probe();
  await lab.page.evaluate(axe.source);
  const { violations } = await lab.page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("axe finds nothing in any view", async () => {
  const lab = await open(idle, still);
  for (const { link } of views) {
    await lab.show(link);
    assert.deepEqual(await violations(lab), [], link);
  }
});

for (const [name, options] of Object.entries({
  light: {},
  "dark and Japanese, on a phone": { ...phone(), colorScheme: "dark", locale: "ja" },
})) {
  test(`axe finds nothing in a lesson or a dialog: ${name}`, async () => {
    const lab = await open("#v=1&lesson=gymnast.traces&title=Week", { ...still, ...options });
    await lab.page.click("#step-options label");
    await lab.page.click("#step-answer summary");
    assert.deepEqual(await violations(lab), []);
    for (const button of ["lessons", "class", "tables", "files", "share", "more"]) {
      await lab.page.$eval(`#${button}-open`, (element) => element.click());
      assert.deepEqual(await violations(lab), [], button);
      await lab.page.keyboard.press("Escape");
    }
  });
}

test("every setting of every agent and lab has an element in the mirror", async () => {
  const lab = await open(idle, still);
  for (const { link, hidden = [] } of everySetting) {
    const { experiment, agents } = await lab.run(link);
    const seen = new Set(["v", "lab", ...hidden]);
    const agentFolds = agents.flatMap((_, i) => [`a${i + 1}`, `a${i + 1}/more`]);
    for (const fold of ["experiment/more", ...agentFolds]) {
      await lab.probe();
      await lab.mirror(fold).evaluateAll((all) => all[0]?.click());
      await lab.probe();
      for (const id of await lab.mirroredIds()) seen.add(id.split("/")[0]);
    }
    assert.deepEqual(
      Object.keys(experiment).filter((key) => !seen.has(key)),
      [],
      link,
    );
  }
});

test("the keyboard alone chooses from a menu, types a setting and mends a refused one", async () => {
  const lab = await open("#v=1&lab=bandit", still);
  const { keyboard } = lab.page;
  const focused = () => lab.page.evaluate(() => document.activeElement.dataset.control);
  await lab.tabTo(lab.mirror("preset"));
  await keyboard.press("Enter");
  await lab.tabTo(lab.mirror("preset/barren"));
  await keyboard.press("Enter");
  await lab.probe();
  assert.equal(await lab.link(), "#v=1&lab=bandit&preset=barren");
  assert.equal(await focused(), "preset");

  await lab.tabTo(lab.mirror("steps"));
  await keyboard.type("0");
  await keyboard.press("Enter");
  await lab.probe();
  assert.match(await lab.message(), /steps cannot be "0"/);
  const [, down] = await lab.point("steps");
  assert.ok(down < 900, "it has been scrolled into view");
  await keyboard.press("Control+a");
  await keyboard.type("70");
  await keyboard.press("Tab");
  await lab.probe();
  assert.match(await lab.link(), /steps=70/);
});

test("every chart has a summary and a table, with the result's numbers", async () => {
  const lab = await open(idle, still);
  for (const { link, charts } of views) {
    await lab.show(link);
    await lab.page.$eval("#tables-open", (button) => button.click());
    const sections = await lab.page.$$eval("#tables section", (all) =>
      all.map(
        (section) =>
          section.querySelector("p").textContent.length > 9 &&
          section.querySelectorAll("tr").length > 1,
      ),
    );
    assert.deepEqual(sections, Array(charts).fill(true), link);
    await lab.page.keyboard.press("Escape");
  }

  const link = "runs=4&episodes=30";
  await lab.show(link);
  const [{ label, mean, curve }] = run(link).agents;
  const figure = lab.page.getByRole("figure", { name: /Learning curves/ });
  assert.match(await figure.textContent(), RegExp(`${label} ${mean.toFixed(1)} \\(`));
  await figure.getByRole("button").press("Enter");
  assert.match(
    await lab.page.innerText("#tables tbody tr:last-child"),
    RegExp(`^30\\s${Math.floor(curve[29])}\\.`),
  );
});

test("with reduced motion nothing plays until it is asked to", async () => {
  const lab = await open("#v=1&runs=1&episodes=5", { ...still, clocked: true });
  assert.equal(await framesInIdleMinute(lab), 0);
  assert.ok(!(await lab.stage()).playing);
  await lab.page.keyboard.press("Space");
  await lab.sees(/Step [2-9]/);
});
