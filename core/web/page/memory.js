// What the browser remembers: the settings, and how far each lesson has been taken.

/**
 * Where storage is refused or full, the value still holds until the page is closed.
 * @template {object} Value
 * @param {() => Storage} storage
 * @param {string} key
 * @param {Value} defaults
 */
export function remembered(storage, key, defaults) {
  const value = { ...defaults };
  const read = () => {
    try {
      Object.assign(value, JSON.parse(storage().getItem(key) ?? "{}"));
    } catch {
      // The defaults stand.
    }
  };
  let isKept = true;
  read();
  addEventListener("storage", read);
  /** @param {Partial<Value>} changes */
  const set = (changes) => {
    Object.assign(value, changes);
    try {
      storage().setItem(key, JSON.stringify(value));
      isKept = true;
    } catch {
      isKept = false;
    }
  };
  return { value, set, isKept: () => isKept };
}

export const settings = remembered(() => localStorage, "semoir-settings", {
  /** 1 is normal, and 0 instant. */
  speed: 1,
  previews: true,
  faceToFace: false,
  readsAloud: false,
});

/** The language lasts for this tab only, so that each run starts in the program's own. */
export const tab = remembered(() => sessionStorage, `semoir-tab ${location.pathname}`, {
  lang: /** @type {import("./types.js").Lang | null} */ (null),
});

/** By the lesson's name. */
export const lessons = remembered(
  () => localStorage,
  "semoir-lessons",
  /** @type {Record<string, {step: number, stars: number} | undefined>} */ ({}),
);
