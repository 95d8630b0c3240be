// Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind the few WebDriver commands that a short run needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "../web/tab.js";

/** Each command's name in Firefox's Marionette protocol, and its path in WebDriver's. */
const COMMANDS = {
  go: ["Navigate", "url"],
  reload: ["Refresh", "refresh"],
  run: ["ExecuteScript", "execute/sync"],
  act: ["PerformActions", "actions"],
};

/** @typedef {{send: (command: keyof typeof COMMANDS, details: object) => Promise<any>, quit: () => Promise<unknown>}} Driver */

/**
 * Tries until it gives something.
 * @template Found
 * @param {() => Promise<Found>} attempt
 * @param {string} what
 */
export async function until(attempt, what) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const found = await attempt().catch(() => null);
    if (found) return found;
  }
  assert.fail(`Still waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a program with a home of its own, and returns what ends it with all that it started.
 * @param {string} home
 * @param {string[]} command
 */
function launch(home, [program, ...words]) {
  const child = spawn(program, words, { env: { HOME: home, PATH: process.env.PATH }, stdio: "ignore", detached: true });
  const ended = once(child, "exit");
  return () => (process.kill(-Number(child.pid)), ended);
}

/**
 * @param {string} home
 * @returns {Promise<Driver>}
 */
export async function firefox(home) {
  const [port, profile] = [await freePort(), join(home, "firefox")];
  mkdirSync(profile);
  // With no address to look up, Firefox's own services call nobody.
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});\nuser_pref("network.dns.disabled", true);\n`);
  const quit = launch(home, ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]);
  try {
    const reach = async (socket = connect(port, "127.0.0.1")) => once(socket, "connect").then(() => socket);
    const socket = await until(reach, "Firefox");
    const chunks = socket.on("error", () => {})[Symbol.asyncIterator]();
    let [heard, count] = [Buffer.alloc(0), 0];
    // A message is its length, a colon, and JSON.
    const next = async () => {
      for (;;) {
        const start = heard.indexOf(":") + 1;
        const end = start + parseInt(heard.toString("latin1", 0, start));
        if (end <= heard.length) {
          const message = JSON.parse(heard.toString("utf8", start, end));
          heard = heard.subarray(end);
          return message;
        }
        heard = Buffer.concat([heard, (await chunks.next()).value]);
      }
    };
    const send = async (/** @type {string} */ name, /** @type {object} */ details) => {
      const text = JSON.stringify([0, (count += 1), `WebDriver:${name}`, details]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = await next();
      return error ? assert.fail(error.message) : result?.value;
    };
    await next();
    await send("NewSession", {});
    return { send: (command, details) => send(COMMANDS[command][0], details), quit };
  } catch (error) {
    await quit();
    throw error;
  }
}

/**
 * @param {string} home
 * @returns {Promise<Driver>}
 */
export async function webkit(home) {
  const port = await freePort();
  const quit = launch(home, ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  const send = async (/** @type {string} */ path, /** @type {object} */ details) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(details) });
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${value.error}: ${value.message}`);
  };
  try {
    await until(() => fetch(`http://127.0.0.1:${port}/status`), "WebKit");
    const { sessionId } = await send("session", { capabilities: {} });
    return { send: (command, details) => send(`session/${sessionId}/${COMMANDS[command][1]}`, details), quit };
  } catch (error) {
    await quit();
    throw error;
  }
}
