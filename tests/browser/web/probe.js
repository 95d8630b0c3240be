// What the tests add to the page, to know when it is at rest and to be free of how fast the machine is.

/**
 * @typedef {object} Probe
 * @property {number} inputs The taps and key presses that the page has heard.
 * @property {number} calls Those that wait for the program's reply.
 * @property {number | null} frozenAt While it is set, the page's clock stands still: taps then come in one instant.
 * @property {string[]} positions Each `data-position` that the board has had.
 */

/** @typedef {Window & typeof globalThis & {probe: Probe}} Probed */

/**
 * Runs in the page, before its own scripts.
 * @param {object} settings The page's, unless it has saved some.
 */
export function installProbe(settings) {
  if (!["http:", "file:"].includes(location.protocol)) return;
  // The storage itself is not touched: on `file:`, Chromium sometimes loses one that is opened before the page has begun.
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (/** @type {string} */ key) {
    return getItem.call(this, key) ?? (key === "semoir-settings" ? JSON.stringify(settings) : null);
  };

  /** @type {Probe} */
  const probe = { inputs: 0, calls: 0, frozenAt: null, positions: [] };
  Object.assign(window, { probe });

  // The page ignores a tap that is too quick to be meant. Here half a second goes by before each.
  const now = performance.now.bind(performance);
  performance.now = () => probe.frozenAt ?? now() + 500 * probe.inputs;
  for (const type of ["click", "keydown"]) addEventListener(type, () => (probe.inputs += 1), true);

  const send = fetch;
  window.fetch = async (address, options) => {
    if (address !== "call" && address !== "upload" && address !== "tablet-file") return send(address, options);
    probe.calls += 1;
    try {
      const response = await send(address, options);
      const reply = await response.json();
      // The page then deals with the reply before any timer runs, the one below included.
      return Object.assign(response, { json: async () => reply });
    } finally {
      setTimeout(() => (probe.calls -= 1));
    }
  };

  addEventListener("semoir-call", async (event) => {
    probe.calls += 1;
    await /** @type {CustomEvent} */ (event).detail.catch(() => {});
    setTimeout(() => (probe.calls -= 1));
  });

  const notePosition = (/** @type {MutationRecord[]} */ changes) => {
    const board = /** @type {HTMLElement} */ (changes[0].target);
    for (const position of [...changes.map((change) => change.oldValue), board.dataset.position]) {
      if (position && position !== probe.positions.at(-1)) probe.positions.push(position);
    }
  };
  new MutationObserver(notePosition).observe(document, { subtree: true, attributeFilter: ["data-position"], attributeOldValue: true });
  addEventListener("securitypolicyviolation", (event) => console.error(`Against the policy: ${event.violatedDirective}`));
}

/**
 * Runs in the page. Waits until it has heard that many inputs, has had all its replies, and has played them out.
 * @param {{inputs: number, patience: number}} wanted
 * @returns {Promise<number>} The inputs that it has heard.
 */
export async function comeToRest({ inputs, patience }) {
  const { probe } = /** @type {Probed} */ (window);
  const isAtRest = () =>
    probe.inputs >= inputs && probe.calls === 0 && document.querySelector("main > *") && !document.querySelector('[aria-busy="true"], .board-art.playing');
  // Twice running, since a change of address is heard a moment after it is made.
  for (let streak = 0, deadline = Date.now() + patience, address = ""; streak < 2; address = location.hash) {
    if (Date.now() > deadline) throw new Error(`The page is not at rest, with ${probe.calls} calls and ${probe.inputs}/${inputs} inputs`);
    await new Promise((resolve) => setTimeout(resolve, 4));
    streak = isAtRest() && history.state !== null && address === location.hash ? streak + 1 : 0;
  }
  return probe.inputs;
}
