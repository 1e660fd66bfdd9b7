// Cuts the fonts down to the characters in use. The browser draws any that neither font has.
import fs from "node:fs";
import path from "node:path";
import { Blob, Face } from "harfbuzzjs";
import subsetFont from "subset-font";
import { filesIn, root } from "./paths.js";

const packages = path.join(root, "node_modules", "@expo-google-fonts");
const weights = { regular: "400Regular", bold: "600SemiBold" };

// The canvas uses neither hints nor any layout feature but kerning.
const plain = { noHinting: true, keepFeatures: ["kern"] };

// The switch to Japanese must be legible before that language's fonts have been fetched.
const nameOfJapanese = "日本語";

export const fontLicences = ["noto-sans", "noto-sans-jp"].map((name) =>
  path.join(packages, name, "LICENSE_FONT"),
);

/** @param {string} name @param {string} family @param {string} weight @returns {Buffer} */
const readFont = (name, family, weight) =>
  fs.readFileSync(path.join(packages, name, weight, `${family}_${weight}.ttf`));

/** @param {string} text @param {Buffer} font @returns {string} */
export function missingFrom(text, font) {
  const has = new Set(new Face(new Blob(font)).collectUnicodes());
  return [...new Set(text)].filter((c) => c >= " " && !has.has(c.codePointAt(0) ?? 0)).join("");
}

/** @returns {string} */
function textInUse() {
  const files = [...filesIn("src", /\.(cpp|h)$/), ...filesIn("web", /\.(html|js|po)$/)];
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
  return ascii + files.map((file) => fs.readFileSync(file, "utf8")).join("");
}

/** @param {string} target the site's folder @returns {Promise<void>} */
export async function subsetFonts(target) {
  const text = [...new Set(textInUse())].join("");
  for (const [name, weight] of Object.entries(weights)) {
    const latin = readFont("noto-sans", "NotoSans", weight);
    const japanese = readFont("noto-sans-jp", "NotoSansJP", weight);
    const beyondLatin = missingFrom(text, latin);

    fs.writeFileSync(
      path.join(target, `${name}.ttf`),
      await subsetFont(latin, text, { ...plain, targetFormat: "truetype" }),
    );
    fs.writeFileSync(
      path.join(target, "languages", `ja-${name}.woff2`),
      await subsetFont(japanese, beyondLatin, { ...plain, targetFormat: "woff2" }),
    );
  }
  const japanese = readFont("noto-sans-jp", "NotoSansJP", weights.regular);
  fs.writeFileSync(
    path.join(target, "ja-name.woff2"),
    await subsetFont(japanese, nameOfJapanese, { ...plain, targetFormat: "woff2" }),
  );
}
