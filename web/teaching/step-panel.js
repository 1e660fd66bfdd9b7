// Shows one step of a lesson: predict, try, explain.
import { element, find } from "../elements.js";
import { tr } from "../language.js";
import { keptForTab } from "../storage.js";

/** @typedef {import("./lesson-file.js").Step} Step */

export const panel = find("#lesson", HTMLElement);
export const stepTitle = find("#step-title", HTMLElement);
const place = find("#step-place", HTMLElement);
const progress = find("#lesson progress", HTMLProgressElement);
const introduction = find("#step-introduction", HTMLElement);
const predict = find("#step-predict", HTMLFieldSetElement);
const question = find("#step-question", HTMLElement);
const options = find("#step-options", HTMLElement);
const task = find("#step-task", HTMLElement);
const answer = find("#step-answer", HTMLDetailsElement);
const outcome = find("#step-outcome", HTMLElement);
const explanation = find("#step-explanation", HTMLElement);

/** @type {Record<string, number>} by step, in the present course */
let guesses = {};
/** @type {Step | undefined} */
let shown;

function judge() {
  if (!shown) return;
  const right = shown.options.find((option) => option.right);
  const guess = shown.options[guesses[shown.id]];
  outcome.hidden = !right;
  outcome.className = guess?.right ? "right" : "";
  const words = (guess?.right ? guess : right)?.words ?? [];
  let lead = tr("The answer: ");
  if (guess)
    lead = guess.right ? tr("As you predicted: ") : tr("Not as you predicted. The answer: ");
  outcome.replaceChildren(lead, ...words.map((node) => node.cloneNode(true)));
}

/** Another file's steps may have the same ids. @param {string} course */
export const forgetGuesses = (course) => keptForTab.set(`guesses:${course}`, "{}");

/** @param {Step} step @param {number} lessonNumber @param {string} course */
export function showStep(step, lessonNumber, course) {
  guesses = JSON.parse(keptForTab.get(`guesses:${course}`) ?? "{}");
  const { lesson } = step;
  const number = lesson.steps.indexOf(step) + 1;
  const isAnother = shown?.id !== step.id || panel.hidden;
  shown = step;
  place.textContent = `${lessonNumber}. ${lesson.title}`;
  stepTitle.replaceChildren(
    step.title,
    " ",
    element("small", {}, `${number}/${lesson.steps.length}`),
  );
  Object.assign(progress, { max: lesson.steps.length, value: number });
  introduction.replaceChildren(...step.introduction);
  question.replaceChildren(...step.question);
  options.replaceChildren(
    ...step.options.map(({ words }, i) => {
      const radio = element("input", {
        type: "radio",
        name: "guess",
        checked: guesses[step.id] === i,
      });
      radio.addEventListener("change", () => {
        guesses[step.id] = i;
        keptForTab.set(`guesses:${course}`, JSON.stringify(guesses));
        judge();
      });
      return element("label", {}, radio, element("span", {}, ...words));
    }),
  );
  task.replaceChildren(...step.task);
  explanation.replaceChildren(...step.explanation);
  predict.hidden = step.question.length + step.options.length === 0;
  find("#step-try", HTMLElement).hidden = step.task.length === 0;
  find("#step-do", HTMLElement).hidden = step.value === undefined;
  answer.hidden = step.explanation.length === 0;
  judge();
  panel.hidden = false;
  if (!isAnother) return;
  answer.open = false;
  for (const scroller of [panel, panel.parentElement]) scroller?.scrollTo(0, 0);
}

answer.addEventListener("toggle", () => answer.open && answer.scrollIntoView({ block: "nearest" }));
