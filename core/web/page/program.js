// What the page asks of the program: calls, a pulse that tells when the session has changed, and stopping long work.

import { request } from "./line.js";

const PULSE_MS = 250;

/** `alarm` is the id of a label that says why work is not being kept. @typedef {{revision: number, lead: number, address: string | null, done: number | null, alarm?: string | null}} Pulse */

/**
 * @param {{action: import("./types.js").Action, [detail: string]: unknown}} body
 * @returns {Promise<import("./types.js").Reply<any>>}
 */
export function call(body) {
  return request(body.action.kind === "transfer" ? "upload" : "call", body);
}

export function stop() {
  request("stop", {}).catch(() => {});
}

/** @returns {Promise<Pulse | null>} Null if the program does not answer. */
export function pulse() {
  return request("pulse").catch(() => null);
}

/** @param {(pulse: Pulse | null) => void} onPulse */
export async function follow(onPulse) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PULSE_MS));
    if (!document.hidden) onPulse(await pulse());
  }
}
