// The line to the program: calls, a pulse that tells when the session has changed, and stopping long work.

const PULSE_MS = 250;

/** @typedef {{revision: number, lead: number, address: string | null, done: number | null}} Pulse */

/**
 * @param {string} path
 * @param {object} [body]
 */
async function request(path, body) {
  const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(String(response.status));
  return response.json();
}

/**
 * @param {object} body
 * @returns {Promise<import("./types.js").Reply<any>>}
 */
export function call(body) {
  return request("call", body);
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
