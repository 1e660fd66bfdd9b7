// Runs each `lslab` command in docs/replication.md, and puts what it prints in the block after it.
import fs from "node:fs";
import path from "node:path";
import { commandLine, root } from "./paths.js";
import { capture } from "./process.js";

const commandAndOutput = /(```sh\nlslab ([^`]+)\n```\n\n```text\n)[^`]*```/g;

/** @param {string} command as typed after `lslab`, with no quotes @returns {string[]} */
const argumentsOf = (command) => command.replaceAll("\\\n", " ").trim().split(/\s+/);

export function replicate() {
  const page = path.join(root, "docs", "replication.md");
  const renewed = fs.readFileSync(page, "utf8").replace(commandAndOutput, (_, head, command) => {
    const args = argumentsOf(command);
    console.log(`lslab ${args.join(" ")}`);
    return `${head}${capture(commandLine, args)}\`\`\``;
  });
  fs.writeFileSync(page, renewed);
}
