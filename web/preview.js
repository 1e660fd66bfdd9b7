// Plays the linked experiment's stage while the rest of the module is on its way. It has only the
// functions that ran in tools/rehearsal.js, and any other traps. So it takes no input, writes no
// address and stores nothing, and the lab then starts afresh.
import { orThrow } from "./api/errors.js";
import { showBanner } from "./banner.js";
import { adapt, fitCanvas, prefersDark, prefersStill } from "./display.js";
import { drawGlyph } from "./glyphs.js";
import { instantiate } from "./instantiate.js";
import { phrases } from "./language.js";
import { labName, showTabs } from "./tabs.js";

const { classList } = document.body;

/**
 * @param {BufferSource} code
 * @param {Promise<ArrayBuffer[]>} fonts
 * @param {number} workers for its estimates of time
 * @param {AbortSignal} over
 */
async function play(code, fonts, workers, over) {
  if (over.aborted) return;
  const module = await instantiate(await WebAssembly.compile(code), { drawGlyph });
  const [regular, bold] = await fonts;
  if (over.aborted) return;
  const page = new module.Page({}, regular, bold, workers);
  page.translate(phrases());
  if (prefersStill.matches) page.holdStill();
  for (let link; !over.aborted; await new Promise(requestAnimationFrame)) {
    if (link !== location.hash) {
      link = location.hash;
      orThrow(page.open(link));
      if (module.reading(page.app()).lesson) throw new Error("Its step has yet to set the lab up.");
      showTabs(page);
      showBanner(page.app(), labName());
    }
    adapt(page);
    const size = fitCanvas();
    if (size) page.frame(...size, prefersDark.matches, false);
    classList.add("preview");
  }
}

let playing = Promise.resolve();

/**
 * Where one cannot go on, the notice covers the canvas until the next, which has more code.
 * @param {Parameters<typeof play>} how
 */
export function showPreview(...how) {
  playing = playing.then(() => play(...how)).catch(endPreview);
}

export const endPreview = () => classList.remove("preview");
