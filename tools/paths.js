import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

// Not import.meta.dirname, so that an old Node gets as far as being told so.
export const root = path.resolve(fileURLToPath(import.meta.url), "..", "..");

export const web = path.join(root, "web");

/** Everything that set-up downloads or compiles once. Safe to delete. */
export const cache = path.join(root, ".cache");
export const librariesFolder = path.join(cache, "libraries");

export const build = path.join(root, "build");
export const nativeBuild = path.join(build, "native");
export const wasmBuild = path.join(build, "wasm");
export const site = path.join(build, "site");
export const apiPackage = path.join(build, "package");
export const nodeCommand = path.join(build, "command");
export const commandLine = path.join(nativeBuild, "lslab");

/** @returns {string} the folder of the built site that has all that its page loads */
export const releaseFolder = () => filesIn(site, /^release-\w+$/)[0];

/** @param {string} folder from the root @param {RegExp} wanted @returns {string[]} at any depth */
export const filesIn = (folder, wanted) =>
  fs
    .readdirSync(path.resolve(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => wanted.test(file))
    .map((file) => path.resolve(root, folder, file))
    .sort();
