// A card as its chat message keeps it.

import { migratedCard } from "../migration.mjs";

/** @import { StoredCard } from "../types.js" */

/** Null if the flag is malformed, since anyone can write one. @param {ChatMessage.Implementation} message @returns {StoredCard | null} */
export function cardIn(message) {
  const stored = message.getFlag("croupier", "card");
  try {
    const card = stored ? migratedCard(stored) : null;
    return typeof card?.game === "string" && Array.isArray(card.events) ? card : null;
  } catch {
    return null;
  }
}

/** The id of the message that replaces a card's first one when its roll is finished. @param {string} id */
export function finishedId(id) {
  return id.slice(1) + id[0];
}
