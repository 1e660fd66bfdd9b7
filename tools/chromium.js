// Finds or installs the browser that the tests of the page drive.
import path from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { root } from "./paths.js";
import { capture, launch, run, ToolError } from "./process.js";
import { stage } from "./progress.js";
import { isInstalled } from "./toolchain.js";

// The first has no window to build round each page, and opens one in half the time.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
// What they recommend besides is a desktop's printing and power services.
const debianPackages = ["--no-install-recommends", "chromium-headless-shell", "fonts-liberation"];

/** @param {string} program @returns {boolean} which it does not without its system libraries */
function starts(program) {
  try {
    capture(program, ["--version"]);
    return true;
  } catch {
    return false;
  }
}

/** @returns {string | undefined} */
export const installedChromium = () =>
  [...names, chromium.executablePath()]
    .flatMap((name) => which.sync(name, { nothrow: true }) ?? [])
    .find(starts);

/** @returns {Promise<void>} */
function installWithPlaywright() {
  const installer = path.join(root, "node_modules", "playwright-core", "cli.js");
  // It tries five times, and behind a silent firewall would wait half a minute for each.
  const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: "10000", ...process.env };
  return stage("Installing Chromium with Playwright", "200 MB to download, once", () =>
    launch(process.execPath, [installer, "install", "--no-shell", "chromium"], { env }),
  );
}

/** @returns {Promise<void>} */
async function installWithApt() {
  if (!isInstalled("apt-get")) throw new ToolError("this system has none");
  const isRoot = process.getuid?.() === 0;
  if (!isRoot) {
    console.log("Installing Chromium with apt needs sudo.");
    run("sudo", ["--validate"]);
  }
  /** @param {string[]} args */
  const apt = (args) => (isRoot ? launch("apt-get", args) : launch("sudo", ["apt-get", ...args]));
  await stage("Installing Chromium with apt", "about 30 s, once", async () => {
    await apt(["update", "-qq"]);
    await apt(["install", "--yes", "-qq", ...debianPackages]);
  });
}

/** @returns {Promise<string>} */
async function installChromium() {
  const routes = { Playwright: installWithPlaywright, apt: installWithApt };
  const failures = [];
  for (const [route, install] of Object.entries(routes)) {
    try {
      await install();
      const found = installedChromium();
      if (found) return found;
      failures.push(`  ${route}: its Chromium does not start`);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const lines = error.message.split("\n");
      failures.push(`  ${route}: ${lines.find((line) => /\bE(rror)?: /.test(line)) ?? lines[0]}`);
    }
  }
  throw new ToolError(
    `The tests need Chromium, and could not install it.\n${failures.join("\n")}\n` +
      "Install Chromium or Chrome, and put it on the PATH or its path in CHROMIUM.",
  );
}

/** Leaves the browser's path in CHROMIUM, for the tests. @returns {Promise<void>} */
export async function setUpChromium() {
  const given = process.env.CHROMIUM;
  if (given && !starts(given)) throw new ToolError(`CHROMIUM is ${given}, which does not start.`);
  process.env.CHROMIUM = given
    ? which.sync(given)
    : (installedChromium() ?? (await installChromium()));
}
