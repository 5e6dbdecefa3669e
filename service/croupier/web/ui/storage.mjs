// The browser's storage, which can be switched off or full. What is put there then lasts until the page is closed.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Record<Area, Map<string, string | null>>} */
const unstored = { localStorage: new Map(), sessionStorage: new Map() };

/** @param {string} key @param {Area} [area] */
export function stored(key, area = "localStorage") {
  try {
    return unstored[area].has(key) ? (unstored[area].get(key) ?? null) : window[area].getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null removes it. @param {Area} [area] */
export function store(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    unstored[area].delete(key);
  } catch {
    unstored[area].set(key, text);
  }
}
