// Starts the lab, or says why it cannot start, and offers `window.lslab` to scripts.
import { notice } from "./elements.js";
import { startLab } from "./lab.js";
import { checkSupport } from "./support.js";

/** @type {Awaited<ReturnType<typeof startLab>> | undefined} */
let running;

async function start() {
  checkSupport();
  try {
    running = await startLab();
  } catch (cause) {
    throw new Error(`LS Lab could not start. Check the connection and reload. (${cause})`, {
      cause,
    });
  }
  notice.hidden = true;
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
