// Loading a game's controls: only those of the table's game, and of them only the parts that this user needs.

import { DEFAULT_CONTROLS } from "./default-controls.mjs";
import { build, h } from "./dom.mjs";

/** @import { GameControls, Part } from "./games.js" */

/** @type {Map<string, GameControls>} */
const controls = new Map();
/** By game, or by game and part. @type {Map<string, Promise<void>>} */
const loading = new Map();
/** @type {Set<string>} */
const loaded = new Set();
let styleLayer = "";

/** The controls as far as they have loaded. @param {string} id */
export function gameOf(id) {
  return controls.get(id) ?? DEFAULT_CONTROLS;
}

/** @param {string} id @param {...Part} parts */
export function isLoaded(id, ...parts) {
  return loaded.has(id) && parts.every((part) => loaded.has(`${id}/${part}`));
}

/** Rejects if the files cannot be fetched. @param {string} id @param {...Part} parts */
export async function loadGame(id, ...parts) {
  const index = once(id, () => loadIndex(id));
  await Promise.all([index, ...parts.map((part) => once(`${id}/${part}`, () => loadPart(id, part)))]);
  return gameOf(id);
}

/** @param {string} key @param {() => Promise<void>} load */
function once(key, load) {
  if (!loading.has(key))
    loading.set(
      key,
      load().then(() => void loaded.add(key)),
    );
  return loading.get(key);
}

/** @param {string} id */
async function importIndex(id) {
  // The id may come from a chat message, which anyone can write.
  if (!/^[\w-]+$/.test(id)) throw new Error(`"${id}" is not the id of a game.`);
  /** @type {{controls?: Partial<GameControls>}} */
  const module = await import(`../../games/${id.replaceAll("-", "_")}/controls/index.mjs`);
  return { ...DEFAULT_CONTROLS, ...module.controls };
}

/** @param {string} id */
async function loadIndex(id) {
  const game = await importIndex(id);
  if (game.styles) await addStyles(game.styles);
  controls.set(id, game);
}

/** It is fetched beside the game's style sheet. @param {string} id @param {Part} part */
async function loadPart(id, part) {
  const module = await (await importIndex(id)).parts[part]?.();
  await loading.get(id);
  controls.set(id, { ...gameOf(id), ...module?.controls });
}

/** Put the style sheets that are added from now on in a cascade layer, as Foundry does with a module's. @param {string} name */
export function useStyleLayer(name) {
  styleLayer = name;
}

/** Settles once the style sheet applies, so that nothing is rendered without it. @param {URL} url */
function addStyles({ href }) {
  return new Promise((onload, onerror) => {
    const sheet = styleLayer
      ? h("style", { onload, onerror }, `@import url(${JSON.stringify(href)}) layer(${styleLayer});`)
      : h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(build(sheet));
  });
}
