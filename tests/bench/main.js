// npm run bench [-- --baseline FILE.cpp] [--untuned] [--peer] [--page] [--lab NAME] [--coverage]
//   [--python PROGRAM]
import os from "node:os";
import { parseArgs } from "node:util";
import { benchAgents, benchThreads } from "./agents.js";
import { benchBandit } from "./bandit.js";
import { benchChoices } from "./choices.js";
import { benchCoverage } from "./coverage.js";
import { benchFiles } from "./files.js";
import { benchFormulas } from "./formulas.js";
import { benchGridWorld } from "./grid-world.js";
import { benchLabsPage } from "./labs-page.js";
import { benchLimits } from "./limits.js";
import { benchMaze } from "./maze.js";
import { benchMemory } from "./memory.js";
import { benchPage } from "./page.js";
import { benchRatings } from "./ratings.js";
import { benchResearch } from "./research.js";

const { values } = parseArgs({
  options: {
    baseline: { type: "string" },
    untuned: { type: "boolean" },
    lab: {
      type: "string",
      multiple: true,
      default: [
        "acrobot",
        "bandit",
        "causal",
        "choices",
        "gridworld",
        "maze",
        "formulas",
        "sweeps",
        "files",
      ],
    },
    coverage: { type: "boolean" },
    page: { type: "boolean" },
    python: { type: "string" },
    peer: { type: "boolean" },
  },
});

console.log(`\n${os.cpus()[0].model}, ${os.availableParallelism()} cores, node ${process.version}`);
const wanted = (name) => !values.coverage && values.lab.includes(name);
if (values.coverage) benchCoverage();
if (wanted("acrobot")) {
  benchAgents({ baseline: values.baseline, withUntuned: values.untuned, withPeer: values.peer });
  benchThreads();
}
if (wanted("bandit")) benchBandit();
if (wanted("causal")) benchRatings();
if (wanted("choices")) await benchChoices({ withPage: values.page, python: values.python });
if (wanted("gridworld")) benchGridWorld();
if (wanted("maze")) await benchMaze({ withPeer: values.peer, withPage: values.page });
if (wanted("formulas")) await benchFormulas({ withPage: values.page });
if (wanted("sweeps")) await benchResearch({ withPage: values.page });
if (wanted("files")) await benchFiles({ withPage: values.page });
if (values.page && wanted("acrobot")) await benchPage();
if (wanted("limits")) await benchLimits();
if (wanted("memory")) await benchMemory();
if (values.page && ["bandit", "causal", "gridworld"].some(wanted)) await benchLabsPage();
