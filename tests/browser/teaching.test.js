import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/paths.js";
import { readJson } from "../platform/golden.js";
import { byKeyboard, playGame } from "./lesson-walk.js";
import { chromium, open, phone, still } from "./suite.js";

const example = fs.readFileSync(path.join(root, "docs", "examples", "own-lessons.html"), "utf8");
const title = (lab) => lab.page.locator("#step-title").textContent();
const atStep = (lab, id) => lab.page.waitForURL(({ hash }) => hash.includes(`lesson=${id}`));
const choose = (lab, text) =>
  lab.page.setInputFiles("#lessons input", {
    name: "mine.html",
    mimeType: "text/html",
    buffer: Buffer.from(text),
  });

async function paste(lab, text) {
  await lab.page.locator("#class textarea").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

async function openClass(lab) {
  await lab.page.click("#more-open");
  await lab.page.click("#class-open");
}

test("a first visit offers the lessons once, beside the running demo", async () => {
  const lab = await open("");
  assert.ok((await lab.stage()).playing);
  await lab.page.click("#offer-close");
  await lab.reload();
  assert.ok(await lab.page.locator("#offer").isHidden());
  assert.ok(await (await open("#v=1&lab=causal")).page.locator("#offer").isHidden());
});

test("a step's link sets it up, and reload, back and closing keep the student's change", async () => {
  const lab = await open("#v=1&lesson=4.1", still);
  await atStep(lab, "reference.barren");
  const barren = await title(lab);
  await lab.page.click("#step-do");
  await lab.probe();
  const changed = await lab.link();
  assert.match(changed, /lab=bandit.*arms=0.2,0.4/);
  assert.equal(await (await open(changed, still)).link(), changed);
  await lab.reload();
  await lab.page.click("#step-next");
  await atStep(lab, "reference.fertile");
  await lab.page.goBack();
  await lab.probe();
  assert.equal(await lab.link(), changed);
  assert.equal(await title(lab), barren);
  await lab.page.click("#step-close");
  assert.ok(await lab.has("preset"));
  assert.equal(await lab.link(), changed.replace(/&lesson=.*/, ""));
  await lab.page.goto(`${lab.page.url().split("#")[0]}#v=1&lesson=nope`);
  await lab.warns(/no lesson nope.*biases, formula/);
});

test("the links and class codes of format version 1 still open", async () => {
  const { lessons, codes } = readJson("samples-1-teaching.json");
  const lab = await open("#v=1&lab=causal", still);
  for (const id of lessons) {
    const before = await title(lab);
    await lab.setAddress(`#v=1&lesson=${id}`);
    await lab.page.waitForFunction(
      (old) => document.querySelector("#step-title").textContent !== old,
      before,
    );
    assert.ok((await lab.page.evaluate(() => window.lslab.link())).endsWith(`lesson=${id}`));
  }
  await openClass(lab);
  await paste(lab, Object.keys(codes).join(" "));
  const rows = await lab.page.locator("#class tr").allInnerTexts();
  const expected = Object.values(codes);
  assert.deepEqual(
    rows.map((row) => row.trim().split(/\s+/).join(" ")).filter((row) => expected.includes(row)),
    expected,
  );
});

test("a student's code goes from the game through a chat log to the class, and no name does", async () => {
  const lab = await open("#v=1&lesson=bandit.play", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await playGame(lab, byKeyboard);
  await lab.click("copy-code");
  const code = await lab.page.evaluate(() => navigator.clipboard.readText());
  const [, wins] = await lab.sees(/(\d+) wins?/);
  const fullWidth = code.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  await openClass(lab);
  await paste(
    lab,
    `10:01 Hanako <b>Example</b>: ${code} done\n> ${fullWidth}\n10:02 Taro: ${code.slice(0, -2)}.`,
  );
  assert.match(
    await lab.page.textContent("#class-status"),
    /found: 1\..*once: 1\..*left out: LSB1/,
  );
  assert.match(
    await lab.page.innerText("#class tr.marked"),
    RegExp(`The class.*\\s${wins}\\.0\\s2?1?\\.0`, "s"),
  );
  const all = await lab.page.evaluate(() =>
    [
      document.body.innerHTML,
      document.querySelector("#class textarea").value,
      JSON.stringify(sessionStorage),
    ].join(),
  );
  assert.doesNotMatch(all, /Hanako|Taro|10:0/);
  await lab.reload();
  await lab.sees(RegExp(code));
  await openClass(lab);
  assert.match(await lab.page.textContent("#class-status"), /found: 1\./);
});

test("a lecturer's own lessons open from a file, or from beside the site", async () => {
  const lab = await open("#v=1&lab=causal", still);
  await choose(lab, example);
  await atStep(lab, "forgetting.swap");
  await lab.page.reload();
  await lab.page.click("#step-do");
  await lab.probe();
  assert.match(await lab.link(), /forgetting=0.05.*course=own-file/);
  const prepare = (page) =>
    page.route(`${chromium.address}lessons/week3.html`, (route) =>
      route.fulfill({ body: example }),
    );
  assert.equal(
    await title(await open("#v=1&course=week3&lesson=1", { prepare })),
    await title(lab),
  );
});

test("a faulty file of lessons is refused by its cause, and nothing in one runs", async () => {
  // The content policy would hide a hole in the reader.
  const lab = await open("#v=1&lesson=biases", { ...still, bypassCSP: true });
  await atStep(lab, "biases.cases");
  const before = await title(lab);
  for (const [from, to, cause] of [
    ["<p>", "<p><img src=x onerror='window.ran=1'>", /<img>/],
    ["<h3>", "<script>window.ran=1</script><h3>", /<script>/],
    ["</h3>", "</h3><a href='javascript:window.ran=1'>x</a>", /neither https/],
    ["lab=bandit", "lab=bandit&runs=0", /forgetting.swap: runs cannot be "0"/],
    ['data-show="curves"', 'data-show="curvs"', /data-show cannot be "curvs"/],
    ['data-point="', 'data-point="x', /data-point cannot be/],
    ["</section>", "", /closing tags/],
  ]) {
    await lab.page.evaluate(() => (document.querySelector("#message").hidden = true));
    const at = example.indexOf(from, from === "<p>" ? example.indexOf("<section") : 0);
    await choose(lab, example.slice(0, at) + to + example.slice(at + from.length));
    await lab.page.locator("#message").waitFor();
    assert.match(await lab.message(), cause);
    assert.equal(await title(lab), before);
  }
  await choose(
    lab,
    example.replace(
      '<div class="try">',
      '<div class="try"><b onclick="window.ran=1" id="x">here</b>',
    ),
  );
  await lab.page.click("#step-task b");
  assert.equal(await lab.page.evaluate(() => window.ran), undefined);
});

test("projector mode enlarges everything, and clicks and typing still land", async () => {
  const lab = await open("#v=1&lesson=biases", still);
  const [, , plain] = (await lab.probe()).controls["c/more"];
  await lab.page.click("#more-open");
  await lab.page.click("#projector");
  await lab.probe();
  assert.match(await lab.link(), /projector=1/);
  const { x, y, width } = await lab.mirror("c/more").boundingBox();
  assert.ok(width > 1.3 * plain);
  await lab.page.mouse.click(x + 5, y + 5);
  await lab.probe();
  assert.match(await lab.link(), /table=8,2,1,12/);

  // It outlasts the plan's next link, whose ringed control is brought into view.
  await lab.page.setViewportSize({ width: 1280, height: 720 });
  await lab.setAddress("#v=1&lesson=biases.symmetry");
  await lab.page.waitForURL(/biases.symmetry&projector=1/);
  await lab.offers("symmetry");
  assert.ok((await lab.point("symmetry"))[1] < 720);
  await lab.page.click("#share-open");
  await lab.page.click("#qr");
  const code = await lab.page.locator("#qr img").boundingBox();
  assert.ok(code.height > 700 && code.y + code.height <= 721);
});

test("a chat log that is dropped or inserted leaves only its codes in the box", async () => {
  const [first, second] = Object.keys(readJson("samples-1-teaching.json").codes);
  const lab = await open("", phone());
  await openClass(lab);
  await lab.page.keyboard.insertText(`10:01 Hanako: ${first}`);
  await lab.drop("chat.txt", `10:02 Taro: ${second}`, "#class");
  await lab.page.locator("#class-status", { hasText: "found: 2." }).waitFor();
  assert.equal(await lab.page.inputValue("#class textarea"), `${first}\n${second}\n`);
});

test("an own lesson unfolds its setting, keeps a wide table in its card, and is in no link", async () => {
  const lab = await open("", { viewport: { width: 1366, height: 657 } });
  await lab.drop(
    "mine.html",
    `<article><h2>Mine</h2><section data-link="runs=1" data-point="substeps" data-value="2">
      <h3>Finer</h3><table><tr>${"<td>Column</td>".repeat(30)}</tr></table>
      <div class="try">Set it.</div></section></article>`,
  );
  await lab.offers("substeps");
  await lab.press("#step-do");
  assert.match(await lab.link(), /substeps=2/);
  assert.ok(await lab.page.$eval("#lesson", (card) => card.scrollWidth <= card.clientWidth));
  await lab.page.click("#share-open");
  assert.match(await lab.page.textContent("#share-note"), /Send the file too/);
});
