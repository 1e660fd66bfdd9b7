import assert from "node:assert/strict";
import { test } from "node:test";
import { open, phone, still } from "../../browser/suite.js";

const ratings =
  "Title\nStudy;A;B;C;D;Rating\n<b>R_{c}</b>;8;2;1;4;70,5\n<b>R_{c}</b>;4;4;4;4;35\n<b>R_{c}</b>;2;6;0;8;30\n";

async function paste({ page }, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+V");
}

test("editing the table moves the models and the link, and a bad count changes nothing", async () => {
  const lab = await open("#lab=causal&table=7,2,0,0");
  await lab.sees(/Delta P\n.*\nundefined/);
  await lab.click("a/more");
  await lab.type("c", "1");
  await lab.click("exclusivity", 0.21);
  assert.equal(await lab.link(), "#v=1&lab=causal&table=8,2,1,4");
  await lab.sees(/= 0\.764\n8 \+ 1\.33\n8 \+ 2 \+ 1\.33 \+ 0\.89/);
  await lab.type("b", "-1");
  assert.match(await lab.message(), /b cannot be "-1"/);
  await lab.page.keyboard.press("Escape");

  await lab.drag(await lab.point("rarity", 0.6), await lab.point("rarity", 0));
  await lab.sees(/LS\(E\|C\) = 0\.50\d/);
  assert.equal(await lab.link(), "#v=1&lab=causal&table=8,2,1,4");
  assert.equal((await lab.run(await lab.link())).models.delta_p.toFixed(6), "0.600000");
});

test("the published ratings are plotted, with their credit", async () => {
  const lab = await open("#lab=causal&view=people");
  await lab.sees(/Lober & Shanks \(2000\)/);
  await lab.sees(/LS comes closest in 1 of 5 studies/);
  await lab.click("study/5");
  await lab.sees(/Delta P\nr² undefined/);
  await lab.sees(/pARIs\nr² = 0\.882/);
});

test("own data arrives by paste, dialog and drop, and a bad cell costs nothing", async () => {
  const lab = await open("#lab=causal", { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(lab, "1\t2\n3\t4\n");
  await lab.page.waitForURL(/table=1,2,3,4/);
  await paste(lab, ratings.replaceAll(";", "\t"));
  const [r2] = await lab.sees(/r² = 0\.\d+/);

  await lab.click("data");
  const bad = ratings.replace("35", "3S");
  await paste(lab, bad);
  await lab.page.click("#data-fit");
  await lab.page
    .locator("#data", { hasText: 'Row 4, column rating: "3S" is not a plain number.' })
    .waitFor();
  assert.equal(await lab.page.inputValue("#data textarea"), bad);
  await lab.page.keyboard.press("Escape");
  await lab.drop("ratings.csv", Buffer.from(`\ufeff${ratings}`, "utf16le"));
  await lab.warns(/not text in UTF-8/);
  assert.ok((await lab.text()).includes(`<b>R_{c}</b>\n`) && (await lab.text()).includes(r2));

  await lab.page.click("#message button");
  await lab.goTo("acrobot");
  await lab.drop(
    "ratings.csv",
    await (await lab.page.request.get(new URL("causal-ratings.csv", lab.page.url()).href)).body(),
  );
  await lab.sees(/Your data stays in this tab/);
  await lab.sees(/LS comes closest in 1 of 5 studies/);
});

test("a participant watches, rates and is fitted, on a phone", async () => {
  const lab = await open("#lab=causal", phone());
  const tap = async (...where) => lab.page.touchscreen.tap(...(await lab.point(...where)));
  await tap("view/take-part");
  await tap("participant/start");
  for (let problem = 1; problem <= 8; problem++) {
    await lab.sees(RegExp(`Test ${problem} of 8`));
    if (problem > 1) await tap("participant/skip");
    await lab.offers("participant/rating");
    await tap("participant/rating", problem / 9);
    await tap("participant/next");
  }
  assert.equal((await lab.sees(/^r² = /gm)).length, 6);
});

test("held sideways, a phone shows the trials and the scale to rate them together", async () => {
  const lab = await open("#v=1&lab=causal&view=take-part", { ...phone(640, 360), ...still });
  await lab.gesture([
    [60, 330],
    [60, 150],
  ]);
  await lab.tap("participant/start");
  await lab.offers("participant/rating");
  await lab.tap("participant/rating");
  assert.ok((await lab.point("participant/next"))[1] < 360);
});
