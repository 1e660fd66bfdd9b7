import assert from "node:assert/strict";
import { test } from "node:test";
import { views } from "../labs/examples.js";
import { run } from "../platform/command.js";
import { idle, open, still } from "./suite.js";

const japanese = { ...still, locale: "ja-JP" };
// Names, formulas, and the words that links use.
const staysEnglish =
  /ε-greedy|Sarsa|Barto|Softmax|Thompson|Acrobot|Sutton|Gymnasium|pARIs|Delta|sqrt|exp|log|(?:\w+\.)?\w*=[\w.-]*|random:|et al|\b(?:sutton|gymnasium|random|rad|Lab|English)\b|Lober|Shanks|Buehner|Cheng|Clifford|White|Meder|Osman|Stephan|Waldmann|Perales|Kohno|Takahashi|Miyamoto|Uehara/g;

test("no English is left in any view, its mirror or the header", async () => {
  const lab = await open(idle, japanese);
  for (const { link } of views) {
    const { texts, cutShort } = await lab.show(link);
    const inPage = await lab.page.$$eval("header, #mirror p, #mirror :is(button, [role])", (all) =>
      all.flatMap((element) => [element.ariaLabel ?? "", element.innerText]),
    );
    assert.deepEqual(
      [...texts, ...inPage].filter((text) => /[a-z]{3}/.test(text.replace(staysEnglish, ""))),
      [],
      link,
    );
    assert.deepEqual(cutShort, [], link);
  }
});

test("the language follows the browser, then the switch, then the link, and changes no result", async () => {
  const link = "#v=1&lab=bandit&runs=9&a1=greedy&lesson=bandit.greedy";
  const lab = await open(link, japanese);
  await lab.sees(/最良の腕/);
  assert.deepEqual(await lab.run(link), run(link));
  await lab.page.click("#language");
  await lab.sees(/Best arm/);
  assert.match(await lab.page.textContent("#step-title"), /Always exploit/);
  assert.equal(
    (await lab.link()).replace("&lang=en", ""),
    run(link).link + "&lesson=bandit.greedy",
  );
  const address = lab.page.url().split("#")[0];
  await lab.page.goto(address);
  await lab.sees(/Learning curves/);
  await lab.page.goto(`${address}#v=1&lang=ja&lab=causal`);
  await lab.sees(/対称性バイアス/);
  assert.equal(await lab.page.getAttribute("html", "lang"), "ja");
});

test("an input method's full-width digits are numbers, and its Enter does not commit", async () => {
  const lab = await open("#v=1&runs=1&episodes=2", japanese);
  await lab.click("alpha");
  const session = await lab.page.context().newCDPSession(lab.page);
  await session.send("Input.imeSetComposition", {
    text: "０。２５",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  assert.doesNotMatch(await lab.link(), /alpha/);
  await session.send("Input.insertText", { text: "０。２５" });
  await lab.page.keyboard.press("Enter");
  assert.match(await lab.link(), /alpha=0.25/);
  await lab.type("alpha", "ー１");
  assert.match(await lab.message(), /alpha.*"-1".*[ぁ-ん]/);
});

test("controls have the same ids in English and Japanese, in every view", async () => {
  const labs = [await open(idle, still), await open(idle, japanese)];
  const languages = labs.map((lab) => lab.page.getAttribute("html", "lang"));
  assert.deepEqual(await Promise.all(languages), ["en", "ja"]);
  for (const { link } of views) {
    const [english, translated] = await Promise.all(
      labs.map(async (lab) => {
        await lab.run(link);
        const drawn = Object.keys((await lab.atRest()).controls);
        // The order follows the layout, in which a longer label may move to another row.
        return { drawn, mirrored: (await lab.mirroredIds()).sort() };
      }),
    );
    assert.ok(english.drawn.length > 0, link);
    assert.deepEqual(translated, english, link);
  }
});
