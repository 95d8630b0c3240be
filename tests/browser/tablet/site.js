// A plain web server for the site that is beside PAGE_FILE.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";

import { PAGE_FILE } from "../web/file.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** It serves from a folder of the web site, not from its root, and lets the browser keep nothing. */
export async function serveSite() {
  const server = createServer(async (request, response) => {
    const [found, name] = /^\/club\/([\w.]*)(?:\?.*)?$/.exec(String(request.url)) ?? [];
    const body = found && (await readFile(join(dirname(String(PAGE_FILE)), "site", name || "index.html")).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name || "index.html")] ?? "", "cache-control": "no-store" }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/club/`, shut: () => server.close().closeAllConnections() };
}
