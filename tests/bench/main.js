// npm run bench [-- --baseline FILE.cpp] [--untuned] [--page]
import os from "node:os";
import { parseArgs } from "node:util";
import { benchAgents } from "./agents.js";
import { benchPage } from "./page.js";

const { values } = parseArgs({
  options: {
    baseline: { type: "string" },
    untuned: { type: "boolean" },
    page: { type: "boolean" },
  },
});

console.log(`\n${os.cpus()[0].model}, ${os.availableParallelism()} cores, node ${process.version}`);
await benchAgents({ baseline: values.baseline, withUntuned: values.untuned });
if (values.page) await benchPage();
