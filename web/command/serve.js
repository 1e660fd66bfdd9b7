import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";

const usualPort = 8080;

/**
 * Serves a folder.
 * @param {string} folder
 * @param {number} [port] 0 for any that is free; without it, the usual one if that is free
 * @param {string} [host] the address to listen on; without it, only this machine can connect
 * @returns {Promise<{server: http.Server, address: string}>}
 */
export async function serve(folder, port, host) {
  if (port === undefined) return serve(folder, usualPort, host).catch(() => serve(folder, 0, host));
  const server = http
    .createServer(sirv(folder, { dev: true, etag: true }))
    .listen(port, host ?? "127.0.0.1");
  await once(server, "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const name = host?.includes(":") ? `[${host}]` : (host ?? "localhost");
  return { server, address: `http://${name}:${bound.port}/` };
}
