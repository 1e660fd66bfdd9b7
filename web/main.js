// Starts the lab, or says why it cannot start, and offers `window.lslab` to scripts.
import { keepForOffline } from "./assets.js";
import { notice } from "./elements.js";
import { startLab } from "./lab.js";
import { endPreview } from "./preview.js";
import { checkSupport } from "./support.js";
import { chosenLanguage, tr, useLanguage } from "./language.js";

/** @type {Awaited<ReturnType<typeof startLab>> | undefined} */
let running;

/** @param {unknown} cause @returns {string} */
function whyNotStarted(cause) {
  if (window.origin !== "null" || window.top === window)
    return tr("LS Lab could not start. Check the connection and reload. ({})", cause);
  return tr(
    "The page round this frame keeps LS Lab from its own files. Its author must add allow-same-origin to the frame's sandbox.",
  );
}

async function start() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
  // If this fails, the lab tries again once it has started, and says so.
  await useLanguage(chosenLanguage(linked)).catch(() => {});
  checkSupport();
  try {
    running = await startLab();
  } catch (cause) {
    throw new Error(whyNotStarted(cause), { cause });
  } finally {
    endPreview();
  }
  notice.hidden = true;
  keepForOffline();
  return running;
}

const started = start();
const ready = started.then(() => undefined);
ready.catch((/** @type {Error} */ error) => (notice.textContent = error.message));

Object.assign(window, {
  lslab: {
    ready,
    link: () => running?.link() ?? location.hash,
    run: async (/** @type {string} */ text = location.hash) => (await started).run(text),
    // For our own tests; it may change in any release.
    probe: () => running?.probe(),
  },
});
