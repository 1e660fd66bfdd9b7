// The memory of a browser's tab, on Linux.
import fs from "node:fs";

/**
 * Megabytes of the largest renderer: `own` is what it has allocated, and `resident` adds the
 * browser's code, which all tabs share.
 */
export async function tabMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const tabs = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => {
      const status = fs.readFileSync(`/proc/${id}/status`, "utf8");
      const megabytes = (field) => (status.match(`${field}:\\s*(\\d+)`)[1] * 1024) / 1e6;
      return { own: megabytes("RssAnon") + megabytes("RssShmem"), resident: megabytes("VmRSS") };
    });
  return tabs.reduce((a, b) => (a.own > b.own ? a : b));
}
