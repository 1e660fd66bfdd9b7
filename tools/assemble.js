// Gathers the compiled modules, the web sources and the fonts into build/package, build/site and
// build/command.
import fs from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.js";
import { fontLicences, subsetFonts } from "./fonts.js";
import { apiPackage, nodeCommand, root, site, wasmBuild, web } from "./paths.js";
import { checkTranslations } from "./phrases.js";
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

/** @returns {Promise<void>} */
export async function assemble() {
  checkTranslations();
  const api = path.join(web, "api");
  startFolder(apiPackage, [
    ...within(api, fs.readdirSync(api)),
    ...within(wasmBuild, ["engine.js", "engine.wasm"]),
  ]);

  startFolder(nodeCommand, within(wasmBuild, ["lslab.wasm"]));
  fs.writeFileSync(
    path.join(nodeCommand, "main.js"),
    await bundle("command/main.js", { platform: "node" }),
    { mode: 0o755 },
  );

  startFolder(site, [
    ...within(web, ["index.html", "icon.svg"]),
    path.join(wasmBuild, "page.wasm"),
    path.join(root, "data", "causal-ratings.csv"),
  ]);
  for (const folder of ["languages", "lessons"])
    fs.cpSync(path.join(web, folder), path.join(site, folder), { recursive: true });
  fs.writeFileSync(
    path.join(site, "style.css"),
    await bundle("style.css", { external: ["*.ttf"] }),
  );
  fs.cpSync(apiPackage, path.join(site, "api"), { recursive: true });
  fs.writeFileSync(path.join(site, "main.js"), await bundle("main.js"));
  // Not a module, which a page that is opened from disk may not start as a worker.
  fs.writeFileSync(
    path.join(site, "worker.js"),
    await bundle("worker.js", { format: "iife", define: { "import.meta.url": "location.href" } }),
  );
  await subsetFonts(site);
  fs.writeFileSync(path.join(site, "lslab.html"), await singleFile());
}
