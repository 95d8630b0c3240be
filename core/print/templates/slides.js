// Shows one slide at a time, and one frame of its board. This script holds no words: they are all in the page.

/** How long a frame stays, in milliseconds: long sowings go faster, and the first frame waits for the eye. */
const PACE = { slow: 900, fast: 350, first: 1500 };
const MANY_FRAMES = 40;

/** A caption is taken in at a glance up to this many characters, and then read aloud, at so many milliseconds each. */
const READING = { glance: 40, pace: 70 };

/** The words of a slide shrink no further than this; what is left over scrolls. */
const SMALLEST_FIT = 0.45;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
const all = (parent, selector) => [...parent.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);

const slides = all(document, ".slide");
const now = { slide: 0, frame: 0, hints: 0, answered: false };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} selector */
const here = (selector) => all(slides[now.slide], selector);

/** The frames that may be seen: those that tell the answer wait for it. */
const frames = () => here(now.answered ? ".frame" : ".frame:not(.telling)");

const canHint = () => !now.answered && now.hints < here(".hint").length;
const canAnswer = () => !now.answered && here(".answer").length > 0;

/** Where the moves on show begin: the answer's, once it is given. */
const firstFrame = () => Math.max(0, frames().findIndex((frame) => frame.matches(".telling")));

function draw() {
  slides.forEach((slide, index) => (slide.hidden = index !== now.slide));
  here(".frame").forEach((frame, index) => (frame.hidden = index !== now.frame));
  here(".hint").forEach((hint, index) => (hint.hidden = now.answered || index >= now.hints));
  here(".answer").forEach((answer) => (answer.hidden = !now.answered));
  const enabled = new Map([
    ["hint", canHint()],
    ["answer", canAnswer()],
    ["replay", frames().length - firstFrame() > 1],
    ["previous", now.slide > 0],
    ["next", now.slide < slides.length - 1],
  ]);
  // A button that is truly disabled loses the focus, and the next Enter would then give the answer.
  enabled.forEach((can, id) => document.getElementById(id)?.setAttribute("aria-disabled", String(!can)));
  document.getElementById("count")?.replaceChildren(`${now.slide + 1} / ${slides.length}`);
  here(".words, .frame:not([hidden]) figcaption").forEach(fit);
}

/** @param {HTMLElement} words */
function fit(words) {
  for (let scale = 1; scale >= SMALLEST_FIT; scale -= 0.04) {
    words.style.setProperty("--fit", scale.toFixed(2));
    if (words.scrollHeight <= words.clientHeight) break;
  }
}

/**
 * Shows a frame, and stops there.
 * @param {number} frame
 */
function stopAt(frame) {
  clearTimeout(timer);
  now.frame = Math.max(0, Math.min(frame, frames().length - 1));
  draw();
}

/**
 * Shows a frame, then the following ones in turn.
 * @param {number} frame
 * @param {number} wait
 */
function playFrom(frame, wait = PACE.first) {
  stopAt(frame);
  const pace = frames().length > MANY_FRAMES ? PACE.fast : PACE.slow;
  const caption = frames()[now.frame]?.querySelector("figcaption")?.textContent ?? "";
  const reading = Math.max(0, caption.length - READING.glance) * READING.pace;
  if (now.frame < frames().length - 1) timer = setTimeout(() => playFrom(now.frame + 1, pace), wait + reading);
}

/** @param {number} slide */
function go(slide) {
  if (!(slide in slides)) return;
  Object.assign(now, { slide, hints: 0, answered: false });
  // In a preview, the slides have no address of their own.
  if (parent === window) history.replaceState(null, "", `#${slide + 1}`);
  playFrom(0);
}

function hint() {
  if (canHint()) now.hints += 1;
  draw();
}

function answer() {
  if (!canAnswer()) return;
  now.answered = true;
  if (here(".telling").length > 0) playFrom(firstFrame());
  else stopAt(frames().length - 1);
}

const previous = () => go(now.slide - 1);
const next = () => go(now.slide + 1);
const replay = () => playFrom(firstFrame());
const screen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

/** What a remote control's one forward button does: it gives the answer if there is one to give, or else the next slide. */
const onward = () => (canAnswer() ? answer() : next());

/** @type {Map<string, () => unknown>} The letters of both languages work in either. */
const keys = new Map(
  Object.entries({
    arrowleft: previous,
    pageup: previous,
    arrowright: next,
    pagedown: onward,
    " ": onward,
    arrowup: () => stopAt(now.frame - 1),
    arrowdown: () => stopAt(now.frame + 1),
    home: () => go(0),
    end: () => go(slides.length - 1),
    enter: answer,
    a: answer,
    r: answer,
    h: hint,
    i: hint,
    v: replay,
    f: screen,
  }),
);

/** Whether the focus was last moved by the mouse rather than by Tab. */
let wasClicked = false;
document.addEventListener("pointerdown", () => (wasClicked = true));

document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") wasClicked = false;
  const action = keys.get(event.key.toLowerCase());
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  // Enter presses the button that has the focus. So does Space, unless a click left the focus there.
  const pressesButton = event.key === "Enter" || (event.key === " " && !wasClicked);
  if (pressesButton && event.target instanceof HTMLButtonElement && !event.repeat) return;
  event.preventDefault();
  // A key that is held down must not run on into a hint or an answer.
  if (!event.repeat || event.key.startsWith("Arrow")) action();
});
for (const [id, action] of Object.entries({ previous, next, hint, answer, replay, screen })) {
  document.getElementById(id)?.addEventListener("click", action);
}
addEventListener("resize", draw);

const bookmark = Number(location.hash.slice(1)) - 1;
go(bookmark in slides ? bookmark : 0);
