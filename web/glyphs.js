// Draws a character that the lab's own font lacks: in its Japanese font, or one of the system's.

const room = 256; // device pixels, for the largest glyph
const context = new OffscreenCanvas(room, room).getContext("2d", { willReadFrequently: true });

/**
 * @param {number} codepoint
 * @param {number} em in device pixels
 * @param {boolean} bold
 * @param {boolean} advanceOnly
 * @returns {{advance: number, width?: number, height?: number, x?: number, y?: number,
 *   pixels?: Uint8Array}} a box of coverage, in which the pen starts at `x` and `y`
 */
export function drawGlyph(codepoint, em, bold, advanceOnly) {
  if (!context) throw new Error("The browser gave no canvas to draw text on.");
  const text = String.fromCodePoint(codepoint);
  context.font = `${bold ? 600 : 400} ${em}px LabJa, sans-serif`;
  const metrics = context.measureText(text);
  const advance = Math.round(metrics.width); // between pixels, fine strokes would blur
  if (advanceOnly) return { advance };
  const [x, y, right, below] = [
    metrics.actualBoundingBoxLeft,
    metrics.actualBoundingBoxAscent,
    metrics.actualBoundingBoxRight,
    metrics.actualBoundingBoxDescent,
  ].map((reach) => Math.ceil(reach) + 1);
  const [width, height] = [x + right, y + below].map((side) => Math.max(1, Math.min(side, room)));
  context.clearRect(0, 0, room, room);
  context.fillText(text, x, y);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint8Array(width * height).map((_, i) => data[4 * i + 3]);
  return { advance, width, height, x, y, pixels };
}
