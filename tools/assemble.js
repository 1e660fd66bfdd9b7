// Gathers the compiled modules, the web sources and the fonts into build/site and build/package.
import fs from "node:fs";
import path from "node:path";
import subsetFont from "subset-font";
import { apiPackage, root, site, wasmBuild } from "./paths.js";

const web = path.join(root, "web");
const fontPackage = path.join(root, "node_modules", "@expo-google-fonts", "noto-sans");
const fonts = {
  "regular.ttf": "400Regular/NotoSans_400Regular.ttf",
  "bold.ttf": "600SemiBold/NotoSans_600SemiBold.ttf",
};

const ratings = "causal-ratings.csv";

/** @returns {string} every character in the sources */
function charactersInUse() {
  const text = ["src", "web"]
    .flatMap((folder) =>
      fs.readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "utf8"))
    .join("");
  return [...new Set(text)].join("");
}

/** @param {string} source @param {string} target @param {string} module */
function gather(source, target, module) {
  fs.rmSync(target, { recursive: true, force: true });
  fs.cpSync(source, target, { recursive: true });
  for (const file of [`${module}.js`, `${module}.wasm`]) {
    fs.copyFileSync(path.join(wasmBuild, file), path.join(target, file));
  }
  const notices = [
    path.join(root, "LICENSE"),
    path.join(root, "docs", "third-party.md"),
    path.join(fontPackage, "LICENSE_FONT"),
  ];
  fs.writeFileSync(
    path.join(target, "licences.txt"),
    "\ufeff" + notices.map((file) => fs.readFileSync(file, "utf8")).join("\n\n"),
  );
}

/** @returns {Promise<void>} */
export async function assemble() {
  gather(path.join(web, "api"), apiPackage, "engine");
  gather(web, site, "page");
  fs.cpSync(apiPackage, path.join(site, "api"), { recursive: true });
  fs.copyFileSync(path.join(root, "data", ratings), path.join(site, ratings));
  const characters = charactersInUse();
  for (const [name, source] of Object.entries(fonts)) {
    const font = fs.readFileSync(path.join(fontPackage, source));
    fs.writeFileSync(
      path.join(site, name),
      await subsetFont(font, characters, { targetFormat: "truetype" }),
    );
  }
}
