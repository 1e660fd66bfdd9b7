// People's choices: on the command line, in JavaScript and in the page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { load } from "lslab";
import { open, phone } from "../../browser/suite.js";
import { json, lslab, narrowCommand, run, workplace } from "../../platform/command.js";

const api = await load();
const link = "lab=bandit&arms=random:3&change_every=30&steps=60&runs=3&a1=softmax&a2=egreedy";
const trials = lslab("run", link, "--format", "trials").stdout;
const place = workplace();
place.write("trials.csv", trials);
const file = path.join(place.cwd, "trials.csv");

function rowsOf(csv) {
  const [header, ...rows] = csv.trim().split("\n");
  const names = header.split(",");
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, i) => [names[i], cell])));
}

async function saved(lab, name) {
  await lab.page.click("#files-open");
  const [download] = await Promise.all([
    lab.page.waitForEvent("download"),
    lab.page.click(`#exports [name="${name}"]`),
  ]);
  await lab.page.keyboard.press("Escape");
  return fs.readFileSync(await download.path(), "utf8");
}

test("a row a pull, and a row an episode, are those of the runs that the results count", () => {
  const pulls = rowsOf(trials).filter(({ subject }) => subject === "a2-1");
  const regret = pulls.reduce(
    (sum, row) => sum + Math.max(row.odds1, row.odds2, row.odds3) - row[`odds${row.choice}`],
    0,
  );
  assert.ok(Math.abs(regret - run(link).agents[1].runs[1]) < 1e-9);

  const short = "lab=acrobot&runs=2&episodes=4&a1=lsrl";
  const episodes = rowsOf(lslab("run", short, "--format", "trials").stdout).slice(4);
  const steps = episodes.reduce((sum, row) => sum + Number(row.steps), 0);
  assert.equal(steps / 4, run(short).agents[0].runs[1]);
  assert.match(lslab("run", "lab=causal", "--format", "trials").stderr, /pulls or episodes/);
});

test("a fit has the same bits with any threads, any lanes, and in WebAssembly", () => {
  const options = ["--formula", "w/n+c*sqrt(ln(t)/n)", "--param", "c=1.4", "--no-stickiness"];
  const fit = json("fit", file, ...options, "--threads", "3");
  const narrow = spawnSync(narrowCommand(), [
    "fit",
    file,
    ...options,
    "--threads",
    "1",
    "--format",
    "json",
  ]);
  assert.deepEqual(JSON.parse(narrow.stdout), fit);
  assert.deepEqual(
    api.fit(trials, ["formula=w/n+c*sqrt(ln(t)/n)", "param.c=1.4", "stickiness=off"]),
    fit,
  );
  const { log_likelihood, bic, parameters } = fit.people[0].fits.formula;
  assert.deepEqual(Object.keys(parameters), ["beta", "c"]);
  assert.ok(Math.abs(bic + 2 * log_likelihood - 2 * Math.log(60)) < 1e-9);
  assert.deepEqual(fit.models.formula.parameters.c.bounds, [0, 10]);
});

test("several files are a person each, and fit writes CSV and SVG", () => {
  const files = { "ann.csv": "key,won\nf,1\nj,0\nf,1\n", "bo.csv": "key,won\nj,1\nj,0\n,\n" };
  for (const [name, text] of Object.entries(files)) place.write(name, text);
  assert.match(place.lslab("fit ann.csv bo.csv").stderr, /--column kind=choices/);
  const line = "fit ann.csv bo.csv --column choice=key --column reward=won";
  const fit = JSON.parse(place.lslab(`${line} --format json`).stdout);
  assert.deepEqual(api.fit(files, ["choice=key", "reward=won"]), fit);
  assert.deepEqual(fit.reading.left_out, {});
  const rows = rowsOf(place.lslab(`${line} --format csv --svg fit.svg --recovery`).stdout);
  assert.deepEqual(
    [rows.length, rows[8].subject, Number(rows[8].bic)],
    [14, "bo.csv", fit.people[1].fits.rw.bic],
  );
  assert.match(place.read("fit.svg"), /Which models can be told apart/);
});

test("the page opens on simulated people, and checks their recovery with Cancel and Resume", async () => {
  const lab = await open("#lab=bandit&view=people");
  await lab.sees(/Simulated people/);
  await lab.offers("people/recovery");
  const fit = JSON.parse(await saved(lab, "fit.json"));
  const { people } = api.fit(await saved(lab, "trials.csv"));
  assert.deepEqual(people, fit.people);
  await lab.mirror("people/recovery").dispatchEvent("click");
  await lab.mirror("cancel").dispatchEvent("click");
  await lab.sees(/Stopped at \d+ of 50 participants/);
  await lab.mirror("resume").dispatchEvent("click");
  await lab.sees(/In this one simulation/);
});

test("the page asks about columns with menus, and keeps the data through a reload", async () => {
  const lab = await open("#lab=causal", phone());
  await lab.drop("study.csv", trials.replace("choice,reward", "key,reward"));
  const menu = lab.page.getByRole("combobox", { name: "key", exact: true });
  assert.match(await menu.locator("xpath=ancestor::tr").textContent(), /\d, \d, \d, \d$/);
  await menu.selectOption("choice");
  await lab.page.tap("#data-fit");
  await lab.sees(/Used 360 trials of 6 participants.*choice = "key"/);
  assert.equal(await lab.link(), "#v=1&lab=bandit&view=people");

  await lab.reload();
  await lab.sees(/Used 360 trials of 6 participants/);
  await lab.tap("columns");
  await lab.page.getByRole("combobox", { name: "trial", exact: true }).selectOption("");
  await lab.page.tap("#data-fit");
  await lab.sees(/Columns ignored: .*"trial"/);
});
