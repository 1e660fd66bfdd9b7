// Leads through the lessons: the list, the way from step to step, and the offer to a newcomer.
/* global BUILT_IN_LESSONS */
import { orThrow } from "../api/errors.js";
import { loadAsset } from "../assets.js";
import { canvas, element, find, onClick, onFileChosen } from "../elements.js";
import { language, tr } from "../language.js";
import { showMessage } from "../message.js";
import { keptForTab, remembered } from "../storage.js";
import { listChallenges } from "./challenge.js";
import { largestLessonFile, ownFile, readLessons } from "./lesson-file.js";
import { forgetGuesses, panel, showStep, stepTitle } from "./step-panel.js";

/** @typedef {import("./lesson-file.js").Lesson} Lesson */
/** @typedef {import("./lesson-file.js").Step} Step */

const dialog = find("#lessons", HTMLDialogElement);
const chooser = find("#lessons input", HTMLInputElement);
const offer = find("#offer", HTMLElement);

/** @param {Lesson[]} lessons @param {string} name "gymnast", "gymnast.task", "3" or "3.1" @returns {Step | undefined} */
function stepNamed(lessons, name) {
  const [first, second = "1", ...more] = name.split(".");
  const lesson = lessons.find(({ id }) => id === first) ?? lessons[Number(first) - 1];
  if (!lesson || more.length > 0) return undefined;
  return (
    lesson.steps.find(({ id }) => id === `${lesson.id}.${second}`) ??
    lesson.steps[Number(second) - 1]
  );
}

export class Lessons {
  /** @type {Map<string, Lesson[]>} */
  #files = new Map();
  /** @type {Step[]} */
  #steps = [];
  /** @type {Step | undefined} */
  #step;

  #control = ""; // the id of the one that the step is about
  #module;
  #app;
  #reading;

