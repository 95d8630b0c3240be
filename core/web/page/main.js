// The frame of the page: it shows the screen that the address names, and carries that screen's calls.

import { Console } from "./console.js";
import { deskScreen } from "./desk/index.js";
import { showRules, showSettings } from "./dialogs.js";
import { button, element, fill, hash, link } from "./dom.js";
import { icon } from "./icons.js";
import { label, lang } from "./labels.js";
import { tab } from "./memory.js";
import { Notices } from "./notices.js";
import * as program from "./program.js";
import { course } from "./screens/course.js";
import { dispute } from "./screens/dispute.js";
import { home } from "./screens/home.js";
import { invent } from "./screens/invent.js";
import { LessonScreen } from "./screens/lesson.js";
import { pave } from "./screens/pave.js";
import { PlayScreen } from "./screens/play.js";
import { setup } from "./screens/setup.js";
import { write } from "./screens/write.js";
import { checkVoice, hush, speakButton } from "./speech.js";
import { study } from "./study/index.js";

/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").Screen<any>} Screen */

/** Work that takes longer than this is shown, with a button to stop it. */
const PATIENCE_MS = 2500;

const header = element("header", "bar");
const main = element("main");
const notices = new Notices();
const terminal = new Console(act);

/** @type {Screen} */
let screen;
let heading = { title: "", back: /** @type {string | null} */ (null) };
/**
 * The session's `revision` goes up with each change. `lead` is the revision at which a line typed in the terminal last
 * opened a game or a lesson, which the page then goes to. These are the latest that the page has seen.
 */
const seen = { revision: 0, lead: 0 };
/** The calls that wait for their reply, and when each was made. @type {Map<Action, number>} */
const waiting = new Map();

/** @type {import("./types.js").Context} */
const context = {
  act,
  entitle(title, back) {
    heading = { title, back };
    drawFrame();
  },
  go(address) {
    location.hash = hash(address);
  },
  correct(address) {
    history.replaceState(history.state, "", hash(address));
  },
  async showRules(variant) {
    const reply = await program.call({ ...basics(), screen: "rules", variant, action: { kind: "look" } }).catch(() => null);
    if (reply?.view) showRules(reply.view);
  },
  runInConsole: (line) => terminal.run(line),
};

function basics() {
  return { lang: lang(), revision: seen.revision };
}

/** @param {Action} action */
async function act(action) {
  // An action of the same kind as one still waiting is a double tap, and is dropped, unless their `identity` differs.
  if (action.kind !== "console" && [...waiting.keys()].some(({ kind, identity }) => kind === action.kind && kind !== "look" && identity === action.identity)) return;
  const asking = screen;
  waiting.set(action, performance.now());
  markWaiting();
  const body = { ...basics(), screen: asking.name, ...asking.details?.(), action };
  const reply = await program.call(body).catch(() => null);
  waiting.delete(action);
  markWaiting();
  if (!reply) return notices.setState((await program.pulse()) ? "well" : "gone");
  if (waiting.size === 0) notices.setState("well");
  if (reply.console) terminal.show(reply.console);
  // The screen stays as it is if the console only asked for its prompt, or if the reply is out of date.
  if (action.text === "" || asking !== screen || reply.revision < seen.revision) return;
  const hasChanged = reply.revision > seen.revision;
  seen.revision = reply.revision;
  const problems = [...(reply.problem && !reply.problem.isStop ? [reply.problem] : []), ...reply.warnings];
  if (problems.length > 0 || hasChanged) notices.report(problems);
  if (reply.lang !== body.lang) return switchLanguage(reply.lang);
  if (reply.address && hash(reply.address) !== location.hash) return context.go(reply.address);
  if (reply.view) screen.show(reply.view, reply.feedback);
  else if (action === screen.opening && screen.name !== "none") showDeadEnd();
  if (hasChanged && !reply.console) terminal.refresh();
}

/** Lets the style sheet animate a button while its action waits for a reply. */
function markWaiting() {
  document.body.dataset.waiting = [...waiting.keys()].map(({ kind }) => kind).join(" ");
}

