// Joins the C++ page to the browser.
import { Address } from "./address.js";
import { orThrow } from "./api/errors.js";
import { loadAsset, workerAddress } from "./assets.js";
import { showBanner } from "./banner.js";
import { find, onClick, write } from "./elements.js";
import { listenForFiles } from "./files.js";
import { Frames } from "./frames.js";
import { drawGlyph } from "./glyphs.js";
import { listenForInput } from "./input.js";
import { instantiate } from "./instantiate.js";
import { keepThroughReloads } from "./keeping.js";
import { listenForLongWork } from "./long-work.js";
import { showMessage } from "./message.js";
import { OwnData } from "./own-data.js";
import { listenForSharing } from "./share.js";
import { labName, showTabs } from "./tabs.js";
import { Pool } from "./pool.js";
import { closeEntry, editText, listenForText } from "./text-entry.js";
import { prefersStill, scale } from "./display.js";
import { downloadModule } from "./download.js";
import { showPreview } from "./preview.js";
import { copy } from "./clipboard.js";
import { listenForGestures } from "./gestures.js";
import { tr } from "./language.js";
import { Mirror } from "./mirror.js";
import { Reading } from "./reading.js";
import { showTables } from "./tables.js";
import { Editor } from "./formulas/editor.js";
import { listenForChallenge } from "./teaching/challenge.js";
import { Ranking } from "./teaching/ranking.js";
import { listenForClass } from "./teaching/class.js";
import { Lessons } from "./teaching/lessons.js";
import { listenForUndo } from "./undo.js";

/** @typedef {import("./api/types.js").Result} Result */

const progress = find("#progress", HTMLElement);
const mostWorkers = 16;
const usualWorkers = Math.min(navigator.hardwareConcurrency, 8); // each costs memory

/** @returns {number} */
function workerCount() {
  const asked = new URLSearchParams(location.search).get("workers");
  const count = Number(asked);
  if (Number.isInteger(count) && count >= 1 && count <= mostWorkers) return count;
  if (asked !== null) {
    // After the address has been read, which clears old messages.
    queueMicrotask(() =>
      showMessage(
        tr(
          "workers cannot be {}: it must be a whole number from 1 to {}.",
          `"${asked.slice(0, 48)}"`,
          mostWorkers,
        ),
      ),
    );
  }
  return usualWorkers;
}

/** @param {string} name @returns {Promise<ArrayBuffer>} */
const bytesOf = async (name) => (await loadAsset(name)).arrayBuffer();

export async function startLab() {
  const fonts = Promise.all([bytesOf("regular.ttf"), bytesOf("bold.ttf")]);
  const [compiled, [regular, bold], script] = await Promise.all([
    downloadModule((code, over) => showPreview(code, fonts, usualWorkers, over)),
    fonts,
    workerAddress(),
  ]);
  const module = await instantiate(compiled, { drawGlyph });
  function startWorker() {
    const worker = new Worker(script);
    worker.postMessage(compiled);
    return worker;
  }
  /** @param {string} text */
  async function copyFromCanvas(text) {
    if (await copy(text)) page.copied(text);
    frames.request();
  }
  const workers = workerCount();
  const page = new module.Page(
    {
      showError: showMessage,
      editText,
      askForData: (/** @type {boolean} */ aboutColumns) => ownData.ask(aboutColumns),
      copy: copyFromCanvas,
    },
    regular,
    bold,
    workers,
  );

  /** @type {{job: number, resolve: (result: Result) => void, reject: (error: Error) => void}[]} */
  let callers = [];

  // After anything that may have changed the experiment or its results.
  function follow() {
    pool.feed();
    reading.follow();
    // A drag is one step in the history, not one for each value on the way. So is a burst of
    // typing, and a lesson's step.
    const midway = pointer.held || editor.busy || reading.awaitsLesson;
    if (!midway && !document.querySelector("#share[open]")) {
      noteStep();
      address.record();
    }
    showBanner(page.app(), labName());
    followSharing();
    followLongWork();
    followChallenge();
    ranking.follow();
    write(progress, page.done() && page.hasRuns() ? tr("The runs have finished.") : "");
    callers = callers.filter(({ job, resolve, reject }) => {
      if (job !== page.job())
        reject(new Error("The experiment was changed or stopped before it finished."));
      else if (page.done()) resolve(JSON.parse(page.result()));
      else return true;
      return false;
    });
  }

  // A hidden tab draws no frames, and must go on all the same.
  function changed() {
    editor.follow();
    follow();
    frames.request(1);
  }

  let drawnJob = 0; // the last whose finished curves have been asked for
  function resultsCame() {
    follow();
    const justFinished = page.done() && drawnJob !== page.job();
    if (justFinished) drawnJob = page.job();
    if (justFinished) editor.follow();
    if (pool.busy && !justFinished) frames.requestSoon();
    else frames.request(1);
  }

  // A new page takes a few frames to settle.
  function replaced() {
    editor.follow();
    follow();
    frames.request();
  }

  function reworded() {
    address.record(true);
    showTabs(page);
    replaced();
  }

  const reading = new Reading(module, page, reworded);
  if (prefersStill.matches) page.holdStill();
  const frames = new Frames(module, page, (outlined) => {
    if (outlined) mirror.update();
    if (outlined) editor.follow();
    else editor.followSoon();
    follow();
  });
  const mirror = new Mirror(page, frames, (chart) => showTables(page, frames, chart));
  const lessons = new Lessons(module, page.app(), reading, frames, mirror);
  listenForGestures(module, page, frames);
  const editor = new Editor(module, page.app(), replaced);
  const followChallenge = listenForChallenge(module, page, replaced);
  const ranking = new Ranking(module, page.app(), changed);
  listenForClass(module, ranking, (codes) => ownData.open(new Blob([codes])));
  onClick("#tables-open", () => showTables(page, frames));
  const pointer = listenForInput(module, page, frames);
  const noteStep = listenForUndo(module, page.app(), replaced);
  const followLongWork = listenForLongWork(module, page, replaced);
  const address = new Address(module, page, keepThroughReloads(module, page), () => {
    reading.follow(address.bare, true);
    replaced();
  });
  const followSharing = listenForSharing(module, page, changed);
  const pool = new Pool(page, workers, startWorker, resultsCame, (cause) =>
    showMessage(
      tr(
        "A worker failed: {}. The finished runs are kept; press Resume to go on.",
        tr(cause).replace(/[.。]$/, ""),
      ),
    ),
  );
  listenForText(page, frames, mirror, changed);
  const ownData = new OwnData(module, page, replaced, (file) => lessons.openFile(file));
  listenForFiles(page, (file) => ownData.open(file));
  if (address.bare && !reading.keys.lesson && !page.app().banner().embed) lessons.offerToNewcomer();
  await reading.follow(address.bare);
  frames.draw();
  frames.request();

  return {
    link: () => page.link(),
    /** @param {string} text @returns {Promise<Result>} */
    run: (text) =>
      new Promise((resolve, reject) => {
        closeEntry();
        orThrow(page.openOne(text));
        page.run();
        callers.push({ job: page.job(), resolve, reject });
        replaced();
      }),
    probe: () => ({
      ...page.probe(),
      scale: scale(),
      settled: frames.settled,
      busy: pool.busy,
      frames: frames.count,
      milliseconds: frames.milliseconds,
    }),
  };
}
