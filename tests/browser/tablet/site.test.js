// The site, from a plain web server that is then shut.

import assert from "node:assert/strict";

import { scenario, suite } from "../web/scenario.js";
import { serveSite } from "./site.js";

suite("the site", () => {
  scenario("can be installed from any folder, and reloads offline with its game", { isMirrored: false }, async (tab) => {
    const { address, shut } = await serveSite();
    try {
      tab.program.address = address;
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
