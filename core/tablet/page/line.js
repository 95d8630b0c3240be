// In semoir.html, this takes the place of `web/page/line.js`: the same requests go to a Worker instead of a server.

import { download } from "../../web/page/download.js";
import { Engine, compile, priorityJudge } from "./engine.js";
import { Store } from "./store.js";

/** The hidden file of the game and the lesson under way, which `core/tablet/mod.rs` writes. */
const SESSION = ".session.json";

const inlined = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";

/** The file as it was opened, of which a kit is a copy. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const store = new Store();
const [module] = await Promise.all([compile(inlined("engine")), store.refresh()]);
const priorities = await priorityJudge(module);
const workerScript = URL.createObjectURL(new Blob([inlined("worker")], { type: "text/javascript" }));

/** @type {Engine} */
let engine;
/** The files that the engine has yet to be given. @type {import("./store.js").Changes} */
let unsent;
/** The session's revision, which goes up with each change. */
let revision = 0;
/** The end of the queue in which the engine and the store are used. @type {Promise<unknown>} */
let last = Promise.resolve();
/** The calls that have no reply yet; the first is in hand. @type {{call: any, isStopped: boolean}[]} */
const pending = [];
/** For the next reply. @type {import("../../web/page/types.js").Problem[]} */
const warnings = [];

/** Starts a Worker, which finds the session among its files. Returns the labels. */
function start() {
  const query = new URLSearchParams(location.search);
  const seed = /^\d{1,15}$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) : null;
  engine = new Engine(module, workerScript);
  unsent = new Map(store.files);
  return engine.obey({ kind: "start", langs: [query.get("lang") ?? "", ...navigator.languages], seed });
}

/**
 * @template Result
 * @param {() => Promise<Result>} work
 */
function inTurn(work) {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

/**
 * Notes files that have changed without the engine knowing.
 * @param {import("./store.js").Changes} changes
 */
function hear(changes) {
  changes.forEach((text, name) => unsent.set(name, text));
  revision += Number(changes.size > 0);
}

/** @param {any} call */
function send(call) {
  const changes = Object.fromEntries(unsent);
  unsent.clear();
  return engine.obey({ kind: "call", call, changes, isStale: call.revision !== revision });
}

/**
 * After a Worker was ended, another shows the screen as it was stored. If the stored session brings that one
 * down too, a third starts without it.
 * @param {any} call
 */
async function recover(call) {
  const cause = given.labels[call.lang]["page-engine-restarted"];
  warnings.push({ cause, isStop: false, place: null, quote: null, advice: [] });
  const look = { ...call, action: { kind: "look" } };
  await start();
  const answer = await send(look);
  if (answer) return answer;
  await start();
  unsent.delete(SESSION);
  return send({ ...look, screen: "none" });
}

/** @param {(typeof pending)[number]} job */
async function serve(job) {
  hear(await store.refresh());
  const answering = send(job.call);
  if (job.isStopped) engine.stop();
  let answer = await answering;
  if (answer === undefined) answer = await recover(job.call);
  if (!answer) throw new Error("The engine cannot answer this call");
  revision += Number(answer.hasActed);
  await store.write(new Map(Object.entries(answer.changes)));
  for (const name of answer.opened) download(name, store.files.get(name.replace(/^\.\//, "")) ?? "");
  return { ...answer.reply, revision, warnings: [...warnings.splice(0), ...answer.reply.warnings] };
}

function stop() {
  if (pending.length === 0) return;
  pending[0].isStopped = true;
  engine.stop();
}

/** @param {any} call */
function enqueue(call) {
  if (pending.length > 0 && priorities.isInterruptible(pending[0].call) && priorities.isUrgent(call)) stop();
  const job = { call, isStopped: false };
  pending.push(job);
  const reply = inTurn(() => serve(job).finally(() => pending.shift()));
  // For tests, which have no network to watch.
  dispatchEvent(new CustomEvent("semoir-call", { detail: reply }));
  return reply;
}

/** @type {typeof import("../../web/page/line.js").request} */
export async function request(path, body) {
  if (path === "call" || path === "upload") return enqueue(body);
  if (path === "stop") return stop();
  if (path === "labels") return given;
  if (path === "tablet-file") return `<!DOCTYPE html>\n${original.outerHTML}`;
  if (pending.length === 0) await inTurn(async () => hear(await store.refresh()));
  const alarm = store.trouble && { missing: "page-storage-missing", full: "page-storage-full" }[store.trouble];
  return { revision, lead: 0, address: null, done: engine.done, alarm };
}

/** @type {typeof import("../../web/page/line.js").slidesScript} */
export const slidesScript = { textContent: inlined("slides") };

/** @type {typeof import("../../web/page/line.js").folder} */
export const folder = {
  names: () => [...store.files.keys()].filter((name) => !name.startsWith(".")).sort(),
  read: (name) => store.files.get(name) ?? "",
  remove: (name) =>
    inTurn(() => {
      const changes = new Map([[name, null]]);
      hear(changes);
      return store.write(changes);
    }),
};

/** Unpacks the kit that this file carries, unless that was done when it was opened before. */
async function unpackKit() {
  const request = { do: "receive", name: "kit", content: inlined("kit") };
  const reply = await enqueue({ lang: given.lang, revision, screen: "none", action: { kind: "transfer", request } });
  warnings.push(...reply.warnings, ...(reply.problem ? [reply.problem] : []));
}

/** On a web site, the page can be installed, and is then kept for when there is no network. */
function install() {
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Where either is refused, the page works all the same.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
}

const given = await start();
if (inlined("kit")) await unpackKit();
if (location.protocol.startsWith("http") && /\/(index\.html)?$/.test(location.pathname)) install();
addEventListener("beforeunload", (event) => store.hasUnstoredWork && event.preventDefault());
document.getElementById("starting")?.remove();
