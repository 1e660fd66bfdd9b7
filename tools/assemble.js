// Gathers the compiled modules, the web sources and the fonts into build/package, build/site and
// build/command.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.js";
import { fontLicences, subsetFonts } from "./fonts.js";
import { writeModuleLayers } from "./module-layers.js";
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

// Not modules, which a page from disk may not start as a worker, and a sandboxed frame not load.
const classic = {
  format: /** @type {const} */ ("iife"),
  define: { "import.meta.url": "location.href" },
};

/** All that the page loads. @param {string} target @returns {Promise<void>} */
async function gatherRelease(target) {
  /** @param {string} name @param {string} text */
  const write = (name, text) => fs.writeFileSync(path.join(target, name), text);
  fs.mkdirSync(path.join(target, "languages"), { recursive: true });
  fs.cpSync(path.join(web, "lessons"), path.join(target, "lessons"), { recursive: true });
  write("languages/ja.json", JSON.stringify(readCatalogue()));
  write("style.css", await bundle("style.css", { external: ["*.ttf", "*.woff2"] }));
  for (const script of ["main.js", "worker.js"]) write(script, await bundle(script, classic));
  await subsetFonts(target);
  await writeModuleLayers(target);
}

/** The site, but for what it offers besides the page. @returns {Promise<void>} */
export async function assemblePage() {
  startFolder(site, [path.join(web, "icon.svg"), path.join(root, "data", "causal-ratings.csv")]);
  fs.mkdirSync(path.join(site, "lessons")); // for a lecturer's own
  const unnamed = path.join(site, "release");
  await gatherRelease(unnamed);

  const page = fs.readFileSync(path.join(web, "index.html"), "utf8");
  const hash = createHash("sha256").update(page);
  for (const file of filesIn(site, /\.\w+$/)) hash.update(fs.readFileSync(file));
  const folder = `release-${hash.digest("hex").slice(0, 12)}`;
  fs.renameSync(unnamed, path.join(site, folder));

  const files = filesIn(site, /\.\w+$/).map((file) => path.relative(site, file));
  const banner = { js: `Object.assign(self, ${JSON.stringify({ folder, files })});` };
  fs.writeFileSync(
    path.join(site, "offline.js"),
    await bundle("offline.js", { ...classic, banner }),
  );
  fs.writeFileSync(path.join(site, "index.html"), page.replaceAll('"release/', `"${folder}/`));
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
