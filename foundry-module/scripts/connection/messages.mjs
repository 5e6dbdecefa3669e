// Messages between this world's browsers, over Foundry's socket. Every browser receives them, so they hold no secret.

/** @import { Json } from "../../web/client/types.js" */

const CHANNEL = "module.croupier";

/** Send to every tab but this one. @param {string} type @param {Json} [content] */
export function broadcast(type, content) {
  game.socket.emit(CHANNEL, { type, ...content });
}

/**
 * @param {string} type
 * @param {(content: Json, sender: User.Implementation | undefined) => void} listener The content cannot be trusted.
 * The sender comes from Foundry's server, and is undefined if the server names none.
 */
export function onBroadcast(type, listener) {
  game.socket.on(CHANNEL, (/** @type {Json | null} */ message, /** @type {unknown} */ senderId) => {
    if (message?.type === type) listener(message, typeof senderId === "string" ? game.users.get(senderId) : undefined);
  });
}
