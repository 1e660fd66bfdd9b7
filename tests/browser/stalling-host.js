// Serves the site, but holds back the end of the module, as a slow network does.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import sirv from "sirv";
import { site } from "../../tools/paths.js";

/** Until the end of test `t`. With `sent` bytes of the module, it waits for `finish`. */
export async function stallingHost(t, sent) {
  const [files, asked] = [sirv(site), []];
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const server = http.createServer(async (request, response) => {
    const file = path.join(site, request.url.replace(/\/$/, "/index.html"));
    asked.push(file);
    if (!file.endsWith("page.xz")) return files(request, response);
    const bytes = fs.readFileSync(file);
    response.setHeader("Cache-Control", "no-store").write(bytes.subarray(0, sent));
    await finished;
    response.end(bytes.subarray(sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  const address = `http://localhost:${server.address().port}/`;
  return { address, asked, stop, finish };
}
