import assert from "node:assert/strict";
import { test } from "node:test";
import { open, phone } from "../../../browser/suite.js";

/**
 * The middle of a cell, as shares of its maze. Rows and columns count from 1, as in the page.
 * @param {number} row @param {number} column @param {number} [rows] @param {number} [columns]
 * @returns {[number, number]}
 */
const cell = (row, column, rows = 6, columns = 9) => [(column - 0.5) / columns, (row - 0.5) / rows];

test("a step is written out, and a cell under the pointer is explained for that agent", async () => {
  const lab = await open("#lab=maze&runs=2&paused=1");
  await lab.atRest();
  await lab.click("step-once");
  await lab.sees(/LSRL .* from row 3, column 1/);
  await lab.sees(/= −0\.500\n0 \+ 0\.5·\(−1 \+ 1·0 − 0\)/);
  await lab.type("episode", "40");
  await lab.page.mouse.move(...(await lab.point("maze/a3", ...cell(2, 9))));
  await lab.sees(/Row 2, column 9\nLSRL\n[^]*^Satisfied$[^]*Up wins because it reaches the aim/m);
  await lab.page.mouse.move(...(await lab.point("maze/a2", ...cell(2, 9))));
  await lab.sees(/Row 2, column 9\nQ-learning[^]*Up wins because it has the highest Q/);
  await lab.sees(/Best possible: 14/);
  await lab.click("measure/reward");
  await lab.sees(/Best possible: −13/);
  assert.ok(!(await lab.has("scale/log")));
});

test("a dragged aim changes the mood, and RS's changes the treasure", async () => {
  const lab = await open("#lab=maze&runs=2&at=60&paused=1&detail=cell35");
  await lab.sees(/^Satisfied$/m);
  const [x, y] = await lab.point("reference/handle");
  await lab.drag([x, y], [x, y - 200]);
  await lab.sees(/LSRL \(sandbox\)\n[^]*^Searching$/m);

  await lab.show("lab=maze&preset=far-treasure&runs=2&at=300&paused=1&focus=a2");
  await lab.sees(/RS aim=1\nTo come: \d+ steps, reward 1$/m);
  await lab.click("aspiration/handle", 0.3);
  await lab.sees(/RS \(sandbox\)\nTo come: \d+ steps, reward 9$/m);
  await lab.press("#sandbox-keep");
  assert.match(await lab.link(), /aspiration=5/);
});

test("a short cut opened in mid-run survives a reload, and Undo closes it", async () => {
  const lab = await open("#lab=maze&preset=shortcut&runs=2&at=100&paused=1");
  await lab.sees(/Best path: 16 steps/);
  await lab.click("mode/draw");
  await lab.click("maze/a1", ...cell(4, 9));
  await lab.sees(/Best path: 10 steps/);
  assert.match(await lab.link(), /sandbox=99:c:0:35:0/);
  await lab.reload();
  await lab.sees(/Best path: 10 steps/);
  await lab.type("episode", "99");
  await lab.sees(/Best path: 16 steps/);

  await lab.type("episode", "150");
  await lab.click("mode/draw");
  await lab.drag(
    await lab.point("maze/a3", ...cell(5, 1)),
    await lab.point("maze/a3", ...cell(5, 9)),
  );
  await lab.sees(/No path leads to a goal/);
  const row = [...(await lab.link()).matchAll(/149:c:0:(\d+)/g)].map((match) => Number(match[1]));
  assert.deepEqual(row, [36, 37, 38, 39, 40, 41, 42, 43, 44]);
  await lab.page.keyboard.press("Control+z");
  await lab.sees(/Best path: 10 steps/);
});

test("a maze drawn by finger travels in the link", async () => {
  const lab = await open("#lab=maze&runs=2&map=sooo,oooo,ooog", phone());
  const at = (/** @type {number} */ row, /** @type {number} */ column) => cell(row, column, 3, 4);
  await lab.tap("mode/draw");
  await lab.gesture([
    await lab.point("maze/a3", ...at(1, 2)),
    await lab.point("maze/a3", ...at(2, 2)),
  ]);
  for (const [brush, row, column] of [
    ["treasure", 1, 4],
    ["cliff", 2, 4],
    ["wind", 2, 3],
  ]) {
    await lab.tap(`brush/${brush}`);
    await lab.tap("maze/a3", ...at(row, column));
  }
  await lab.page.tap("#sandbox-keep");
  await lab.page.waitForURL(/map=swo5,owox,ooog&wind=0,0,1,0/);
});

test("the keyboard alone draws, resizes and walks", async () => {
  const lab = await open("#lab=maze&runs=2&map=soo,oog&paused=1");
  await lab.click("mode/draw");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "7"]) await lab.page.keyboard.press(key);
  await lab.probe();
  await lab.mirror("cell/row").press("End");
  await lab.probe();
  await lab.mirror("cell/column").press("Home");
  await lab.probe();
  await lab.mirror("cell/draw").press("Enter");
  await lab.sees(/No path leads/);
  await lab.mirror("cell/draw").press("Enter");
  await lab.type("columns", "4");
  assert.match(await lab.link(), /map=sw7o,oogo$/);
  await lab.type("columns", "2");
  await lab.warns(/cut off/);
  await lab.page.keyboard.press("Escape");

  await lab.click("mode/walk");
  for (const way of ["Down", "Right", "Right"]) await lab.page.keyboard.press(`Arrow${way}`);
  await lab.sees(/You\n3 steps, reward −2/);
  await lab.sees(/You beat \d of 3 agents/);
});

test("a bad map names its row, and the maze stays as it was", async () => {
  const lab = await open("#lab=maze&runs=2&paused=1");
  await lab.setAddress("#lab=maze&map=soo,og");
  await lab.warns(/Row 2 of the map has 2 cells/);
  await lab.sees(/Best path: 14 steps/);
});
