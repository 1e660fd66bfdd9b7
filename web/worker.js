// Computes one chunk of runs for each message, and answers with its records or an Error.
import createEngine from "./api/engine.js";

const engine = createEngine();

/** @param {MessageEvent<{link: string, chunk: import("./page.js").Chunk}>} event */
onmessage = async ({ data: { link, chunk } }) => {
  try {
    postMessage((await engine).simulate(link, chunk.agent, chunk.firstRun, chunk.runs));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
