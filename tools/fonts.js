import fs from "node:fs";
import path from "node:path";
import subsetFont from "subset-font";
import { root } from "./paths.js";

const fontPackage = path.join(root, "node_modules", "@expo-google-fonts", "noto-sans");
const fonts = {
  "regular.ttf": "400Regular/NotoSans_400Regular.ttf",
  "bold.ttf": "600SemiBold/NotoSans_600SemiBold.ttf",
};

export const fontLicence = path.join(fontPackage, "LICENSE_FONT");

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

/** @param {string} target a folder @returns {Promise<void>} */
export async function subsetFonts(target) {
  const characters = charactersInUse();
  for (const [name, source] of Object.entries(fonts)) {
    const font = fs.readFileSync(path.join(fontPackage, source));
    fs.writeFileSync(
      path.join(target, name),
      await subsetFont(font, characters, { targetFormat: "truetype" }),
    );
  }
}
