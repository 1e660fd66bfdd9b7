// What this lab's lessons say, measured. tests/lessons/claims.test.js says how.
import { json, run } from "../../platform/command.js";
import { publishedRatings } from "./ratings.js";

const ls = (...table) => run("lab=causal", `table=${table}`).models.ls;
const tableOf = (result) => result.experiment.table.split(",").map(Number);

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
    const { studies } = json("fit", publishedRatings);
    const alike = ({ contenders }) =>
      contenders.length === 0 || ["ls", "dfh", "paris"].every((key) => contenders.includes(key));
    holds(studies.every(alike));
    const fits = studies.map(({ r2 }) => r2);
    const best = fits.map((r2) => Object.keys(r2).toSorted((x, y) => r2[y] - r2[x])[0]);
    holds(best.toSorted().join() === "dfh,ls,paris,rw,rw");
    holds(fits.every((r2) => r2.ls > r2.conditional));
    const own = fits.map((r2) => r2.ls);
    return { least: Math.min(...own), most: Math.max(...own) };
  },
};
