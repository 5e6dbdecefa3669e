// What the module remembers. Every browser can read world and user settings, so tokens stay in client scope.

/** @import { Service, SignIn } from "./types.js" */

/** @param {{onService(): void, onWorld(): void}} listeners */
export function registerSettings({ onService, onWorld }) {
  const { settings } = game;
  settings.register("croupier", "service", { scope: "world", type: Object, default: {}, onChange: onService });
  settings.register("croupier", "world", { scope: "world", type: String, default: "", onChange: onWorld });
  settings.register("croupier", "signIns", { scope: "client", type: Array, default: [] });
  settings.register("croupier", "adopt", { scope: "client", type: Boolean, default: true });
  settings.register("croupier", "panel", { scope: "client", type: Object, default: {} });
  settings.register("croupier", "sheetRolls", {
    name: "CROUPIER.foundry.sheet_rolls.name",
    hint: "CROUPIER.foundry.sheet_rolls.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}

/** A button in Foundry's settings. @param {string} key @param {string} icon @param {any} type The window's class. @param {{restricted: boolean}} access */
export function registerMenu(key, icon, type, access) {
  const [name, label, hint] = ["title", "open", "hint"].map((part) => `CROUPIER.foundry.${key}.${part}`);
  game.settings.registerMenu("croupier", key, { name, label, hint, icon: `fa-solid ${icon}`, type, ...access });
}

/** @returns {Service | null} Null until a GM has paired the world. */
export function worldService() {
  const { url, table } = game.settings.get("croupier", "service");
  return url && table ? { url, table } : null;
}

/**
 * This user's sign-ins at a table, from any world. Client settings are shared by all who log in with a browser, so
 * the user must match. So must the URL, or changing it would send a token to the new one.
 * @param {Service} service
 */
export function signInsAt({ url, table }) {
  const all = game.settings.get("croupier", "signIns");
  return all.filter((each) => each.url === url && each.table === table && each.user === game.user.id);
}

/** This user's sign-in from this world. @param {Service} service */
export function signInFor(service) {
  return signInsAt(service).find(({ world }) => world === game.world.id);
}

/**
 * @param {Service} service
 * @param {Pick<SignIn, "token" | "paired"> | null} credentials Null forgets them.
 */
export async function keepSignIn(service, credentials) {
  const old = signInFor(service)?.token;
  const others = game.settings.get("croupier", "signIns").filter(({ token }) => token !== old);
  const ours = credentials ? [{ ...service, user: game.user.id, world: game.world.id, ...credentials }] : [];
  await game.settings.set("croupier", "signIns", [...others, ...ours]);
}
