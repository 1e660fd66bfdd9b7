import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";
import { site } from "./paths.js";

/**
 * Serves build/site to this machine only.
 * @param {number} port 0 for any that is free
 * @returns {Promise<{server: http.Server, address: string}>}
 */
export async function serve(port) {
  const server = http.createServer(sirv(site, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://localhost:${bound.port}/` };
}
