import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const scratch = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), "lslab-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** An empty folder outside the checkout, which goes when the process ends. */
export const scratchFolder = () => fs.mkdtempSync(path.join(scratch, "case-"));