/** A screen could not be opened. The notice says why. */
function showDeadEnd() {
  screen = { name: "none", element: element("div", "sheet centred"), opening: { kind: "look" }, show() {} };
  fill(screen.element, link("/", "button primary large", icon("home"), label("page-home")));
  fill(main, screen.element);
}

/**
 * @param {string} address
 * @param {boolean} isReturn Whether it is reached by Back, Forward or a reload.
 * @returns {Screen}
 */
function screenAt(address, isReturn) {
  const [, place, ...rest] = address.split("/");
  const name = rest.join("/");
  if (place === "new" && name) return setup(context, name);
  if (place === "play" && name) return new PlayScreen(context, name, isReturn);
  if (place === "pave" && name) return pave(context, name);
  if (place === "dispute") return dispute(context, name);
  if (place === "invent") return invent(context, name);
  if (place === "write") return write(context, name);
  if (place === "learn") return course(context, name);
  if ((place === "lesson" || place === "exercises") && name) return new LessonScreen(context, place, name, isReturn);
  if (place === "study") return study(context, name);
  if (place?.startsWith("exercises+") && name) return new LessonScreen(context, "exercises", name, false, place.split("+").slice(1));
  return deskScreen(context, place, name) ?? home(context);
}

function route() {
  const isReturn = history.state === "seen";
  history.replaceState("seen", "");
  let address = "/";
  try {
    address = decodeURIComponent(location.hash.slice(1));
  } catch {
    // An address that was mistyped leads home.
  }
  screen?.leave?.();
  hush();
  waiting.clear();
  notices.report([]);
  document.querySelector("dialog")?.close();
  context.entitle("", "/");
  screen = screenAt(address, isReturn);
  fill(main, screen.element);
  main.scrollTop = 0;
  act(screen.opening);
}

/** @param {import("./types.js").Lang} chosen */
function switchLanguage(chosen) {
  tab.set({ lang: chosen });
  terminal.draw();
  route();
}

/** @param {string} look */
function languageButton(look) {
  const other = lang() === "fr" ? "en" : "fr";
  const name = element("span", { lang: other }, label("page-other-language"));
  return button({ id: "language", look }, name, () => switchLanguage(other));
}

function drawFrame() {
  const { title, back } = heading;
  document.documentElement.lang = lang();
  document.title = title && back ? `${title} · semoir` : "semoir";
  checkVoice();
  const words = element("span", "label", label(back === "/" ? "page-home" : "page-back"));
  const logo = element("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "", alt: "", class: "logo" });
  fill(
    header,
    back ? link(back, "button round", icon(back === "/" ? "home" : "back"), words) : logo,
    element("h1", {}, title || "semoir"),
    speakButton(document.body),
    !back && languageButton("quiet"),
    button({ id: "console", icon: "console", look: "round quiet" }, label("page-console"), () => terminal.toggle()),
    button({ id: "settings", icon: "settings", look: "round quiet" }, label("page-settings"), () =>
      showSettings(() => act({ kind: "look" }), languageButton("wide")),
    ),
  );
}

/** @param {import("./program.js").Pulse | null} pulse */
function onPulse(pulse) {
  if (!pulse) return notices.setState("gone");
  notices.setAlarm(pulse.alarm ?? null);
  const isLong = [...waiting.values()].some((since) => performance.now() - since > PATIENCE_MS);
  notices.setState(isLong ? "busy" : "well", pulse.done);
  const isLed = pulse.lead > seen.lead;
  seen.lead = pulse.lead;
  if (isLed && pulse.address && hash(pulse.address) !== location.hash) context.go(pulse.address);
  else if (pulse.revision > seen.revision && waiting.size === 0) act({ kind: "look" });
}

document.body.append(header, element("div", "workspace", element("div", "scene", notices.element, main), terminal.element));
terminal.draw();
const first = await program.pulse();
seen.lead = first?.lead ?? 0;
if (!location.hash && first?.address) context.correct(first.address);
addEventListener("hashchange", route);
route();
program.follow(onPulse);
