// Rendering cards. A message holds what a spectator saw; this viewer's own view adds the buttons and the secrets. Each
// browser words them in its own language.

import { build, h, render } from "../../web/ui/dom.mjs";
import { isLoaded, loadGame } from "../../web/ui/games.mjs";
import { rollCard, staticCard } from "../../web/ui/roll-card.mjs";
import { actorOf, portraitOf } from "../actors/identity.mjs";
import { adapterOf } from "../adapters/registry.mjs";
import { client } from "../connection/client.mjs";
import { PLAY_OPTIONS } from "../windows/play.mjs";
import { subjectOf } from "./speaker.mjs";
import { cardIn, finishedId } from "./stored-card.mjs";

/** @import { Roll, Widget } from "../../web/client/types.js" */
/** @import { StoredCard } from "../types.js" */

// Foundry calls our hook some time before it puts the element in the page.
const PLACED_WITHIN_MS = 10_000;

/** Cards of rolls, which change with the view. @type {Set<RenderedCard>} */
const rendered = new Set();

class RenderedCard {
  element = build(h("div.croupier.cr-chat"));
  madeAt = performance.now();
  /** @type {Widget | null} */
  #live = null;
  /** The entry last rendered from the view; undefined before the first time. @type {Roll | null | undefined} */
  #seen;

  /** @param {StoredCard} card @param {ChatMessage.Implementation} message @param {HTMLElement} frame The message's element. */
  constructor(card, message, frame) {
    this.card = card;
    this.frame = frame;
    this.replacement = finishedId(message.id ?? "");
    this.links = message.speaker.actor ? actorLinks(card) : null;
    this.element.dataset.game = card.game;
  }

  render() {
    const { card } = this;
    const { connection, view } = client;
    // A replaced message stays in the world if the scribe was a player who could not delete it.
    if (game.messages.has(this.replacement)) this.frame.style.display = "none";
    const seen = (view?.table.id === card.table && !card.undone && view.rolls[card.roll_id ?? ""]) || null;
    if (seen === this.#seen) return;
    this.#seen = seen;
    if (connection && seen?.moves.length) {
      this.#live ??= rollCard(connection, seen.id, PLAY_OPTIONS);
      const events = card.events.filter(({ type }) => type === "points");
      const ledger = events.length > 0 && staticCard(card.game, { ...card, roll: null, events });
      render(this.element, this.links, this.#live.element, ledger);
    } else {
      this.stop();
      render(this.element, this.links, staticCard(card.game, { ...card, roll: seen ?? card.roll }));
    }
  }

  stop() {
    this.#live?.destroy();
    this.#live = null;
  }
}

export function followCards() {
  client.on("view", renderAll);
  client.on("status", renderAll);
  Hooks.on("createChatMessage", renderAll);
}

/** @param {ChatMessage.Implementation} message @param {HTMLElement} html */
export function renderCard(message, html) {
  const [card, content] = [cardIn(message), html.querySelector(".message-content")];
  if (!card || !content) return;
  const show = () => {
    const shown = new RenderedCard(card, message, html);
    shown.render();
    content.replaceChildren(shown.element);
    if (card.roll_id) rendered.add(shown);
  };
  if (isLoaded(card.game)) show();
  // The card of a game that this module lacks keeps its plain text.
  else loadGame(card.game).then(show, () => {});
}

function renderAll() {
  for (const each of rendered) {
    if (each.element.isConnected || performance.now() - each.madeAt < PLACED_WITHIN_MS) {
      each.render();
    } else {
      each.stop();
      rendered.delete(each);
    }
  }
}

/** The speaker's portrait, and a link to the item that they used. @param {StoredCard} card */
function actorLinks(card) {
  const actor = actorOf(subjectOf(card));
  const portrait = actor && portraitOf(actor);
  const item = card.roll && actor?.items.get(adapterOf(card.game)?.item?.(card.roll) ?? "");
  if (!portrait && !item) return null;
  return build(h("div.cr-chat-actor", null, portrait && h("img", { src: portrait, alt: "" }), item?.toAnchor()));
}
