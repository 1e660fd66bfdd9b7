// Gathers the compiled modules, the web sources and the fonts into build/package, build/site and
// build/command.
import fs from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.js";
import { fontLicences, subsetFonts } from "./fonts.js";
import { apiPackage, filesIn, nodeCommand, root, site, wasmBuild, web } from "./paths.js";
import { readCatalogue } from "./phrases.js";
import { singleFile } from "./single-file.js";

/** @param {string} target @param {string[]} files */
function startFolder(target, files) {
  fs.rmSync(target, { recursive: true, force: true });
  fs.mkdirSync(target, { recursive: true });
  for (const file of files) fs.copyFileSync(file, path.join(target, path.basename(file)));
  const notices = [
    path.join(root, "LICENSE"),
    path.join(root, "docs", "third-party.md"),
    ...fontLicences,
  ];
  fs.writeFileSync(
    path.join(target, "licences.txt"),
    "\ufeff" + notices.map((file) => fs.readFileSync(file, "utf8")).join("\n\n"),
  );
}

/** @param {string} folder @param {string[]} names @returns {string[]} */
const within = (folder, names) => names.map((name) => path.join(folder, name));

/** All that a visit to the site loads. @returns {Promise<void>} */
export async function assemblePage() {
  startFolder(site, [
    ...within(web, ["index.html", "icon.svg"]),
    path.join(wasmBuild, "page.wasm"),
    path.join(root, "data", "causal-ratings.csv"),
  ]);
  fs.cpSync(path.join(web, "lessons"), path.join(site, "lessons"), { recursive: true });
  fs.mkdirSync(path.join(site, "languages"));
  fs.writeFileSync(path.join(site, "languages", "ja.json"), JSON.stringify(readCatalogue()));
  fs.writeFileSync(
    path.join(site, "style.css"),
    await bundle("style.css", { external: ["*.ttf", "*.woff2"] }),
  );
  // Not modules, which a page from disk may not start as a worker, and a sandboxed frame not load.
  const classic = {
    format: /** @type {const} */ ("iife"),
    define: { "import.meta.url": "location.href" },
  };
  for (const script of ["main.js", "worker.js"])
    fs.writeFileSync(path.join(site, script), await bundle(script, classic));
  await subsetFonts(site);
}

/** The page, the npm package and the files that the site offers besides. @returns {Promise<void>} */
export async function assemble() {
  const api = path.join(web, "api");
  startFolder(apiPackage, [
    ...within(api, fs.readdirSync(api)),
    ...within(wasmBuild, ["engine.js", "engine.wasm"]),
  ]);
  for (const types of filesIn("src/labs", /\.d\.ts$/))
    fs.appendFileSync(path.join(apiPackage, "types.d.ts"), `\n${fs.readFileSync(types, "utf8")}`);

  startFolder(nodeCommand, within(wasmBuild, ["lslab.wasm"]));
  fs.writeFileSync(
    path.join(nodeCommand, "main.js"),
    await bundle("command/main.js", { platform: "node" }),
    { mode: 0o755 },
  );

  await assemblePage();
  fs.cpSync(apiPackage, path.join(site, "api"), { recursive: true });
  fs.writeFileSync(path.join(site, "lslab.html"), await singleFile());
}
