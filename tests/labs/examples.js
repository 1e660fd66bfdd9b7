// What each lab's examples.js gives the tests that hold for every lab.
import { fromEveryLab } from "./every-lab.js";

const labs = await fromEveryLab("examples.js");

function gathered(name) {
  const all = labs.flatMap((lab) => lab[name] ?? []);
  if (all.length === 0) throw new Error(`No lab's examples.js exports ${name}.`);
  return all;
}

/** A quick `link` to each view, and how many `charts` it has. */
export const views = gathered("views");

/** A paused `link`, a `box` to type 7 in, and `untilComplete` if more than the runs must come in. */
export const stages = gathered("stages");

/** A `link`, a value to type for each of its `settings`, and the `keys` that makes, if others. */
export const typedSettings = gathered("typedSettings");

/** A quick `link` whose agents have every setting, and the keys that are `hidden` all the same. */
export const everySetting = gathered("everySetting");

/** Quick links that any of the lab's agents can run. */
export const shortRuns = gathered("shortRuns");

/** Pairs of a link just past a limit, and what the refusal must say. */
export const pastLimits = gathered("pastLimits");

/** Legal links that would take from minutes to centuries. */
export const costly = gathered("costly");

/** A `link`, and the `name` by which older lessons point at the control that is now `id`. */
export const formerNames = gathered("formerNames");
