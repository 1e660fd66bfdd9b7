// Tests that hold for every lab take their cases from the labs' own folders, and so name none.
import fs from "node:fs";

/** The modules called `file`, one from each lab's folder that has one. */
export function fromEveryLab(file) {
  const modules = fs
    .readdirSync(import.meta.dirname)
    .map((lab) => new URL(`${lab}/${file}`, import.meta.url))
    .filter((url) => fs.existsSync(url));
  return Promise.all(modules.map((url) => import(url)));
}
