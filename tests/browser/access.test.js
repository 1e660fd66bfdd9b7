import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { run } from "../platform/command.js";
import { open, phone, show, still, views } from "./suite.js";

async function violations(lab) {
  await lab.probe();
  await lab.page.evaluate(axe.source);
  const { violations } = await lab.page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test("axe finds nothing in any view", async () => {
  const lab = await open("", still);
  for (const link of views) {
    await show(lab, link);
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
  const lab = await open("", still);
  const kinds = {
    "lab=acrobot&episodes=1": "egreedy softmax lsrl lsac rs",
    "lab=mountaincar&episodes=1": "lsrl",
    "lab=bandit&reference=hunger": "lsrl egreedy softmax",
    "lab=gridworld&steps=9": "cirl qlearning",
  };
  for (const [keys, names] of Object.entries(kinds)) {
    const link = `${keys}&runs=1&${names
      .split(" ")
      .map((kind, i) => `a${i + 1}=${kind}`)
      .join("&")}`;
    const { experiment } = await lab.run(link);
    const seen = new Set(["v", "lab", "a1.trust"]); // which applies to another confidence only
    for (const fold of [
      "experiment/more",
      ...names.split(" ").flatMap((_, i) => [`a${i + 1}`, `a${i + 1}/more`]),
    ]) {
      await lab.probe();
      await lab.mirror(fold).evaluateAll((all) => all[0]?.click());
      await lab.probe();
      const ids = await lab.page.$$eval("#mirror [data-control]", (all) =>
        all.map(({ dataset }) => dataset.control),
      );
      for (const id of ids) seen.add(id.split("/")[0]);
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
  assert.equal(lab.link(), "#v=1&lab=bandit&preset=barren");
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
  assert.match(lab.link(), /steps=70/);
});

test("every chart has a summary and a table, with the result's numbers", async () => {
  const lab = await open("", still);
  const counts = [];
  for (const link of views) {
    await show(lab, link);
    await lab.page.$eval("#tables-open", (button) => button.click());
    const sections = await lab.page.$$eval("#tables section", (all) =>
      all.map(
        (section) =>
          section.querySelector("p").textContent.length > 9 &&
          section.querySelectorAll("tr").length > 1,
      ),
    );
    assert.ok(sections.every(Boolean), link);
    counts.push(sections.length);
    await lab.page.keyboard.press("Escape");
  }
  assert.deepEqual(counts, [3, 2, 1, 1, 1, 3, 3, 4, 5, 1, 0]);

  await show(lab, views[0]);
  const [{ label, mean, curve }] = run(views[0]).agents;
  const figure = lab.page.getByRole("figure", { name: /Learning curves/ });
  assert.match(await figure.textContent(), RegExp(`${label} ${mean.toFixed(1)} ±`));
  await figure.getByRole("button").press("Enter");
  assert.match(
    await lab.page.innerText("#tables tbody tr:last-child"),
    RegExp(`^30\\s${Math.floor(curve[29])}\\.`),
  );
});

test("with reduced motion nothing plays until it is asked to", async () => {
  const lab = await open("#v=1&runs=1&episodes=5", still);
  await lab.sees(/1 run, /);
  const { frames } = await lab.probe();
  await lab.page.waitForTimeout(700);
  assert.ok((await lab.probe()).frames <= frames + 2);
  await lab.page.keyboard.press("Space");
  await lab.sees(/Step [2-9]/);
});