  /**
   * @param {import("../page.js").MainModule} module
   * @param {import("../page.js").App} app
   * @param {import("../reading.js").Reading} reading
   * @param {import("../frames.js").Frames} frames
   * @param {import("../mirror.js").Mirror} mirror
   */
  constructor(module, app, reading, frames, mirror) {
    this.#module = module;
    this.#app = app;
    this.#reading = reading;
    reading.showLesson = (keys, afresh) => this.#show(String(keys.lesson), afresh);
    const move = (/** @type {number} */ by) =>
      this.#steps[this.#steps.findIndex((step) => step === this.#step) + by];
    const list = () => {
      listChallenges(module, String(reading.keys.lang));
      this.#list().catch((error) => showMessage(error.message));
    };
    onClick("#lessons-open", list);
    onClick("#step-place", list);
    onClick("#offer-start", () => this.#go("1"));
    onClick("#offer-close", () => this.#withdrawOffer());
    onClick("#step-back", () => (move(-1) ? this.#go(move(-1).id) : list()));
    onClick("#step-next", () => this.#go(move(1)?.id ?? ""));
    onClick("#step-close", () => this.#go(""));
    onClick("#step-reset", () => {
      module.startOver(app);
      reading.follow(true);
    });
    onClick("#step-find", () =>
      (mirror.control(this.#control) ?? mirror.control("") ?? canvas).focus(),
    );
    onClick("#step-do", () => {
      frames.operate(this.#control, this.#step?.value ?? "");
      canvas.scrollIntoView({ block: "nearest" });
    });
    onClick("#lessons-choose", () => chooser.click());
    onClick("#lessons-ours", () => {
      reading.change({ course: "", lesson: "" });
      reading.follow().then(list);
    });
    onFileChosen(chooser, (file) => this.openFile(file));
  }

  offerToNewcomer() {
    offer.hidden = remembered.get("offered") !== null;
    // It speaks of the first page.
    addEventListener("hashchange", () => (offer.hidden = true), { once: true });
  }

  /** @param {File} file */
  async openFile(file) {
    try {
      const bytes = await file.slice(0, largestLessonFile + 1).arrayBuffer();
      this.#files.set(ownFile, readLessons(bytes, this.#module.checkStep));
      forgetGuesses(ownFile);
      keptForTab.set(ownFile, new TextDecoder().decode(bytes));
    } catch (error) {
      return showMessage(tr("{} Nothing has been changed.", Object(error).message));
    }
    this.#reading.change({ course: ownFile });
    await this.#go("1");
  }

  #withdrawOffer() {
    offer.hidden = true;
    remembered.set("offered", "1");
  }

  /** @returns {Promise<Lesson[]>} */
  async #lessons() {
    const name = String(this.#reading.keys.course) || language();
    const known = this.#files.get(name);
    if (known) return known;
    const kept = name === ownFile ? keptForTab.get(ownFile) : undefined;
    if (kept === null)
      throw new Error(tr("This link is for lessons from a file. Open that file under Lessons."));
    // Those that a lecturer has added to the built site lie beside the release.
    const folder = BUILT_IN_LESSONS.includes(`${name}.html`) ? "lessons" : "../lessons";
    const source = kept ? new Response(kept) : await loadAsset(`${folder}/${name}.html`);
    const lessons = readLessons(await source.arrayBuffer(), this.#module.checkStep);
    this.#files.set(name, lessons);
    return lessons;
  }

  /** @param {string} lesson none closes the lessons */
  async #go(lesson) {
    dialog.close();
    this.#reading.change({ lesson });
    await this.#reading.follow(true);
    (lesson ? stepTitle : canvas).focus({ preventScroll: true });
  }

  /** @param {string} name @param {boolean} afresh */
  async #show(name, afresh) {
    try {
      if (name) return await this.#open(name, afresh);
    } catch (error) {
      this.#reading.change({ lesson: "" });
      this.#close();
      throw error;
    }
    this.#close();
  }

  #close() {
    this.#module.endGuide(this.#app);
    panel.hidden = true;
    document.body.classList.remove("in-lesson");
  }

  /** @param {string} name @param {boolean} afresh */
  async #open(name, afresh) {
    const lessons = await this.#lessons();
    if (this.#reading.keys.lesson !== name) return; // the user has moved on meanwhile
    const step = (this.#step = stepNamed(lessons, name));
    if (!step)
      throw new Error(
        tr(
          "There is no lesson {}. The lessons are {}.",
          name,
          lessons.map(({ id }) => id).join(", "),
        ),
      );
    const course = String(this.#reading.keys.course);

    this.#steps = lessons.flatMap(({ steps }) => steps);
    this.#reading.change({ lesson: step.id });
    if (afresh) orThrow(this.#module.setUp(this.#app, step.link));
    this.#control = orThrow(this.#module.startGuide(this.#app, step.show, step.point));
    showStep(step, lessons.indexOf(step.lesson) + 1, course);
    let next = step === step.lesson.steps.at(-1) ? tr("Next lesson") : tr("Next");
    if (step === this.#steps.at(-1)) next = tr("To the whole lab");
    find("#step-next", HTMLElement).textContent = next;
    document.body.classList.add("in-lesson");
    remembered.set(`step${course}`, step.id);
    this.#withdrawOffer();
  }

  async #list() {
    const items = find("#lessons ol", HTMLElement);
    items.replaceChildren();
    find("#lessons-ours", HTMLElement).hidden = !this.#reading.keys.course;
    if (!dialog.open) dialog.showModal();
    const lessons = await this.#lessons();
    const last = stepNamed(lessons, remembered.get(`step${this.#reading.keys.course}`) ?? "");
    for (const lesson of lessons) {
      const resumes = lesson === last?.lesson;
      const button = element(
        "button",
        { type: "button", ariaCurrent: resumes ? "step" : null },
        element("b", {}, lesson.title),
        element("span", {}, lesson.about),
      );
      if (resumes)
        button.append(element("i", {}, tr("Continue at step {}", lesson.steps.indexOf(last) + 1)));
      button.addEventListener("click", () => this.#go(resumes ? last.id : lesson.id));
      items.append(element("li", {}, button));
    }
    (items.querySelector("[aria-current]") ?? items)
      .closest("li, ol")
      ?.querySelector("button")
      ?.focus();
  }
}
