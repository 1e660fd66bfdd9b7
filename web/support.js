import { tr } from "./language.js";

// A module of one function that returns a vector: (func (result v128) (i8x16.splat (i32.const 0))).
const needsSimd = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Throws an error that says what this browser lacks, if anything. */
export function checkSupport() {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(Uint8Array.from(needsSimd))) {
    throw new Error(
      tr(
        "LS Lab needs WebAssembly SIMD, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari has it.",
      ),
    );
  }
  if (!("popover" in HTMLElement.prototype))
    throw new Error(
      tr("This browser is too old for LS Lab, which needs Chrome 114, Firefox 125 or Safari 17."),
    );
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) {
    throw new Error(
      tr(
        "LS Lab draws with WebGL2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.",
      ),
    );
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
}
