// Turns the lab's SVG into pixels.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

const pngScale = 3; // over 500 dots an inch at a column's width
const lastFrameMilliseconds = 1500;

/** @param {string} svg @param {number} scale @returns {Promise<OffscreenCanvasRenderingContext2D>} */
async function paint(svg, scale) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** @param {string} svg @returns {Promise<Blob>} */
export const toPng = async (svg) => (await paint(svg, pngScale)).canvas.convertToBlob();

/**
 * A GIF, because every slide program plays one.
 * @param {{frames: string[], secondsPerFrame: number}} film
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
export async function toGif({ frames, secondsPerFrame }, onProgress) {
  /** @param {string} svg @returns {Promise<ImageData>} */
  const pixelsOf = async (svg) => {
    const context = await paint(svg, 1);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  // One palette for all, so that nothing flickers. The last frame has every colour.
  const palette = quantize((await pixelsOf(frames[frames.length - 1])).data, 128);
  const gif = GIFEncoder();
  for (const [i, frame] of frames.entries()) {
    const { data, width, height } = await pixelsOf(frame);
    const delay = i + 1 < frames.length ? 1000 * secondsPerFrame : lastFrameMilliseconds;
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette: i === 0 ? palette : undefined,
      delay,
    });
    onProgress((i + 1) / frames.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
