// The whole of build/site as one page that works from disk.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { releaseFolder, web } from "./paths.js";

/** @type {Record<string, string>} */
const mediaTypes = {
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".woff2": "font/woff2",
  ".txt": "text/plain",
  ".csv": "text/csv",
};
/** @returns {string[]} */
const loadedByScript = () => [
  "page.xz",
  "worker.js",
  "regular.ttf",
  "bold.ttf",
  ...["languages", "lessons"].flatMap((folder) =>
    fs.readdirSync(path.join(releaseFolder(), folder)).map((name) => `${folder}/${name}`),
  ),
];

/** @param {string} name from the release's folder @returns {Buffer} */
const read = (name) => fs.readFileSync(path.join(releaseFolder(), name));

/** @param {string} name @returns {string} */
const dataAddress = (name) =>
  `data:${mediaTypes[path.extname(name)]};base64,${read(name).toString("base64")}`;

/** @param {string} name @returns {string} as web/assets-inline.js reads it */
const packed = (name) =>
  `<script type="text/plain" id="${name}">data:;base64,${gzipSync(read(name), { level: 9 }).toString("base64")}</script>`;

/** @param {string} text @returns {string} as a Content-Security-Policy names it */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @returns {Promise<string>} */
export async function singleFile() {
  // esbuild escapes any "</script" in it.
  const script = await bundle("main.js", {}, { "assets.js": path.join(web, "assets-inline.js") });
  const style = String(read("style.css")).replace(
    /url\("?(.+?)"?\)/g,
    (_, name) => `url("${dataAddress(name)}")`,
  );
  /** @type {Record<string, string>} What stands for the site itself in the policy. */
  const sources = {
    script: hashOf(script),
    style: hashOf(style),
    worker: "blob:",
    connect: "data:",
    font: "data:",
    img: "",
  };
  return (
    fs
      .readFileSync(path.join(web, "index.html"), "utf8")
      .replace(/(\w+)-src 'self'/g, (_, kind) => `${kind}-src ${sources[kind]}`)
      .replace(
        /(href|src)="(icon\.svg)"/g,
        (_, key, name) => `${key}="${dataAddress(`../${name}`)}"`,
      )
      .replace(/<link rel="preload".*?>/, "")
      // A browser saves a data address, but does not go to one.
      .replace(
        /href="([\w-]+\.(?:txt|csv))"(?: download)?/g,
        (_, name) => `href="${dataAddress(`../${name}`)}" download="${name}"`,
      )
      .replace(
        '<link rel="stylesheet" href="release/style.css" />',
        () => `<style>${style}</style>`,
      )
      .replace(
        '<script defer src="release/main.js"></script>',
        () => `${loadedByScript().map(packed).join("")}<script type="module">${script}</script>`,
      )
  );
}
