// What each step of the lessons says, measured. `before` runs the step's own link, and `after` does
// so with what the step asks the student to change. Each returns the step's <data> figures by name.
// `holds` must be true under every seed; `usually`, under most.
import path from "node:path";
import { root } from "../../tools/paths.js";
import { lslab, run } from "../platform/command.js";

const ls = (...table) => run("lab=causal", `table=${table}`).models.ls;
const tableOf = (result) => result.experiment.table.split(",").map(Number);
const last = (list) => list.at(-1);
const median = (list) => list.toSorted((a, b) => a - b)[Math.floor(list.length / 2)];
const lowest = (agents) => agents.toSorted((a, b) => a.mean - b.mean)[0];
const width = ({ ci95: [low, high] }) => high - low;

export const claims = {
  "biases.cases"({ before, value, holds }) {
    const [a, b, c, d] = tableOf(before());
    const conditional = (...table) => run("lab=causal", `table=${table}`).models.conditional;
    holds(conditional(a, b, c, d) === 0.8 && conditional(a, b, value, d) === 0.8);
    holds(conditional(a, c, b, d) === 1);
    return { reverse: conditional(a, value, b, d) };
  },
  "biases.symmetry"({ before, value: c, holds }) {
    const [a, b, , d] = tableOf(before());
    const [forward, reverse] = [
      [a, b, c, d],
      [a, c, b, d],
    ].map((table) => run("lab=causal", `table=${table}`).models);
    holds(forward.conditional === before().models.conditional && forward.ls < before().models.ls);
    return {
      conditional: forward.conditional - reverse.conditional,
      ls: Math.abs(forward.ls - reverse.ls),
    };
  },
  "biases.exclusivity"({ before, value, holds }) {
    const [a, b, c] = tableOf(before());
    holds(before().models.conditional === 0.6 && ls(a, b, c, value) > before().models.ls);
    return { before: before().models.ls, after: ls(a, b, c, value) };
  },
  "formula.terms"({ before, value, holds }) {
    const [, b, c, d] = tableOf(before());
    holds(before().models.conditional === 1);
    return { before: before().models.ls, after: ls(value, b, c, d) };
  },
  "formula.ground"({ before, holds }) {
    const [a, b, c, d] = tableOf(before());
    holds(a + b === c + d && a / (a + b) === 0.9);
    return { rare: ls(a, b, 99 * c, 99 * d), common: ls(99 * a, 99 * b, c, d) };
  },
  "formula.people"({ holds }) {
    const file = path.join(root, "data", "causal-ratings.csv");
    const fits = JSON.parse(lslab("fit", file, "--format", "json").stdout).studies.map(
      ({ r2 }) => r2,
    );
    const best = fits.map((r2) => Object.keys(r2).toSorted((x, y) => r2[y] - r2[x])[0]);
    holds(best.toSorted().join() === "dfh,ls,paris,paris,paris");
    holds(fits.every((r2) => r2.ls > r2.conditional));
    const own = fits.map((r2) => r2.ls);
    return { least: Math.min(...own), most: Math.max(...own) };
  },
  "bandit.greedy"({ before, holds }) {
    const [{ mean, curve, best_arm }] = before().agents;
    holds(Math.abs(curve[curve.length / 2] / mean - 0.5) < 0.02); // a straight line
    return { best: 100 * best_arm.mean, regret: mean };
  },
  "bandit.epsilon"({ before, after, holds }) {
    holds(before().pairs[0].better === "a1" && after().agents[0].mean > before().agents[0].mean);
    return { before: before().agents[0].mean, after: after().agents[0].mean };
  },
  "bandit.ls"({ before, holds }) {
    const [ls, egreedy, thompson] = before().agents;
    holds(lowest(before().agents) === ls);
    return { ls: ls.mean, egreedy: egreedy.mean, thompson: thompson.mean };
  },
  "reference.barren"({ before, after, holds }) {
    const [lsrl, thompson] = after().agents;
    holds(last(lsrl.switch_rate.curve) > 0.15);
    holds(Math.abs(thompson.mean - before().agents[1].mean) < 1.5);
    return {
      switches: 100 * lsrl.switch_rate.mean,
      before: before().agents[0].mean,
      after: lsrl.mean,
    };
  },
  "reference.fertile"({ after, holds }) {
    const [lsrl] = after().agents;
    holds(lsrl.switch_rate.mean < 0.005);
    return { best: 100 * lsrl.best_arm.mean };
  },
  "reference.move"({ before, after, holds }) {
    const [lsrl, thompson] = after().agents;
    for (const other of [0.1, 0.9])
      holds(after(`a1.reference=${other}`).agents[0].mean > lsrl.mean);
    holds(after().pairs[0].better === "a1");
    return { before: before().agents[0].mean, after: lsrl.mean, thompson: thompson.mean };
  },
  "reference.hunger"({ before, after, holds }) {
    holds(before().agents[0].switch_rate.mean > 0.3 && after().agents[0].best_arm.mean > 0.9);
    return { before: before().agents[0].mean, after: after().agents[0].mean };
  },
  "gymnast.task"({ before, holds }) {
    holds(Math.abs(median(before("runs=400", "episodes=1").agents[0].runs) - 600) < 100);
    return { late: before("runs=40").agents[0].final.mean };
  },
  "gymnast.traces"({ before, after, holds }) {
    const [without, withTraces] = [before(), after()].map(({ agents }) => agents[0].mean);
    holds(Math.abs(withTraces / without - 0.5) < 0.1);
    return { before: without, after: withTraces };
  },
  "aspiration.low"({ before, after, holds }) {
    const [keen, easy] = [before(), after()].map(({ agents }) => agents[0].mean);
    holds(easy > keen && easy < 2 * keen);
    return { before: keen, after: easy };
  },
  "aspiration.never"({ before, after, holds }) {
    holds(before().agents[0].timed_out_share < 0.02 && after().agents[0].timed_out_share > 0.5);
    return {};
  },
  "aspiration.high"({ before, after, holds }) {
    holds(before().agents[0].mean === before().agents[1].mean);
    const [high, other] = after().agents;
    holds(high.mean > other.mean && high.final.mean < other.final.mean);
    return {
      mean: high.mean,
      "other-mean": other.mean,
      late: high.final.mean,
      "other-late": other.final.mean,
    };
  },
  "replication.claim"({ before, holds }) {
    const [egreedy, softmax, lsrl] = before().agents;
    holds(
      lsrl.mean < egreedy.mean &&
        egreedy.mean < softmax.mean &&
        egreedy.final.mean < lsrl.final.mean,
    );
    return {
      lsrl: lsrl.mean,
      egreedy: egreedy.mean,
      softmax: softmax.mean,
      "egreedy-late": egreedy.final.mean,
      "lsrl-late": lsrl.final.mean,
    };
  },
  "replication.luck"({ before, after, holds, usually }) {
    const [few, many] = [before(), after()].map(({ pairs }) => pairs[0]);
    holds(width(many) < width(few) && many.better === "a2");
    usually(few.ci95[0] < 0 && few.ci95[1] > 0);
    return {};
  },
  "replication.tuning"({ after, holds }) {
    const [egreedy, lsrl] = after().agents;
    holds(after().pairs[0].better === "a1");
    for (const alpha of [0.1, 0.2, 0.3, 1])
      holds(after(`alpha=${alpha}`).agents[1].mean > egreedy.mean);
    holds(after("lambda=0").pairs[0].better === "a2");
    return { egreedy: egreedy.mean, lsrl: lsrl.mean };
  },
  "replication.coarse"({ before, after, holds }) {
    const [egreedy, lsrl] = after().agents;
    holds(before().pairs[0].better === "a2" && after().pairs[0].better === "a1");
    const fine = after("bins=12", "runs=12").agents;
    holds(fine[0].mean > 1.5 * fine[1].mean);
    return { egreedy: egreedy.mean, lsrl: lsrl.mean };
  },
  "features.surprise"({ before }) {
    const [{ features, built }] = before("runs=40").agents;
    return { kept: features, built };
  },
  "features.table"({ before }) {
    const [cirl, table] = before().agents;
    return { cirl: 100 * cirl.accuracy, table: 100 * table.accuracy };
  },
  "features.noise"({ after, holds }) {
    const [{ features, accuracy }] = after().agents;
    holds(features > 3 * 16);
    return { features, accuracy: 100 * accuracy };
  },
};

// These need a look inside an agent: see tests/app/lesson_claims_test.cpp.
export const claimsInCpp = ["gymnast.tiles", "gymnast.lsrl"];
