// Is first given the compiled module. It then carries out one order for each message, and answers
// with its bytes or an Error.
import { instantiate } from "./instantiate.js";

/** @type {ReturnType<typeof instantiate>} */
let engine;

/** @param {MessageEvent<WebAssembly.Module | import("./page.js").WorkOrder>} event */
onmessage = async ({ data }) => {
  if (!("job" in data)) {
    engine = instantiate(data);
    return;
  }
  try {
    postMessage((await engine).work(data));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
