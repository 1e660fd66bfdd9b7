// The lecturer pastes the students' codes, and sees the class against the agents.
import { find, onClick } from "../elements.js";
import { tr } from "../language.js";
import { keptForTab } from "../storage.js";
import { tableWithBars } from "../tables.js";
import { halfWidth } from "../typing.js";

const dialog = find("#class", HTMLDialogElement);
const box = find("#class textarea", HTMLTextAreaElement);
const status = find("#class-status", HTMLElement);
const results = find("#class-results", HTMLElement);
const fit = find("#class-fit", HTMLButtonElement);
const mostNamed = 5;
const mostTypedAtOnce = 16; // letters: a word from a phone's keyboard, and less than a code

/**
 * @param {import("../page.js").MainModule} module
 * @param {import("./ranking.js").Ranking} ranking
 * @param {(codes: string) => unknown} fitGames
 */
export function listenForClass(module, ranking, fitGames) {
  /** @param {string} text @param {boolean} tidy whether to leave only the codes and links in the box */
  function read(text, tidy) {
    /** @type {Error | {codes: string[], repeats: number, links: string[], damaged: string[], hasNewer: boolean, tables: import("../tables.js").TableWithBars[]}} */
    const found = module.classResults(halfWidth(text));
    if (found instanceof Error) return void (status.textContent = found.message);
    const { codes, links, repeats, damaged, tables } = found;
    const onlyCodes = [...codes, ...damaged, ...links, ""].join("\n");
    if (tidy) box.value = onlyCodes;
    keptForTab.set("class", onlyCodes);
    const named =
      damaged.slice(0, mostNamed).join(", ") + (damaged.length > mostNamed ? ", …" : "");
    status.textContent = [
      codes.length > 0 && tr("Codes found: {}.", codes.length),
      links.length > 0 && tr("Links found: {}.", links.length),
      codes.length + links.length === 0 &&
        text.trim() &&
        tr("No code or link found. A code starts with LSB1 or LSR1."),
      repeats > 0 && tr("Repeats, counted once: {}.", repeats),
      damaged.length > 0 &&
        tr("Mistyped or cut short, and left out: {}. Ask for these again.", named),
      found.hasNewer && tr("Some may come from a newer LS Lab. Reload this page, or update it."),
    ]
      .filter(Boolean)
      .join(" ");
    results.replaceChildren(...tables.map(tableWithBars));
    ranking.rank(links);
    const games = codes.filter((code) => code.startsWith("LSB"));
    fit.hidden = games.length === 0;
    fit.onclick = () => fitGames(games.join("\n"));
  }

  onClick("#class-open", () => {
    read(box.value || (keptForTab.get("class") ?? ""), true);
    dialog.showModal();
  });
  dialog.addEventListener("close", () => ranking.rank([]));

  // The names in a chat log never reach the screen, which may be a projector's.
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    const pasted = event.clipboardData?.getData("text/plain");
    read([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)].join("\n"), true);
    results.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  });
  let lengthBefore = 0;
  box.addEventListener(
    "beforeinput",
    () => (lengthBefore = box.selectionStart + box.value.length - box.selectionEnd),
  );
  box.addEventListener("input", () =>
    read(box.value, box.value.length > lengthBefore + mostTypedAtOnce),
  );
  dialog.addEventListener("drop", async (event) => {
    const log = event.dataTransfer?.files[0];
    if (!log) return;
    event.preventDefault();
    event.stopPropagation(); // it is not ratings
    read(`${box.value}\n${await log.slice(0, module.largestFile + 1).text()}`, true);
  });
}
