import fs from "node:fs";
import path from "node:path";

/**
 * Fills `folder` unless it was already filled from the same recipe. The stamp is written last, so
 * an interrupted step is done again.
 * @param {string} folder
 * @param {string} recipe
 * @param {() => void | Promise<void>} fill
 * @returns {Promise<void>}
 */
export async function unlessCurrent(folder, recipe, fill) {
  const stamp = path.join(folder, ".lslab-stamp");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === recipe) return;
  fs.rmSync(folder, { recursive: true, force: true });
  await fill();
  fs.writeFileSync(stamp, recipe);
}
