// Posting cards. The service names one connection at a time for this, and tells it only what a spectator may know.

import { build, h } from "../../web/ui/dom.mjs";
import { messageOf } from "../../web/ui/task.mjs";
import { t, worded } from "../../web/ui/text.mjs";
import { client } from "../connection/client.mjs";
import { warn } from "../notices.mjs";
import { taskQueue } from "../queue.mjs";
import { diceOf, foundryRoll } from "./dice.mjs";
import { speakerOf } from "./speaker.mjs";
import { cardIn, finishedId } from "./stored-card.mjs";

/** @import { Roll as TableRoll, View } from "../../web/client/types.js" */
/** @import { Card, StoredCard } from "../types.js" */

// Dice that are posted later than this get no animation and no sound.
const LIVE_MS = 10_000;

const enqueue = taskQueue();
/** When this tab saw each recent roll get its first dice. @type {Map<string, number>} */
const rolledAt = new Map();

export function followScribeDuty() {
  client.on("update", ({ roll: id = "", before, view }) => {
    const hasDice = (/** @type {View} */ { table, rolls }) => id in rolls && diceOf(table.game, rolls[id]).length > 0;
    for (const [each, at] of rolledAt) if (performance.now() - at > LIVE_MS) rolledAt.delete(each);
    if (hasDice(view) && !hasDice(before) && !view.rolls[id].secret) rolledAt.set(id, performance.now());
  });

  let isFailing = false;
  /** @type {Card | undefined} */
  let latestFresh;
  client.on("card", (card) => {
    if (card.fresh) latestFresh = card;
    void enqueue(async () => {
      // If another tab has become the scribe, the service sends it this card.
      if (!client.view || !client.duties.scribe) return;
      try {
        await post(card, client.view);
        isFailing = false;
      } catch (error) {
        if (!isFailing) warn(t("foundry.chat.not_posted", { problem: messageOf(error) }));
        isFailing = true;
        return;
      }
      // `scribe.posted` covers all cards up to a seq, and only ends their being fresh.
      if (card === latestFresh) client.connection?.query("scribe.posted", { seq: card.seq }).catch(() => {});
    });
  });
}

/**
 * Add-ons act on a finished roll only when its message is created. So where the system has such rolls, a card's first
 * message is replaced by a second as its roll ends, once.
 * @param {Card} card @param {View} view
 */
async function post(card, view) {
  const [first, second] = [game.messages.get(card.id), game.messages.get(finishedId(card.id))];
  const message = second ?? first;
  const old = message && cardIn(message);
  const { roll_id, events, undone } = card;
  // The service forgets old rolls, but their cards keep their dice.
  const roll = card.roll ?? (undone ? null : (old?.roll ?? null));
  /** @type {StoredCard} */
  const stored = { table: view.table.id, game: view.table.game, roll_id, roll, events, undone };
  const hasJustEnded = !second && isFinished(roll) && !isFinished(old?.roll) && Boolean(client.system?.finishedRoll);

  // With no message, a card that is not fresh has been deleted from the chat on purpose.
  if (message ? hasJustEnded : card.fresh)
    await create(hasJustEnded ? finishedId(card.id) : card.id, card, stored, view);
  else if (message) await update(message, stored);
  // A player cannot delete another's message. Each browser hides it until a GM is the scribe.
  if (first && (second || hasJustEnded) && first.canUserModify(game.user, "delete")) await first.delete();
}

/** @param {TableRoll | null | undefined} roll */
function isFinished(roll) {
  return Boolean(roll?.outcome && !roll.open);
}

/** @param {ChatMessage.Implementation} message @param {StoredCard} stored */
async function update(message, stored) {
  const card = JSON.stringify(stored);
  if (message.getFlag("croupier", "card") === card || !message.canUserModify(game.user, "update")) return;
  await message.update({ content: plainContent(stored), flags: { croupier: { card } } });
}

/** @param {string} id @param {Card} card @param {StoredCard} stored @param {View} view */
async function create(id, card, stored, view) {
  const { roll } = stored;
  const isLive =
    !game.messages.has(card.id) && performance.now() - (rolledAt.get(roll?.id ?? "") ?? -Infinity) < LIVE_MS;
  const systemData = roll && isFinished(roll) ? client.system?.finishedRoll?.(roll) : null;
  const dice = roll && (isLive || systemData) && foundryRoll(diceOf(stored.game, roll), systemData);
  const data = {
    _id: id,
    content: plainContent(stored),
    flags: { croupier: { card: JSON.stringify(stored), skipAnimation: !isLive } },
    // Only a GM may post for another. It gives the dice their roller's colours.
    author: (game.user.isGM && game.users.get(card.user)?.id) || game.user.id,
    speaker: speakerOf(stored, view),
    rolls: dice ? [dice] : [],
    // Foundry gives a message with rolls the dice sound, unless its sound is null.
    sound: isLive ? CONFIG.sounds.dice : null,
    whisper: [],
    blind: false,
  };
  try {
    await ChatMessage.create(data, { keepId: true });
  } catch (error) {
    // The previous scribe may have created the same message a moment ago.
    if (!game.messages.has(id)) throw error;
  }
}

/** The message's own text, which exported logs show, and the chat once the module is off. @param {Pick<Card, "events" | "undone">} card */
export function plainContent({ events, undone }) {
  const lines = events.map((event) =>
    event.reason ? t("foundry.chat.with_reason", { text: worded(event), reason: event.reason }) : worded(event),
  );
  const paragraphs = [...(undone ? [t("foundry.chat.undone")] : []), ...lines].map((line) =>
    h("p", null, unenriched(line)),
  );
  return build(h("div", null, paragraphs)).outerHTML;
}

/** Foundry would roll [[1d6]] and link @UUID[…] in a player's words. @param {string} text */
function unenriched(text) {
  return text.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u200b");
}
