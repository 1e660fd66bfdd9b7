import createModule from "./page.js";

/**
 * The page compiles its module once, and it and each worker make an instance.
 * @param {WebAssembly.Module} compiled
 * @param {object} [imports] what the C++ side calls
 * @returns {Promise<import("./page.js").MainModule>}
 */
export function instantiate(compiled, imports) {
  return new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} needs @param {(instance: WebAssembly.Instance) => void} receive */
    const instantiateWasm = (needs, receive) =>
      WebAssembly.instantiate(compiled, needs).then(receive, reject);
    createModule({ ...imports, instantiateWasm }).then(resolve, reject);
  });
}
