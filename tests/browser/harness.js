// Serves the built site, and opens it in Chromium.
import { chromium } from "playwright-core";
import which from "which";
import { site } from "../../tools/paths.js";
import { serve } from "../../web/command/serve.js";
import { Lab } from "./lab.js";

// The first has no window to build round each page, and opens one in half the time.
const browserNames = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
// Nothing but the site may be asked for.
const quietFlags = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"];

function findChromium() {
  const onPath = browserNames.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const found = process.env.CHROMIUM ?? onPath;
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to the path of it or of Chrome.");
  return found;
}

export async function startBrowser() {
  const { server, address } = await serve(site, 0);
  const browser = await chromium.launch({ executablePath: findChromium(), args: quietFlags });
  return {
    browser,
    address,
    /** Opens the lab in a fresh profile. `prepare` gets the page before it loads. */
    async open(suffix = "", { prepare, ...options } = {}) {
      const lab = new Lab(
        await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options }),
      );
      await prepare?.(lab.page);
      await lab.page.goto(new URL(suffix, address).href);
      await lab.page.evaluate(() => window.lslab.ready.catch(() => {}));
      return lab;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
