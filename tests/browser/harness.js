// Serves the built site, and opens it in Chromium.
import { chromium } from "playwright-core";
import { installedChromium } from "../../tools/chromium.js";
import { site } from "../../tools/paths.js";
import { serve } from "../../web/command/serve.js";
import { Lab } from "./lab.js";

// Nothing but the site may be asked for.
const quietFlags = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"];

export async function startBrowser() {
  const { server, address } = await serve(site, 0);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? installedChromium(),
    args: quietFlags,
  });
  return {
    browser,
    address,
    /** Opens the lab in a fresh profile. `prepare` gets the page before it loads. It `waits` for the start. */
    async open(suffix = "", { prepare, waits = true, ...options } = {}) {
      const lab = new Lab(
        await browser.newPage({
          viewport: { width: 1440, height: 900 },
          serviceWorkers: "block",
          ...options,
        }),
      );
      await prepare?.(lab.page);
      await lab.page.goto(new URL(suffix, address).href);
      if (waits) await lab.page.evaluate(() => window.lslab.ready.catch(() => {}));
      return lab;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
