// Sending actors to the service, which alone knows how to read a sheet from one.

import { Refusal } from "../../web/client/connection.mjs";
import { messageOf } from "../../web/ui/task.mjs";
import { t } from "../../web/ui/text.mjs";
import { systemAdapter } from "../adapters/registry.mjs";
import { deletesKey } from "../compat.mjs";
import { client } from "../connection/client.mjs";
import { broadcast, onBroadcast } from "../connection/messages.mjs";
import { warn } from "../notices.mjs";
import { taskQueue } from "../queue.mjs";
import { syncArgs, syncedData } from "./actor-data.mjs";
import { isOurs, lastMirrored } from "./documents.mjs";
import { actorOf, holderOf, idOf, targetedTokens } from "./identity.mjs";
import { keepSheetValue, mirrorItems } from "./mirror.mjs";

/** @import { Connection } from "../../web/client/connection.mjs" */

// Some systems rewrite a collection by deleting it and then setting it, which must reach the table as one change.
const SETTLE_MS = 150;
const SETTLE_AFTER_DELETION_MS = 3000;

const enqueue = taskQueue();
/** Actors whose changes are not sent yet. @type {Map<string, ReturnType<typeof setTimeout>>} */
const unsent = new Map();
/** The last problem reported for each actor, so that each edit does not repeat it. @type {Map<string, string>} */
const problems = new Map();

export function followRoster() {
  client.on("snapshot", sendAll);

  Hooks.on("createActor", (actor, options, userId) => changed(actor, {}, options, userId));
  Hooks.on("updateActor", changed);
  /** @type {(part: {parent: unknown}, options: object, userId: string) => void} */
  const partChanged = (part, options, userId) => changed(holderOf(part), {}, options, userId);
  for (const kind of /** @type {const} */ (["Item", "ActiveEffect"])) {
    Hooks.on(`create${kind}`, partChanged);
    Hooks.on(`delete${kind}`, partChanged);
  }
  Hooks.on("updateItem", (item, changes, options, userId) => changed(holderOf(item), changes, options, userId));
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => partChanged(effect, options, userId));

  Hooks.on("createToken", (token, options, userId) => changed(token.actor, {}, options, userId));
  Hooks.on("updateToken", (token, changes, options, userId) => {
    if ("actorLink" in changes) removeGoneTokens();
    if (["name", "hidden", "actorLink"].some((key) => key in changes)) changed(token.actor, {}, options, userId);
  });
  Hooks.on("deleteToken", removeGoneTokens);
  Hooks.on("deleteScene", removeGoneTokens);
  Hooks.on("deleteActor", (actor) => remove(idOf(actor)));

  Hooks.on("targetToken", (user, _token, isTargeted) => void (isTargeted && user.isSelf && introduceTargets()));
  onBroadcast("target", ({ scene, token }) => {
    void introduce(game.scenes.get(String(scene))?.tokens.get(String(token))?.actor);
  });
  Hooks.on("createCombatant", (combatant) => void introduce(combatant.actor));
}

/**
 * Have the table hold this actor as it is now. A GM's browser adds one that the table lacks.
 * @param {Actor.Implementation | null | undefined} actor
 */
export async function introduce(actor) {
  if (actor && client.view && (unsent.has(idOf(actor)) || !client.view.characters[idOf(actor)])) await send(actor);
}

/** A player asks the GM's browser, which gets no `targetToken` hook for a scene that it is not viewing. */
export async function introduceTargets() {
  for (const { id, parent, actor } of targetedTokens()) {
    if (client.isGm) await introduce(actor);
    else if (actor && !client.view?.characters[idOf(actor)]) broadcast("target", { scene: parent?.id, token: id });
  }
}

/**
 * Send the players' actors over the connection that has just paired.
 * @param {Connection} connection
 * @param {boolean} adopt Whether they keep the values on their sheets.
 */
export async function sendFirstRoster(connection, adopt) {
  const { view } = connection;
  const system = systemAdapter(view);
  if (!view || !system) return;
  for (const actor of game.actors.filter((each) => each.hasPlayerOwner && system.reads(each))) {
    // `adopt` only affects new characters, so one that was imported from a file needs an override.
    const wasImported = adopt && !lastMirrored(actor, view) && idOf(actor) in view.characters;
    await reporting(actor, async () => {
      await connection.intent("actor.sync", syncArgs(actor, system, view));
      for (const field of wasImported ? system.fields : []) {
        await keepSheetValue(actor, field, t("foundry.actors.adopted"), connection);
      }
    });
  }
}

export function sendAll() {
  const known = Object.keys(client.view?.sheets ?? {}).map(actorOf);
  const players = client.isGm ? game.actors.filter((actor) => actor.hasPlayerOwner) : [];
  for (const actor of new Set([...players, ...known])) if (actor) void send(actor);
  removeGoneTokens();
}

/**
 * A GM's browser follows everyone's changes; a player's only their own.
 * @param {Actor.Implementation | null} actor @param {object} changes @param {object} options @param {string} userId
 */
function changed(actor, changes, options, userId) {
  if (!actor || isOurs(options) || !(client.isGm || userId === game.user.id)) return;
  const delay = deletesKey(changes) ? SETTLE_AFTER_DELETION_MS : SETTLE_MS;
  const known = Object.keys(client.view?.sheets ?? {});
  // A base actor's changes show through its unlinked tokens.
  const affected = known.filter((id) => id.endsWith(idOf(actor))).map(actorOf);
  for (const each of new Set([...affected, actor.hasPlayerOwner && !actor.isToken ? actor : null])) {
    if (!each) continue;
    clearTimeout(unsent.get(idOf(each)));
    const timer = setTimeout(() => send(each), delay);
    unsent.set(idOf(each), timer);
  }
}

/** @param {Actor.Implementation} actor */
function send(actor) {
  const character = idOf(actor);
  clearTimeout(unsent.get(character));
  unsent.delete(character);
  return enqueue(async () => {
    const { system, view } = client;
    if (!view || !system?.reads(actor) || !actorOf(character) || !(client.isGm || view.sheets[character])) return;
    await reporting(actor, async () => {
      await mirrorItems(character);
      if (client.isGm) await client.online.intent("actor.sync", syncArgs(actor, system, view));
      else await client.online.intent("sheet.sync", { character, actor: syncedData(actor, system, view) });
    });
  });
}

/** @param {Actor.Implementation} actor @param {() => Promise<void>} task */
async function reporting(actor, task) {
  const id = idOf(actor);
  try {
    await task();
    problems.delete(id);
  } catch (error) {
    // These need no notice: a new connection sends every sheet again, and `wrong_step` is a paused table.
    if (error instanceof Refusal && ["offline", "closed", "wrong_step"].includes(error.code)) return;
    const problem = messageOf(error);
    if (problems.get(id) !== problem) warn(t("foundry.actors.not_read", { name: actor.name, problem }));
    problems.set(id, problem);
  }
}

function removeGoneTokens() {
  const tokens = Object.keys(client.view?.characters ?? {}).filter((id) => id.startsWith("Scene."));
  for (const id of tokens) if (!actorOf(id)) remove(id);
}

/** @param {string} character */
function remove(character) {
  if (!client.isGm || !client.system || !client.view?.characters[character]) return;
  // Another GM's tab may have been quicker.
  client.online.intent("character.remove", { character }).catch(() => {});
}
