// Challenges: the list of ours, the bar that scores an answer, and the form that sets one.
import { copyOnClick } from "../clipboard.js";
import { element, find, onClick, setShown, write } from "../elements.js";
import { tr } from "../language.js";
import { hideMessage, showMessage } from "../message.js";
import { typedIn } from "../typing.js";

const bar = find("#challenge", HTMLElement);
const student = find("#challenge-name", HTMLInputElement);
const form = find("#set-challenge", HTMLElement);
const goal = find("#set-goal", HTMLInputElement);
const answer = find("#set-answer", HTMLSelectElement);
const part = find("#set-part", HTMLSelectElement);
const done = find("#set-done", HTMLElement);
const beat = find("#set-beat", HTMLInputElement);

/** @param {import("../page.js").MainModule} module @param {string} lang that of the present link */
export function listChallenges(module, lang) {
  /** @type {string[][]} */
  const challenges = module.ourChallenges();
  const onclick = () => find("#lessons", HTMLDialogElement).close();
  const cards = challenges.map(([name, title, words, link]) =>
    element(
      "li",
      {},
      element(
        "a",
        { name, href: link + (lang && `&lang=${lang}`), onclick },
        element("b", {}, title),
        element("span", {}, words),
      ),
    ),
  );
  find("#challenges", HTMLElement).replaceChildren(...cards);
}

/**
 * The part of the Share dialog that sets one.
 * @param {import("../page.js").MainModule} module
 * @param {import("../page.js").App} app
 * @param {() => void} onMade
 * @returns {() => void} to call when the dialog opens
 */
export function listenForSetting(module, app, onMade) {
  /** @type {string[][]} each with its key, its name, and the scores to suggest */
  let possible = [];
  const suggest = () =>
    (beat.value = possible[answer.selectedIndex]?.[2 + part.selectedIndex] ?? "");
  answer.addEventListener("change", suggest);
  part.addEventListener("change", suggest);
  onClick("#set-make", () => {
    const outcome = module.setChallenge(
      app,
      goal.value,
      typedIn(beat),
      answer.value,
      part.value === "final",
    );
    if (outcome instanceof Error) return showMessage(outcome.message);
    hideMessage();
    write(done, tr("The link above is now the challenge."));
    onMade();
  });
  return () => {
    possible = module.possibleChallenges(app);
    form.hidden = possible.length === 0;
    write(done, "");
    answer.replaceChildren(...possible.map(([key, name]) => new Option(name, key)));
    suggest();
  };
}

/**
 * @param {import("../page.js").MainModule} module
 * @param {import("../page.js").Page} page
 * @param {() => void} onChange
 * @returns {() => void} to call when the answer or its score may have changed
 */
export function listenForChallenge(module, page, onChange) {
  const app = page.app();
  const sign = () => {
    const outcome = module.signAnswer(app, student.value);
    if (outcome instanceof Error) showMessage(outcome.message);
    onChange();
  };
  student.addEventListener("change", sign);
  copyOnClick(find("#challenge-copy", HTMLButtonElement), () => {
    if (!student.value.trim()) {
      student.focus();
      throw new Error(tr("Type your name first, so that the answer can be told from the others."));
    }
    sign(); // on an iPhone, pressing a button leaves the focus in the field
    return Object.assign(new URL(location.href), { search: "", hash: page.link() }).href;
  });
  onClick("#challenge-run", () => {
    module.scoreAnswer(app);
    onChange();
  });
  onClick("#challenge-return", () => {
    module.returnToTask(app);
    onChange();
  });
  onClick("#challenge-close", () => {
    module.leaveChallenge(app);
    onChange();
  });

  return () => {
    /** @type {{goal: string, target: string, score: string, outcome: string, note: string, student: string, beaten: boolean, strayed: boolean, waits: boolean} | null} */
    const state = module.challengeState(app);
    setShown(bar, Boolean(state));
    if (!state) return;
    bar.classList.toggle("beaten", state.beaten);
    write(find("#challenge-goal", HTMLElement), state.goal);
    write(find("#challenge-target", HTMLElement), state.target);
    write(
      find("#challenge strong", HTMLElement),
      `${tr("Yours: {}", state.score)} ${state.outcome}`,
    );
    write(find("#challenge-note", HTMLElement), state.note);
    setShown(find("#challenge-run", HTMLElement), state.waits);
    setShown(find("#challenge-return", HTMLElement), state.strayed);
    if (document.activeElement !== student) student.value = state.student;
  };
}
