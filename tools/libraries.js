// Puts each C++ library's source under .cache/libraries. Whichever route a library comes by, its
// files must have the one pinned checksum.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { downloadDebianSource } from "./debian.js";
import { librariesFolder } from "./paths.js";
import { capture, ToolError } from "./process.js";
import { stage } from "./progress.js";
import { unlessCurrent } from "./stamp.js";

/**
 * @typedef {object} Library
 * @property {string} name the folder that `#include` lines use
 * @property {string} repository on GitHub
 * @property {string} tag
 * @property {string} folder where `files` are in the release
 * @property {RegExp} files
 * @property {string} sha256 see `checksum`
 * @property {string} [conda] the conda-forge package with the same files
 * @property {string} [debian] the Debian source package with the same files
 */

/** @type {Library[]} */
export const libraries = [
  // An upgrade must check what we take from imgui_internal.h, which has no stable interface: the
  // font loader in src/ui/browser_glyphs.cpp; the rasteriser density and fringe scale in
  // imgui_canvas.cpp; the input queue, ClearActiveID and ScrollToRect in ui.cpp and ui_access.cpp.
  // Also that the OpenGL back end still asks glGetIntegerv only for what src/platform/page/graphics.cpp
  // answers. Then look at Japanese text, and at a pixel ratio of 1.5.
  {
    name: "imgui",
    repository: "ocornut/imgui",
    tag: "v1.92.2b",
    folder: ".",
    files: /^(im\w+|backends\/imgui_impl_opengl3)\.(h|cpp)$/,
    sha256: "c6cfe8de4fa0f820d7f99120a54ec1d1dbb04af2ec99d80cc24f3374fd1b4310",
    debian: "imgui=1.92.2b+ds-1",
  },
  {
    name: "doctest",
    repository: "doctest/doctest",
    tag: "v2.5.2",
    folder: "doctest",
    files: /^doctest\.h$/,
    sha256: "81aefc38f40430f31f0391be21a85539f2fda41514ae5ed0b3da4d624cbbd9dd",
    conda: "doctest=2.5.2",
  },
  {
    name: "fmt",
    repository: "fmtlib/fmt",
    tag: "12.2.0",
    folder: "include/fmt",
    files: /^(base|format|format-inl|ranges)\.h$/,
    sha256: "87c504525a921999ae73f5c58dc03ebce203b7f077d3087ebebe053e4f902311",
    conda: "fmt=12.2.0",
  },
  {
    name: "fast_float",
    repository: "fastfloat/fast_float",
    tag: "v8.1.0",
    folder: "include/fast_float",
    files: /\.h$/,
    sha256: "565d8fe1e44aa1d5dc3610776c2011c6799bbfe93f7db73e2a68a39e5b53fba2",
    conda: "fast_float=8.1.0",
  },
  {
    name: "nlohmann",
    repository: "nlohmann/json",
    tag: "v3.12.0",
    folder: "include/nlohmann",
    files: /\.hpp$/,
    sha256: "c731cf6b648e44beec298a87c9510607d87f0144fea8741cb6e82677339c7bb8",
    conda: "nlohmann_json=3.12.0",
  },
  {
    name: "CLI",
    repository: "CLIUtils/CLI11",
    tag: "v2.7.2",
    folder: "include/CLI",
    files: /\.hpp$/,
    sha256: "ce8a2a18c537418817a705ed53ab2f18c778b2abf12a4d86133a39e183f43a60",
    conda: "cli11=2.7.2",
  },
];

/** @param {string} folder @param {string[]} files @returns {string} */
function checksum(folder, files) {
  const hash = createHash("sha256");
  for (const file of files)
    hash.update(`${file}\0`).update(fs.readFileSync(path.join(folder, file)));
  return hash.digest("hex");
}

/**
 * Copies the library's files out of `source` if they are the pinned ones.
 * @param {Library} library
 * @param {string} source
 * @param {string} target
 */
export function copyVerified(library, source, target) {
  const files = fs
    .readdirSync(source, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => library.files.test(file))
    .sort();
  const found = checksum(source, files);
  if (found !== library.sha256) {
    throw new ToolError(`${source} does not hold ${library.tag}: its checksum is ${found}`);
  }
  for (const file of files) fs.cpSync(path.join(source, file), path.join(target, file));
}

/** @param {Library} library @returns {string} */
const releaseAddress = ({ repository, tag }) =>
  `https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz`;

/** @param {Library} library @param {string} scratch @returns {Promise<string>} the archive */
async function downloadRelease(library, scratch) {
  const response = await fetch(releaseAddress(library));
  if (!response.ok) throw new ToolError(`HTTP status ${response.status}`);
  const archive = path.join(scratch, "release.tar.gz");
  fs.writeFileSync(archive, Buffer.from(await response.arrayBuffer()));
  return archive;
}

/** @param {Library} library @param {string} archive @returns {string} the folder with its files */
function unpack(library, archive) {
  const folder = fs.mkdtempSync(`${archive}-`);
  capture("tar", ["-xf", archive, "-C", folder, "--strip-components=1"]);
  return path.join(folder, library.folder);
}

/**
 * @param {Library} library
 * @param {string} target
 * @param {string} [condaHeaders]
 * @returns {Promise<void>}
 */
export async function installLibrary(library, target, condaHeaders) {
  const variable = `${library.name.toUpperCase()}_DIR`;
  const given = process.env[variable];
  if (given) return copyVerified(library, path.join(given, library.folder), target);
  if (condaHeaders && library.conda) {
    return copyVerified(library, path.join(condaHeaders, library.name), target);
  }

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "lslab-"));
  const { debian } = library;
  const routes = {
    ...(debian && { Debian: () => downloadDebianSource(debian, scratch) }),
    GitHub: () => downloadRelease(library, scratch),
  };
  const failures = [];
  try {
    for (const [route, download] of Object.entries(routes)) {
      try {
        const title = `Downloading ${library.repository} from ${route}`;
        const archive = await stage(title, "a few seconds, once", download);
        return copyVerified(library, unpack(library, archive), target);
      } catch (error) {
        failures.push(`  ${route}: ${error instanceof Error ? error.message : error}`);
      }
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
  throw new ToolError(
    `Could not get ${library.repository} ${library.tag}.\n${failures.join("\n")}\n` +
      `Unpack ${releaseAddress(library)} and set ${variable} to that folder.`,
  );
}

/** @param {string} [condaHeaders] @param {Library[]} [wanted] @returns {Promise<void>} */
export async function setUpLibraries(condaHeaders, wanted = libraries) {
  for (const library of wanted) {
    const target = path.join(librariesFolder, library.name);
    await unlessCurrent(target, library.sha256, () =>
      installLibrary(library, target, condaHeaders),
    );
  }
}
