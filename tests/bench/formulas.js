// Typed formulas against the agents that they spell out, and how soon the page answers to them.
import { startBrowser } from "../browser/harness.js";
import {
  engines,
  lab,
  measure,
  median,
  millions,
  printCells,
  printLine,
  rounds,
} from "./timing.js";

const onBandit = (arms) =>
  `lab=bandit&arms=random:${arms}&steps=10000&runs=${Math.ceil(500 / (arms + 2)) * 16}`;

// The last three have no target: they are sizes and shapes that nothing was tuned for.
const cases = [
  ["Eq. 17, Acrobot", "runs=64", "lsrl", "", "1/2"],
  ["UCB1, 10 arms", onBandit(10), "ucb1", "w/n+sqrt(2*ln(t)/n)", "1/3"],
  ["LS, 2 arms", onBandit(2), "ls", "", "1/5"],
  ["LS, 100 arms", onBandit(100), "ls", "", ""],
  ["RS, 1,000 arms", onBandit(1000), "rs", "w-n*R", ""],
  ["Greedy, mountain car", "lab=mountaincar&runs=64&epsilon=0", "egreedy", "Q", ""],
];

function benchSpeeds() {
  lab.run("lab=bandit&a1=formula&a2=ls&a3=ucb1"); // lets the JavaScript engine finish compiling
  console.log(
    `\nMillions of steps a second on one core, built in and typed; median of ${rounds}\n`,
  );
  printCells("", ["native", "typed", "share", "wasm", "typed", "share", "target"]);
  for (const [name, task, kind, formula, target] of cases) {
    const ours = engines(() => `${task}&a1=${kind}`);
    const typed = engines(
      () => `${task.replace("&epsilon=0", "")}&a1=formula${formula && `&value=${formula}`}`,
    );
    const speeds = measure({}, { a: ours.native, b: typed.native, c: ours.wasm, d: typed.wasm });
    const cells = (own, other) => [millions(own), millions(other), (other / own).toFixed(2)];
    printCells(name, [...cells(speeds.a, speeds.b), ...cells(speeds.c, speeds.d), target]);
  }
}

// Milliseconds from the next key until a frame has been drawn with all the runs in.
function timeNextKey() {
  window.keyTime = new Promise((resolve) => {
    const before = window.lslab.link();
    let lastFrame;
    const look = (start) => {
      const { state, frames } = window.lslab.probe();
      if (window.lslab.link() !== before && state.runs.status === "done") lastFrame ??= frames;
      if (frames > lastFrame) resolve(performance.now() - start);
      else setTimeout(look, 4, start);
    };
    addEventListener("keydown", () => setTimeout(look, 0, performance.now()), {
      once: true,
      capture: true,
    });
  });
}

async function benchTyping(chromium) {
  const user = await chromium.open("#lab=bandit");
  await user.finished();
  await user.click("make-yours");
  await user.finished();
  const times = [];
  for (const digit of "2345678") {
    await user.page.waitForFunction(() => !window.lslab.probe().busy);
    await user.page.fill("#formula-value", "w/n + sqrt(1/n)*");
    await user.page.evaluate(timeNextKey);
    await user.page.keyboard.press(digit);
    times.push(await user.page.evaluate(() => window.keyTime));
  }
  printLine(
    "From a key to the finished band, playing",
    `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`,
  );
  await user.page.close();
}

async function benchRanking(chromium, name) {
  const lecturer = await chromium.open("#runs=1&episodes=1&paused=1");
  await lecturer.press("#lessons-open");
  await lecturer.press(`#challenges [name=${name}]`);
  await lecturer.finished();
  const link = await lecturer.link();
  const answers = Array.from({ length: 200 }, (_, i) => {
    const formula =
      i % 2
        ? `w/n+${i / 200}*sqrt(ln(t)/n)`
        : `(w+${i / 100}*h(l_H,l_L))/(n+h(l_H,l_L)+h(w_H,w_L))`;
    return link.replace(
      "&edit",
      `&a3.value=${[...formula].map((c) => `%${c.charCodeAt().toString(16)}`).join("")}&edit`,
    );
  });
  await lecturer.press("#more-open");
  await lecturer.press("#class-open");
  const start = performance.now();
  await lecturer.page.fill("#class textarea", answers.join("\n"));
  await lecturer.page.locator("#ranking tbody tr").nth(200).waitFor();
  printLine(
    `Ranking 200 answers to the challenge "${name}"`,
    `${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
  await lecturer.page.close();
}

export async function benchFormulas({ withPage }) {
  benchSpeeds();
  if (!withPage) return;
  const chromium = await startBrowser();
  await benchTyping(chromium);
  for (const name of ["barren", "thompson"]) await benchRanking(chromium, name);
  await chromium.close();
}
