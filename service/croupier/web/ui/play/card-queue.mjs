// The order of the cards, and which are folded to a line. Of those that wait for the user one is open, and new ones
// queue behind it.

import { groupKey } from "./group-card.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Attention } from "./attention.mjs" */
/** @import { Card } from "./cards.mjs" */
/** @typedef {Card & {isFolded: boolean, hasArrived: boolean}} PlacedCard `hasArrived`: someone else has just made it wait. */

// How many cards are open at once, unless the user opens more.
const MOST_OPEN = 3;

export class CardQueue {
  /** The keys of the cards that wait for the user, in the order in which they began to. @type {string[]} */
  #waiting = [];
  /** The one of them that is being answered. @type {string | undefined} */
  #current;
  /** The key of another card that the user has opened. @type {string | undefined} */
  #opened;
  /** @type {string | undefined} */
  #arrived;
  /** The key of the card on which the user made the latest action. @type {string | undefined} */
  #justAnswered;
  /** As last rendered. @type {PlacedCard[]} */
  #placed = [];
  #isOthersUpdate = false;
  /** @type {string | null} */
  #seenRoll = null;
  /** @type {string | null} */
  #seenChoice = null;
  #seat;
  #attention;

  /** @param {Seat} seat @param {Attention} attention */
  constructor(seat, attention) {
    this.#seat = seat;
    this.#attention = attention;
    seat.on("update", ({ user, seq, roll: id = "" }) => {
      const roll = seat.view.rolls[id];
      this.#isOthersUpdate = user !== seat.connection.you?.user;
      const hasNews = roll && (roll.open || roll.closed === seq); // A later step, such as a mark, leaves nothing to read.
      this.#justAnswered = hasNews && !this.#isOthersUpdate ? groupKey(seat, roll) : undefined;
    });
  }

  /** @param {string} key */
  open(key) {
    if (this.#waiting.includes(key)) this.#current = key;
    else this.#opened = key;
    this.#attention.release();
  }

  /** @param {Card[]} cards @returns {PlacedCard[]} */
  place(cards) {
    this.#followWaiting(cards);
    this.#followUser(cards);
    const byKey = new Map(cards.map((card) => [card.key, card]));
    // Nothing comes or goes above the card that the user is working in, or has just answered.
    const held = this.#placed.findIndex(({ key }) => key === (this.#attention.card ?? this.#justAnswered));
    const above = this.#placed.slice(0, held + 1);
    const keys = new Set([...above.map(({ key }) => key), ...this.#waiting, ...byKey.keys()]);
    const others = cards.filter(({ isAwaited }) => !isAwaited).sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
    const room = this.#current ? MOST_OPEN - Math.min(2, this.#waiting.length) : MOST_OPEN;
    const open = [
      this.#current,
      this.#waiting.includes(this.#opened ?? "") ? undefined : this.#opened,
      ...others.slice(0, room).map(({ key }) => key),
      ...above.filter(({ isFolded }) => !isFolded).map(({ key }) => key),
    ];
    this.#placed = [...keys]
      .flatMap((key) => byKey.get(key) ?? [])
      .map((card) => ({ ...card, isFolded: !open.includes(card.key), hasArrived: card.key === this.#arrived }));
    return this.#placed;
  }

  /** @param {Card[]} cards */
  #followWaiting(cards) {
    const awaited = cards.filter(({ isAwaited }) => isAwaited).sort((a, b) => a.seq - b.seq);
    const keys = awaited.map(({ key }) => key);
    this.#waiting = [...new Set([...this.#waiting.filter((key) => keys.includes(key)), ...keys])];
    if (!this.#waiting.includes(this.#current ?? "")) {
      this.#current = this.#waiting[0];
      this.#arrived = this.#isOthersUpdate ? this.#current : undefined;
    }
    this.#isOthersUpdate = false;
  }

  /** The card that the user has just acted on is open. So is that of a character whom they have just chosen. @param {Card[]} cards */
  #followUser(cards) {
    const seat = this.#seat;
    const { lastRoll, chosen, view } = seat;
    const ofChosen = cards.find(({ isAwaited, character }) => isAwaited && character === chosen);
    if (chosen !== this.#seenChoice && ofChosen) this.#current = ofChosen.key;
    if (lastRoll !== this.#seenRoll && lastRoll && lastRoll in view.rolls) {
      this.open(groupKey(seat, view.rolls[lastRoll]));
      this.#seenRoll = lastRoll;
    }
    this.#seenChoice = chosen;
  }
}
