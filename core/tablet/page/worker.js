// The Worker in which the engine runs.
//
// While it computes it gets no message, and a page on `file://` has no shared memory. So long work calls `listen` now
// and then, which hears a request to stop in one of two ways:
//
// - where the engine can be suspended, it lets the Worker's messages come in;
// - elsewhere it tries to read a Blob whose address, the lifeline, the page revokes. Chromium forbids that on `file://`.
//
// Where neither works, the page ends the Worker.

import { canSuspend, instantiate } from "./instance.js";

const PROGRESS_MS = 200;

/** @type {Awaited<ReturnType<typeof instantiate>>} */
let engine;
/** @type {string | null} */
let lifeline = null;
let canReadLifeline = false;
let nextProgress = 0;

/** @param {string} address */
function isThere(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function checkLifeline() {
  if (!lifeline || isThere(lifeline)) return;
  lifeline = null;
  engine.stop();
}

const { port1, port2 } = new MessageChannel();

/** Goes to the back of the queue of messages, without a timer's delay. */
function letMessagesIn() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @param {number} done */
function progress(done) {
  if (performance.now() < nextProgress) return;
  nextProgress = performance.now() + PROGRESS_MS;
  postMessage({ done: Number.isNaN(done) ? null : done });
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.isStop) return engine.stop();
    if (data.module) {
      engine = await instantiate(data.module, { listen: canSuspend ? letMessagesIn : checkLifeline, progress });
      canReadLifeline = !canSuspend && isThere(data.lifeline);
    }
    lifeline = canReadLifeline ? data.lifeline : null;
    postMessage({ answer: await engine.obey(data.order) });
  } catch {
    // A panic, or the end of the stack or of the memory: nothing in this instance can be trusted any more.
    postMessage({ hasCrashed: true });
  }
});
