// The Worker in which the engine runs.
//
// While it computes it gets no message, and a page on `file://` has no shared memory. So each order comes with the
// address of an empty Blob, which the page revokes to say "stop", and which long work tries to read now and then.

import { instantiate } from "./instance.js";

/** Reading the Blob takes about a millisecond. */
const LISTEN_MS = 80;
const PROGRESS_MS = 200;

/** @type {Awaited<ReturnType<typeof instantiate>>} */
let engine;
/** @type {string | null} */
let lifeline = null;
/** Where it is false, the page can stop long work only by ending the Worker. */
let canListen = false;
const next = { listen: 0, progress: 0 };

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

function listen() {
  if (!lifeline || performance.now() < next.listen) return;
  if (!isThere(lifeline)) {
    lifeline = null;
    engine.stop();
  }
  next.listen = performance.now() + LISTEN_MS;
}

/** @param {number} done */
function progress(done) {
  if (performance.now() < next.progress) return;
  next.progress = performance.now() + PROGRESS_MS;
  postMessage({ done: Number.isNaN(done) ? null : done });
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.module) {
      engine = await instantiate(data.module, { listen, progress });
      canListen = isThere(data.lifeline);
    }
    lifeline = canListen ? data.lifeline : null;
    next.listen = next.progress = performance.now() + LISTEN_MS;
    postMessage({ answer: engine.obey(data.order) });
  } catch {
    // A panic, or the end of the stack or of the memory: nothing in this instance can be trusted any more.
    postMessage({ hasCrashed: true });
  }
});
