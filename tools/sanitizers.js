// The C++ tests under the sanitizers, and libFuzzer on the parsers.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { compile } from "./compile.js";
import { runDoctest } from "./doctest.js";
import { build, root } from "./paths.js";
import { run, ToolError } from "./process.js";
import { sideBySide } from "./progress.js";

/** @typedef {import("./toolchain.js").Toolchain} Toolchain */

/** @param {Toolchain} toolchain @param {string} sanitizers @param {string} target @returns {Promise<string>} */
async function program(toolchain, sanitizers, target) {
  const name = sanitizers.split(",")[0];
  const folder = path.join(build, `sanitize-${name}`);
  await compile(toolchain, {
    what: `${target} for the ${name} sanitizer`,
    firstTime: "2 minutes",
    folder,
    cmake: ["cmake", `-DLSLAB_SANITIZERS=${sanitizers}`],
    targets: [target],
  });
  return path.join(folder, target);
}

/** @param {Toolchain} toolchain @returns {Promise<void>} */
export const sanitize = (toolchain) =>
  sideBySide(
    program(toolchain, "address,undefined", "unit_tests").then(runDoctest),
    program(toolchain, "thread", "thread_tests").then((tests) =>
      runDoctest(tests, ["--test-case=*threads*"]),
    ),
  );

/** @param {string} name @returns {string} */
const read = (name) => fs.readFileSync(path.join(root, name), "utf8");

/** @returns {Record<string, string[]>} sound inputs for each parser to start from */
function seeds() {
  const { links, files } = JSON.parse(read("tests/platform/samples-1.json"));
  const codes = Object.keys(JSON.parse(read("tests/platform/samples-1-teaching.json")).codes);
  const ratings = read("data/causal-ratings.csv");
  return {
    link: Object.keys(links),
    file: Object.keys(files).map((name) => read(`tests/platform/samples-1/${name}`)),
    formula: [
      "(w + h(l_H, l_L))/(n + 2k) - ln(t)^0.5",
      "if(Q >= −R, min(τ, 1e3), exp(random))",
      "max(R, rate)",
      "ａ÷sqrt(abs(b))",
    ],
    ratings: [ratings, 'Title\n\nA;B;C;D;Rating\n8;2;1;4;"70,5"\n4;4;4;4;35\n2;6;0;8;30'],
    choices: [
      "subject,block,context,trial,choice,reward,odds1,odds2\nx,1,p,1,1,1,0.2,0.7\nx,1,p,2,2,0,0.2,0.7",
      "who;choice_1;reward_1;choice_2;reward_2\nx;f;0,5;j;\n#lslab subject=who\n#lslab no_reward=unseen",
      "\n#lslab file=a\nchoice,gain,loss\n1,1,0\n2,0,-1\n#lslab file=b\nloss,gain,choice\n0,1,2\n0,0,\n#lslab reward=gain+loss",
    ],
    codes: [...codes, codes.join(" and ")],
  };
}

/** @param {Toolchain} toolchain @param {string[]} args @returns {Promise<void>} */
export async function fuzz(toolchain, args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seconds: { type: "string", default: "600" } },
  });
  const starts = seeds();
  const parsers = positionals.length > 0 ? positionals : Object.keys(starts);
  if (!parsers.every((parser) => parser in starts))
    throw new ToolError(`The parsers are ${Object.keys(starts).join(", ")}.`);
  const fuzzer = await program(toolchain, "fuzzer-no-link,address,undefined", "fuzzer");
  const words = new Set(
    (read("docs/keys.md") + read("docs/sharing.md")).match(/(?<=`)[\w.=&-]+(?=`)/g),
  );
  for (const parser of parsers) {
    const cwd = path.join(build, "fuzz", parser);
    fs.mkdirSync(path.join(cwd, "corpus"), { recursive: true });
    starts[parser].forEach((seed, i) => fs.writeFileSync(path.join(cwd, "corpus", `${i}`), seed));
    fs.writeFileSync(path.join(cwd, "words"), [...words].map((word) => `"${word}"\n`).join(""));
    const limits = [`-max_total_time=${values.seconds}`, "-timeout=30", "-max_len=4096"];
    run(fuzzer, ["corpus", "-dict=words", "-print_final_stats=1", "-print_funcs=0", ...limits], {
      cwd,
      env: { ...process.env, LSLAB_PARSER: parser },
    });
  }
}
