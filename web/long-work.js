// Run, Cancel or Resume at the foot of the window, while the canvas's own button is out of sight.
import { isInSight } from "./display.js";
import { find, setShown, write } from "./elements.js";
import { tr } from "./language.js";

const bar = find("#long-work", HTMLElement);
const words = find("#long-work p", HTMLElement);
const button = find("#long-work button", HTMLButtonElement);

/**
 * @param {import("./page.js").MainModule} module
 * @param {import("./page.js").Page} page
 * @param {() => void} onChange
 * @returns {() => void} to call when the work or the picture may have changed
 */
export function listenForLongWork(module, page, onChange) {
  function follow() {
    /** @type {{action: "start" | "cancel" | "resume", text: string, awaited: boolean} | null} */
    const work = module.longWork(page.app());
    const area = work && page.areaOf(work.action);
    setShown(bar, area ? !isInSight(area) : Boolean(work?.awaited));
    if (!work) return;
    button.value = work.action;
    write(button, { start: tr("Run"), cancel: tr("Cancel"), resume: tr("Resume") }[work.action]);
    write(words, work.text);
  }
  button.addEventListener("click", () => {
    module.act(page.app(), button.value);
    onChange();
  });
  find("#work", HTMLElement).addEventListener("scroll", follow);
  return follow;
}
