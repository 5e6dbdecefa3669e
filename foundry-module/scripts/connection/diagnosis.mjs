// "Test connection": why this browser cannot reach the table, and what to do about it.

import { socketUrl } from "../../web/client/connection.mjs";
import { t } from "../../web/ui/text.mjs";
import { obstacles, reach, serviceUrl } from "./address.mjs";
import { client } from "./client.mjs";

/** @typedef {{tone: "good" | "warn" | "bad", text: string}} Finding */

const PATIENCE_MS = 6000;

/** @param {Finding["tone"]} tone @param {string} key @param {Record<string, string>} [values] @returns {Finding} */
export function finding(tone, key, values) {
  return { tone, text: t(`foundry.test.${key}`, values) };
}

/** Where the module was installed from, which is usually where the service is. */
export function installedFrom() {
  return serviceUrl(game.modules.get("croupier").manifest ?? "");
}

/** @param {string} url @param {string} [pageUrl] */
export function addressWarnings(url, pageUrl = location.href) {
  return obstacles(pageUrl, url).map((key) => finding(key === "mixed_content" ? "bad" : "warn", key, { url }));
}

/** It sends no token, so any address is safe to try. @param {string} url @returns {Promise<Finding[]>} */
export async function diagnose(url) {
  const warnings = addressWarnings(url);
  if (warnings.some(({ tone }) => tone === "bad")) return warnings;
  if (!(await opensSocket(url))) return [await whyNoSocket(url), ...warnings];
  return [finding("good", "reached", { url }), ...(url === client.service?.url ? [signInFinding()] : []), ...warnings];
}

/** @returns {Finding} */
function signInFinding() {
  const { connection, enrolment, view } = client;
  if (view) return finding("good", "signed_in", { table: view.table.name, name: connection?.you?.name ?? "" });
  if (enrolment) return finding("warn", "waiting", { code: enrolment.code });
  const reason = connection?.problem?.reason ?? "";
  if (client.status === "refused") return finding("bad", "refused", { reason });
  connection?.retryNow();
  return finding("warn", "reconnecting", { reason });
}

/** @param {string} url */
async function whyNoSocket(url) {
  const { origin } = new URL(url);
  for (const other of new Set([installedFrom(), origin])) {
    if (other && other !== url && new URL(other).origin === origin && (await opensSocket(other))) {
      return finding("bad", "wrong_prefix", { url, other });
    }
  }
  if (await answersHttp(url)) return finding("bad", "no_socket", { url, socket: socketUrl(url) });
  const permission = await localNetworkPermission(url);
  return finding("bad", permission === "granted" ? "unreachable" : `local_network_${permission}`, { url });
}

/**
 * Chrome asks before a public https page reaches a local address. A public name can resolve to one, as Tailscale's do
 * on their owner's computer, and the page cannot tell. A browser that has no such permission needs none.
 * @param {string} url
 */
async function localNetworkPermission(url) {
  if (!isSecureContext || reach(location.hostname) !== "public") return "granted";
  const name = reach(new URL(url).hostname) === "loopback" ? "loopback-network" : "local-network";
  const status = await navigator.permissions.query({ name: /** @type {PermissionName} */ (name) }).catch(() => null);
  return status?.state ?? "granted";
}

/** @param {string} url @returns {Promise<boolean>} */
function opensSocket(url) {
  return new Promise((resolve) => {
    const socket = new WebSocket(socketUrl(url));
    const timer = setTimeout(() => socket.close(), PATIENCE_MS);
    socket.onopen = socket.onclose = (/** @type {Event} */ { type }) => {
      clearTimeout(timer);
      socket.close();
      resolve(type === "open");
    };
  }).catch(() => false);
}

/** The answer cannot be read across origins, but that there is one shows a web server. @param {string} url */
function answersHttp(url) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(`${url}/healthz`, { mode: "no-cors", credentials: "omit", cache: "no-store", signal }).then(
    () => true,
    () => false,
  );
}
