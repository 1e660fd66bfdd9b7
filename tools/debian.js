import fs from "node:fs";
import path from "node:path";
import { capture, launch, ToolError } from "./process.js";

const suite = "forky";
const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";

/**
 * Downloads a source package from this machine's own Debian mirror. The package lists are private,
 * so it needs no root and leaves the system's apt state alone.
 * @param {string} versionedName such as `imgui=1.92.2b+ds-1`
 * @param {string} scratch
 * @returns {Promise<string>} the upstream archive
 */
export async function downloadDebianSource(versionedName, scratch) {
  const mirror = capture("apt-get", [
    "indextargets",
    "--no-release-info",
    "--format",
    "$(REPO_URI)",
  ])
    .split("\n")
    .find((address) => address.endsWith("/debian/"));
  if (!mirror) throw new ToolError("apt has no Debian mirror");

  fs.mkdirSync(path.join(scratch, "lists", "partial"), { recursive: true });
  fs.mkdirSync(path.join(scratch, "parts"));
  const sources = path.join(scratch, "sources.list");
  fs.writeFileSync(sources, `deb-src [signed-by=${keyring}] ${mirror} ${suite} main\n`);
  const privateState = [
    `Dir::Etc::sourcelist=${sources}`,
    `Dir::Etc::sourceparts=${scratch}/parts`,
    `Dir::State::lists=${scratch}/lists`,
    `Dir::Cache=${scratch}`,
  ].flatMap((option) => ["-o", option]);
  await launch("apt-get", [...privateState, "update"]);
  await launch("apt-get", [...privateState, "source", "--download-only", versionedName], {
    cwd: scratch,
  });

  const archive = fs.readdirSync(scratch).find((file) => file.includes(".orig.tar"));
  if (!archive) throw new ToolError(`${versionedName} has no upstream archive`);
  return path.join(scratch, archive);
}
