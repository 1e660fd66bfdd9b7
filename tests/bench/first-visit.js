// A phone's first visit on a crowded network, to a host that gzips what it can.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { filesIn, site } from "../../tools/paths.js";
import { median, printLine } from "./timing.js";

const network = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 1e5 };
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// Each frame starts by clearing, so the third's start is the end of the first in which something moved.
function noteTimes() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.drawnAt = [];
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.drawnAt.push(performance.now());
    clear.call(this, mask);
  };
}

async function timeVisit(chromium, address) {
  const page = await chromium.browser.newPage(phone);
  await page.addInitScript(noteTimes);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", network);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address);
  const usable = await page.evaluate(() => window.lslab.ready.then(() => performance.now()));
  const moving = await (await page.waitForFunction(() => window.drawnAt[2])).jsonValue();
  await page.close();
  return { moving, usable };
}

export async function benchFirstVisit(chromium) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lslab-"));
  fs.cpSync(site, folder, { recursive: true });
  for (const file of filesIn(folder, /\.(html|js|json|css|ttf)$/))
    fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file)));
  const server = http.createServer(sirv(folder, { gzip: true })).listen(0, "localhost");
  await once(server, "listening");
  const visits = [];
  for (let round = 0; round < 5; round++)
    visits.push(await timeVisit(chromium, `http://localhost:${server.address().port}/`));
  server.close();
  fs.rmSync(folder, { recursive: true });

  const seconds = (name) => `${(median(visits.map((visit) => visit[name])) / 1000).toFixed(2)} s`;
  console.log("A phone at 1.6 Mbit/s and 150 ms, with a quarter of the processor");
  printLine("  to a moving pendulum (target 3.5 s)", seconds("moving"));
  printLine("  to working controls", seconds("usable"));
}
