/** Starts a client as Foundry does: globals, then the system and the module, then `init`, `setup` and `ready`. */

import { ApplicationV2, instances, make } from "./applications.mjs";
import { Roll, installDiceSoNice } from "./dice.mjs";
import * as documents from "./documents.mjs";
import { Hooks } from "./hooks.mjs";
import { renderInterface, keybindings, ui } from "./interface.mjs";
import { settings, worldValues } from "./settings.mjs";
import { installL5r5e } from "./systems/l5r5e.mjs";
import { installCortexPrime } from "./systems/cortexprime.mjs";
import { installDamageAddOn } from "./systems/damage-add-on.mjs";
import { renderTracker } from "./tracker.mjs";
import { debounce, deleteProperty, getProperty, isNewerVersion, merge, setProperty } from "./utils.mjs";
import * as wire from "./wire.mjs";

const { Collection, fromUuidSync, sources } = documents;
const SYSTEMS = { l5r5e: installL5r5e, cortexprime: installCortexPrime, "cortexprime-ext": installCortexPrime };
const ADD_ONS = { "l5r5e-combat-helper": installDamageAddOn };
const channels = new Map();
let strings = {};

// Loopback counts as a secure context, which a game at http://ip:30000 is not.
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
delete Navigator.prototype.clipboard;
delete Navigator.prototype.locks;

const i18n = {
  lang: new URLSearchParams(location.search).get("language") ?? "en",
  has: (key) => typeof getProperty(strings, key) === "string",
  localize(key) {
    return i18n.has(key) ? getProperty(strings, key) : key;
  },
  format: (key, values = {}) => i18n.localize(key).replace(/{(\w+)}/g, (_, name) => values[name]),
};

const socket = {
  emit: (channel, payload) => wire.send({ type: "emit", channel, payload }),
  on: (channel, handler) => channels.set(channel, [...(channels.get(channel) ?? []), handler]),
};

function defineGlobals({ id, version, system, manifest }) {
  Object.assign(globalThis, { Hooks, Roll, ui, ...documents.CLASSES });
  globalThis.CONFIG = { Actor: {}, Dice: { rolls: [Roll] }, sounds: { dice: "sounds/dice.wav" }, statusEffects: [] };
  globalThis.canvas = { tokens: { controlled: [] } };
  globalThis.foundry = {
    applications: { api: { ApplicationV2 }, instances },
    helpers: { interaction: { KeyboardManager: { MODIFIER_KEYS: { SHIFT: "Shift" } } } },
    utils: { debounce, deleteProperty, fromUuidSync, getProperty, isNewerVersion, setProperty },
  };
  globalThis.game = {
    release: { generation: version },
    version: `${version}.0`,
    system: { id: system, version: "1.0" },
    documentTypes: { Actor: ["base", "character"] },
    world: { id },
    modules: new Map([[manifest.id, { ...manifest, active: true }]]),
    i18n,
    keybindings,
    settings,
    socket,
  };
  const [name, mode] = version >= 14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  settings.register("core", name, { scope: "client", default: mode });
}

/** Documents are not there yet during `init`. */
function defineCollections({ user, active }) {
  const kinds = { users: "User", actors: "Actor", scenes: "Scene", combats: "Combat", messages: "ChatMessage" };
  for (const [name, kind] of Object.entries({ ...kinds, macros: "Macro" })) game[name] = new Collection(kind);
  Object.defineProperty(game, "combat", { get: () => game.combats.contents.at(-1) ?? null });
  Object.defineProperty(game.users, "activeGM", { get: () => game.users.find((each) => each.active && each.isGM) });
  game.user = game.users.get(user);
  canvas.scene = game.scenes.contents[0];
  for (const id of active) game.users.get(id).active = true;
  for (const message of game.messages) documents.prepare(message);
}

async function loadModule({ id, styles, languages, esmodules }) {
  const path = (file) => new URL(`modules/${id}/${file}`, location.href).href;
  document.head.append(make("style", {}, ...styles.map((file) => `@import "${path(file)}" layer(modules);`)));
  for (const wanted of new Set(["en", i18n.lang])) {
    const found = languages.find(({ lang }) => lang === wanted);
    if (found) strings = merge(strings, await (await fetch(path(found.path))).json());
  }
  await Promise.all(esmodules.map((file) => import(path(file))));
}

wire.on("world", async (world) => {
  for (const [uuid, source] of Object.entries(world.documents)) sources.set(uuid, source);
  Object.assign(worldValues, world.settings);
  defineGlobals(world);
  SYSTEMS[world.system]?.();
  for (const id of world.add_ons) ADD_ONS[id]();
  await loadModule(world.manifest);
  Hooks.callAll("init");
  Hooks.callAll("i18nInit");
  keybindings.locked = true;
  defineCollections(world);
  Hooks.callAll("setup");
  renderInterface();
  renderTracker();
  installDiceSoNice();
  game.ready = true;
  Hooks.callAll("ready");
});

wire.on("activity", ({ user, active }) => {
  fromUuidSync(`User.${user}`).active = active;
  if (game.ready) Hooks.callAll("userConnected", game.users.get(user), active);
});

wire.on("emit", ({ channel, payload, sender }) => {
  for (const handler of channels.get(channel) ?? []) handler(payload, sender ?? undefined);
});

wire.on("target", ({ user, tokens }) => {
  const { targets } = game.users.get(user);
  for (const object of targets) {
    targets.delete(object);
    Hooks.callAll("targetToken", game.users.get(user), object, false);
  }
  // Targets are tokens on the canvas, so a client hears only of those in the scene that it views.
  for (const { object } of tokens.map(fromUuidSync).filter(({ parent }) => parent === canvas.scene)) {
    targets.add(object);
    Hooks.callAll("targetToken", game.users.get(user), object, true);
  }
});

/** What a user would do on the canvas. */
globalThis.standIn = {
  sounds: [],
  target: (tokens) => wire.request({ type: "target", tokens }),
  viewScene: (scene) => void (canvas.scene = fromUuidSync(scene)),
  select: (token) => void (canvas.tokens.controlled = [fromUuidSync(token).object]),
};
