// How the served page reaches the program. In semoir.html, `core/tablet/page/line.js` takes this module's place.

/**
 * @param {"call" | "upload" | "stop" | "pulse" | "labels" | "tablet-file"} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(String(response.status));
  return response.json();
}

/** What makes a `script` element that of the slides. @type {Partial<HTMLScriptElement>} */
export const slidesScript = { src: new URL("slides.js", location.href).href };

/**
 * The user's files, where the browser keeps them and the user has no other way to them.
 * @type {{names: () => string[], read: (name: string) => string, remove: (name: string) => Promise<void>} | null}
 */
export const folder = null;
