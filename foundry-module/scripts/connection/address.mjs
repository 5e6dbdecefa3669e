// What can be told from a service's address alone, without connecting to it.

const PASTED_ENDINGS = /(\/foundry\/module\.(json|zip)|\/ws)?\/*$/;
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[f([cd][0-9a-f]|e[89ab])[0-9a-f]:/,
  /\.(local|lan|internal|home\.arpa)$/,
  /^[^.[]+$/,
];

/**
 * The service's address in whatever a GM pasted: that address, the manifest's, the socket's or a console link.
 * The scheme and path are kept. A link's secret is not, because the result goes into a world setting.
 * @param {string} pasted
 * @returns {string | null}
 */
export function serviceUrl(pasted) {
  const text = pasted.trim().replace(/^ws(s?):/i, "http$1:");
  if (!/^https?:\/\//i.test(text)) return null;
  try {
    const { origin, pathname } = new URL(text);
    return origin + pathname.replace(PASTED_ENDINGS, "");
  } catch {
    return null;
  }
}

/** From where an address can be reached, as far as its name tells. @param {string} hostname */
export function reach(hostname) {
  if (LOOPBACK.test(hostname)) return "loopback";
  return PRIVATE.some((pattern) => pattern.test(hostname)) ? "private" : "public";
}

/**
 * Why browsers on this page may not reach that service.
 * @param {string} pageUrl
 * @param {string} url
 * @returns {("mixed_content" | "private_address" | "localhost")[]}
 */
export function obstacles(pageUrl, url) {
  const [page, service] = [new URL(pageUrl), new URL(url)];
  const [from, to] = [reach(page.hostname), reach(service.hostname)];
  /** @type {ReturnType<typeof obstacles>} */
  const found = [];
  if (page.protocol === "https:" && service.protocol === "http:" && to !== "loopback") found.push("mixed_content");
  if (from === "public" && to === "private") found.push("private_address");
  if (to === "loopback") found.push("localhost");
  return found;
}
