#!/usr/bin/env node
// The npm package's `lslab`: `serve`, and the native command's others as WebAssembly.
import path from "node:path";
import { parseArgs } from "node:util";
import createCommand from "./lslab.js";
import { serve } from "./serve.js";

const serveUsage =
  "lslab serve [--port N] [--host ADDRESS] serves the lab, to this machine alone unless --host names another of its addresses.";

/** @param {string[]} args @returns {Promise<void>} */
async function serveSite(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(serveUsage);
  const port = values.port ?? process.env.PORT;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
    throw new Error(`The port cannot be ${JSON.stringify(port)}: it must be from 0 to 65535`);
  if (values.host === "") throw new Error("The host cannot be empty");
  const site = path.join(import.meta.dirname, "..", "site");
  const { address } = await serve(site, port === undefined ? undefined : Number(port), values.host);
  console.log(`LS Lab is at ${address}  (Ctrl-C stops it)`);
}

const args = process.argv.slice(2);
if (args[0] === "serve") {
  await serveSite(args.slice(1)).catch((/** @type {NodeJS.ErrnoException} */ error) => {
    const cause =
      error.code === "EADDRINUSE" ? "That port is in use: choose another" : error.message;
    console.error(`lslab: ${cause}. ${serveUsage}`);
    process.exitCode = 2;
  });
} else {
  await createCommand({ arguments: args });
}
