// The answers to a challenge among a class's results, as they are run again and ranked.
import { find, onClick, setShown, write } from "../elements.js";
import { download } from "../files.js";
import { tr } from "../language.js";
import { tableWithBars } from "../tables.js";
import { typedIn } from "../typing.js";

const section = find("#ranking", HTMLElement);
const seed = find("#ranking-seed", HTMLInputElement);
const bar = find("#ranking progress", HTMLProgressElement);
const runButton = find("#ranking-run", HTMLButtonElement);
const notes = find("#ranking-notes", HTMLElement);
const holder = find("#ranking-table", HTMLElement);

const mostNotes = 8;

export class Ranking {
  /** @type {string[]} */
  #links = [];
  #running = false;
  #module;
  #app;
  #onChange;

  /**
   * @param {import("../page.js").MainModule} module
   * @param {import("../page.js").App} app
   * @param {() => void} onChange
   */
  constructor(module, app, onChange) {
    this.#module = module;
    this.#app = app;
    this.#onChange = onChange;
    seed.addEventListener("change", () => this.rank(this.#links, true));
    // It would close the dialog.
    seed.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.rank(this.#links, true);
    });
    onClick("#ranking-run", () => {
      module.runRanking(app, !this.#running);
      onChange();
    });
    onClick("#ranking-save", () =>
      download("lslab-ranking.csv", new Blob([module.rankingCsv(app)], { type: "text/csv" })),
    );
  }

  /** @param {string[]} links @param {boolean} [even] if they are the same */
  rank(links, even) {
    if (!even && links.join() === this.#links.join()) return;
    this.#links = links;
    const outcome = this.#module.rankAnswers(this.#app, links, typedIn(seed).trim());
    section.hidden = links.length === 0;
    holder.replaceChildren();
    write(notes, outcome instanceof Error ? outcome.message : "");
    this.#onChange();
  }

  /** Call when results may have come in. */
  follow() {
    if (section.hidden || holder.hasChildNodes()) return;
    /** @type {{text: string, seed: string, progress: number, running: boolean, leftOut: string[], table?: import("../tables.js").TableWithBars} | null} */
    const state = this.#module.rankingState(this.#app);
    const underWay = Boolean(state && !state.table);
    bar.hidden = !underWay;
    setShown(runButton, underWay);
    setShown(find("#ranking-save", HTMLElement), Boolean(state?.table));
    write(find("#ranking-progress", HTMLElement), underWay ? (state?.text ?? "") : "");
    if (!state) return;

    const { leftOut } = state;
    const more =
      leftOut.length > mostNotes ? [tr("In all, {} links are left out.", leftOut.length)] : [];
    write(notes, [...leftOut.slice(0, mostNotes), ...more].join("\n"));
    seed.placeholder = state.seed;
    bar.value = state.progress;
    this.#running = state.running;
    write(runButton, state.running ? tr("Cancel") : tr("Run"));
    if (state.table) holder.append(tableWithBars(state.table));
  }
}
