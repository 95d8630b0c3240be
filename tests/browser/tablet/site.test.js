// The site, from a plain web server that is then shut.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";

import { PAGE_FILE } from "../web/file.js";
import { scenario, suite } from "../web/scenario.js";

const SITE = join(dirname(String(PAGE_FILE)), "site");

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

suite("the site", () => {
  scenario("can be installed from any folder, and reloads offline with its game", { isMirrored: false }, async (tab) => {
    const server = createServer(async (request, response) => {
      const name = /^\/club\/([\w.]*)$/.exec(String(request.url))?.[1];
      const body = name !== undefined && (await readFile(join(SITE, name || "index.html")).catch(() => null));
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name || "index.html")], "cache-control": "no-store" }).end(body || "");
    });
    const shut = () => server.close().closeAllConnections();
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      tab.program.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/club/`;
      await tab.open("/play/awale");
      await tab.play("C");
      await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
      const { errors, data } = await (await tab.page.context().newCDPSession(tab.page)).send("Page.getAppManifest");
      assert.deepEqual([errors, JSON.parse(String(data)).display], [[], "standalone"]);
    } finally {
      shut();
    }
    await tab.page.context().setOffline(true);
    await tab.reload();
    await tab.play("f");
    await tab.shows("awale", "C", "f");
  });
});
