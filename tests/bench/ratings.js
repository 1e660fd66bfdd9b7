// Fitting the causal models to a small file and to files near the size limit.
import fs from "node:fs";
import path from "node:path";
import { commandLine, root } from "../../tools/paths.js";
import { capture } from "../../tools/process.js";
import { scratchFolder } from "../scratch.js";
import { lab, measure, printCells, seconds } from "./timing.js";

export function manyRatings(rows, studies) {
  const row = (i) =>
    `s${i % studies},${i % 13},${(i % 7) + 1},${i % 5},${(i % 11) + 1},${(i % 997) / 10}`;
  return [
    "study,a,b,c,d,rating",
    ...Array.from({ length: rows }, (_, i) => row(i)),
    "#lslab generative=*",
  ].join("\n");
}

export function benchRatings() {
  const file = path.join(scratchFolder(), "ratings.csv");
  const timers = {
    native: () => seconds(() => capture(commandLine, ["fit", file, "--format", "json"])),
    wasm: (text) => seconds(() => lab.fit(text)),
  };
  const inputs = {
    "48 rows": fs.readFileSync(path.join(root, "data", "causal-ratings.csv"), "utf8"),
    "500,000 rows in 5 studies": manyRatings(500_000, 5),
    "400,000 rows in 50,000 studies": manyRatings(400_000, 50_000),
  };
  console.log("\nMilliseconds to fit ratings\n");
  printCells("", ["native", "wasm"]);
  for (const [label, text] of Object.entries(inputs)) {
    fs.writeFileSync(file, text);
    printCells(
      label,
      Object.values(measure(text, timers)).map((taken) => (1000 * taken).toFixed(0)),
    );
  }
}
