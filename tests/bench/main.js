// npm run bench [-- --baseline FILE.cpp] [--untuned] [--page] [--lab NAME]
import os from "node:os";
import { parseArgs } from "node:util";
import { benchAgents } from "./agents.js";
import { benchBandit } from "./bandit.js";
import { benchGridWorld } from "./grid-world.js";
import { benchLabsPage } from "./labs-page.js";
import { benchPage } from "./page.js";
import { benchRatings } from "./ratings.js";

const { values } = parseArgs({
  options: {
    baseline: { type: "string" },
    untuned: { type: "boolean" },
    lab: { type: "string", multiple: true, default: ["acrobot", "bandit", "causal", "gridworld"] },
    page: { type: "boolean" },
  },
});

console.log(`\n${os.cpus()[0].model}, ${os.availableParallelism()} cores, node ${process.version}`);
const wanted = (name) => values.lab.includes(name);
if (wanted("acrobot")) benchAgents({ baseline: values.baseline, withUntuned: values.untuned });
if (wanted("bandit")) benchBandit();
if (wanted("causal")) benchRatings();
if (wanted("gridworld")) benchGridWorld();
if (values.page && wanted("acrobot")) await benchPage();
if (values.page && ["bandit", "causal", "gridworld"].some(wanted)) await benchLabsPage();
