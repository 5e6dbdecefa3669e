// Which character an actor is. A character's id is its actor's uuid, since unlinked tokens share their base's id.

import { systemAdapter } from "../adapters/registry.mjs";

/** @import { View } from "../../web/client/types.js" */

/** Only an actor that is not saved has no uuid. @param {Actor.Implementation} actor */
export function idOf(actor) {
  return actor.uuid ?? "";
}

/** @param {string | null | undefined} id @returns {Actor.Implementation | null} */
export function actorOf(id) {
  if (!id || !/^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/.test(id)) return null;
  const found = foundry.utils.fromUuidSync(id, { strict: false });
  // A token that has become linked answers with the sidebar's actor.
  return found instanceof Actor && found.uuid === id ? found : null;
}

/** The actor that holds an item or an effect, which may be on one of its items. @param {{parent: unknown}} part */
export function holderOf({ parent }) {
  const holder = parent instanceof Item ? parent.parent : parent;
  return holder instanceof Actor ? holder : null;
}

/**
 * The character that a token stands for. Where actors are not synced, that is the only one with its name.
 * @param {TokenDocument.Implementation} token @param {View} view
 */
export function characterOf(token, view) {
  if (systemAdapter(view)) return view.characters[token.actor?.uuid ?? ""]?.id;
  const namesakes = Object.values(view.characters).filter(({ name }) => name === token.name);
  return namesakes.length === 1 ? namesakes[0].id : undefined;
}

/**
 * How an actor appears at the table. Players know the GM's characters only by their tokens.
 * @param {Actor.Implementation} actor
 */
export function appearance(actor) {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const tokens = owners.length && !actor.token ? [] : tokensOf(actor);
  const shown = tokens.find((token) => !token.hidden);
  return {
    name: (shown ?? tokens[0] ?? (owners.length ? actor : actor.prototypeToken)).name || actor.name,
    owners: owners.map((user) => user.id),
    hidden: tokens.length ? !shown : undefined,
  };
}

/** The picture that goes with that name. @param {Actor.Implementation} actor */
export function portraitOf(actor) {
  return actor.hasPlayerOwner ? actor.img : (tokenOf(actor) ?? actor.prototypeToken).texture?.src;
}

/** The token that players see of an actor, if it has one. @param {Actor.Implementation} actor */
export function tokenOf(actor) {
  const shown = tokensOf(actor).filter((token) => !token.hidden);
  return shown.find((token) => token.parent === canvas.scene) ?? shown.at(0);
}

export function targetedTokens() {
  return [...game.user.targets].map((token) => token.document);
}

/** @param {Actor.Implementation} actor @returns {TokenDocument.Implementation[]} */
function tokensOf(actor) {
  if (actor.token) return [actor.token];
  return game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => token.actorLink && token.actorId === actor.id),
  );
}
