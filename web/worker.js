// Carries out one order for each message, and answers with its bytes or an Error.
import createEngine from "./api/engine.js";

const engine = createEngine();

/** @param {MessageEvent<import("./page.js").WorkOrder>} event */
onmessage = async ({ data }) => {
  try {
    postMessage((await engine).work(data));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
