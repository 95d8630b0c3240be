// Reading aloud, with the voices that the device has without a network.

import { button } from "./dom.js";
import { label, lang } from "./labels.js";
import { settings } from "./memory.js";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

function voice() {
  return synthesis?.getVoices().find((voice) => voice.localService && voice.lang.toLowerCase().startsWith(lang()));
}

/** Shows or hides all that needs a voice. Voices arrive late, and each language has its own. */
export function checkVoice() {
  document.body.classList.toggle("has-voice", voice() !== undefined);
}

synthesis?.addEventListener("voiceschanged", checkVoice);

export function hush() {
  synthesis?.cancel();
}

/** @param {Iterable<Element>} elements */
function read(elements) {
  hush();
  const chosen = voice();
  if (!chosen) return;
  for (const element of elements) {
    if (!(element instanceof HTMLElement) || element.getClientRects().length === 0) continue;
    // One utterance a line: some browsers fall silent in a long one.
    for (const line of element.innerText.split("\n").filter((line) => line.trim())) {
      synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice: chosen, lang: chosen.lang }));
    }
  }
}

/**
 * Reads these if the settings ask for everything to be read.
 * @param {...Element} elements
 */
export function announce(...elements) {
  if (settings.value.readsAloud) read(elements);
}

/**
 * A button that reads what is marked `data-read` inside `scope`, or stops reading.
 * @param {Element} scope
 */
export function speakButton(scope) {
  return button({ id: "speak", icon: "speak", look: "round needs-voice" }, label("page-speak"), () =>
    synthesis?.speaking ? hush() : read(scope.querySelectorAll("[data-read]")),
  );
}
