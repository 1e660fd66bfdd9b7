import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";

const usualPort = 8080;

/**
 * Serves a folder to this machine only.
 * @param {string} folder
 * @param {number} [port] 0 for any that is free; without it, the usual one if that is free
 * @returns {Promise<{server: http.Server, address: string}>}
 */
export async function serve(folder, port) {
  if (port === undefined) return serve(folder, usualPort).catch(() => serve(folder, 0));
  const server = http.createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://localhost:${bound.port}/` };
}
