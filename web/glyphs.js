// Draws a character that the lab's own font lacks, in one of the system's.

/**
 * @param {number} codepoint
 * @param {number} em in device pixels
 * @returns {{advance: number, side: number, x: number, y: number, pixels: Uint8Array}} a square of
 *   coverage, in which the pen starts at `x` and `y`
 */
export function drawGlyph(codepoint, em) {
  const [side, x, y] = [1.7, 0.3, 1.25].map((part) => Math.ceil(part * em));
  const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas to draw text on.");
  const text = String.fromCodePoint(codepoint);
  context.font = `${em}px sans-serif`;
  context.fillText(text, x, y);
  const { data } = context.getImageData(0, 0, side, side);
  const pixels = Uint8Array.from({ length: side * side }, (_, i) => data[4 * i + 3]);
  return { advance: context.measureText(text).width, side, x, y, pixels };
}
