// The digests that every platform must give. If one changes, kEngineVersion must rise.
import fs from "node:fs";

export const readJson = (name) =>
  JSON.parse(fs.readFileSync(new URL(name, import.meta.url), "utf8"));

export const { engine, digests } = readJson("golden.json");
