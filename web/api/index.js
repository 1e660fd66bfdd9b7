import createEngine from "./engine.js";
import { orThrow } from "./errors.js";

/** @param {unknown} text @returns {string} */
function asLink(text) {
  if (typeof text === "string") return text;
  throw new TypeError(
    `An experiment is a string such as "lab=acrobot&runs=4", not ${typeof text}.`,
  );
}

/** @param {unknown} data @returns {Uint8Array} */
function asBytes(data) {
  if (typeof data === "string" && /^.*\.(csv|tsv|txt)$/i.test(data))
    throw new TypeError(`Data are a file's contents, not its name: read ${data} first.`);
  if (typeof data === "string") return new TextEncoder().encode(data);
  if (data instanceof Uint8Array) return data;
  throw new TypeError(`Data are the text or the bytes of a CSV file, not ${typeof data}.`);
}

/**
 * One file, or several by their names or in a list.
 * @param {unknown} data
 * @param {(name: string) => string} heading
 * @returns {Uint8Array}
 */
function asData(data, heading) {
  if (!data || typeof data !== "object" || data instanceof Uint8Array) return asBytes(data);
  const files = Array.isArray(data) ? data.map((file, i) => [i + 1, file]) : Object.entries(data);
  const parts = files.flatMap(([name, file]) => [
    new TextEncoder().encode(heading(String(name))),
    asBytes(file),
  ]);
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((start, part) => (joined.set(part, start), start + part.length), 0);
  return joined;
}

/** @param {unknown} answers @returns {string[]} */
function asAnswers(answers) {
  if (Array.isArray(answers) && answers.every((each) => typeof each === "string")) return answers;
  throw new TypeError(`Answers are an array of strings, such as ["study=framing"].`);
}

/** @param {import("./types.js").Question} question */
function withChoices(question) {
  const choices = question.choices.map(
    ({ label, answer }) => `${JSON.stringify(answer)} (${label})`,
  );
  question.message += ` Add one of these to fit's second argument, an array: ${choices.join(", ")}.`;
  return question;
}

/** @param {unknown} state @returns {number[] | undefined} */
function asState(state) {
  if (state === undefined) return undefined;
  const values = Array.from(Object(state));
  if (values.length > 0 && values.every((value) => typeof value === "number")) return values;
  throw new TypeError(`state cannot be ${JSON.stringify(state)}: it must be an array of numbers.`);
}

/** @param {unknown} start @returns {number | undefined} */
function seedIn(start) {
  const seed = typeof start === "number" ? start : Object(start).seed;
  if (seed === undefined || typeof seed === "number") return seed;
  throw new TypeError(`seed cannot be ${JSON.stringify(seed)}: it must be a number.`);
}

/** @param {unknown} action @returns {number} */
function asAction(action) {
  if (typeof action === "number") return action;
  throw new TypeError(`action cannot be ${JSON.stringify(action)}: it must be a number.`);
}

/** @returns {Promise<import("./types.js").Lab>} */
export async function load() {
  const engine = await createEngine();
  return {
    run: (text = "") => JSON.parse(orThrow(engine.run(asLink(text)))),
    fit(data, answers = []) {
      const outcome = engine.fit(asData(data, engine.fileHeading), asAnswers(answers));
      return JSON.parse(orThrow(outcome?.choices ? withChoices(outcome) : outcome));
    },
    environment(text = "") {
      /** @type {import("./engine.js").Stepper} */
      const stepper = orThrow(engine.environment(asLink(text)));
      const variables = stepper.variables();
      return {
        variables,
        actions: stepper.actions(),
        reset(start) {
          const seed = seedIn(start);
          const state =
            seed === undefined ? stepper.reset(asState(start)) : stepper.resetWithSeed(seed);
          return orThrow(state).slice(0, variables.length);
        },
        observation: () => stepper.observation(),
        step(action) {
          const step = orThrow(stepper.step(asAction(action)));
          step.state.length = variables.length;
          return step;
        },
      };
    },
  };
}
