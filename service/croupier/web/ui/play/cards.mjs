// The cards that are on the table now: offers, the rolls still in play and the latest results. The feed has the rest.

import { awaitsUser } from "../roll-card.mjs";
import { cardOf, groupKey, resultLine, rollGroups } from "./group-card.mjs";
import { offerCard, offersFor, offerTitle } from "./offers.mjs";

/** @import { Child, Described } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Offer, Roll } from "../../client/types.js" */
/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} character Whose portrait it has.
 * @property {number} seq When it came, or ended.
 * @property {boolean} isAwaited It waits for this user.
 * @property {boolean} isOwn It is about the chosen character, or the user has just acted on it.
 * @property {boolean} isInPlay
 * @property {() => Child} summary For when it is folded to a line.
 * @property {() => Described} render
 */

// The chosen character's result stays up until this many have followed it.
const OWN_RESULT_LASTS = 3;

/** @param {Roll[]} rolls */
function latestSeq(rolls) {
  return Math.max(...rolls.map(({ opened, closed }) => closed ?? opened ?? 0));
}

/**
 * Offers, and then rolls from the newest.
 * @param {Seat} seat @param {number} sceneStart The seq at which this scene began. Earlier results have no card.
 * @param {string} [held] The key of the card that the user is working in. A newer result does not take it away.
 */
export function cardsOnTable(seat, sceneStart, held) {
  const groups = rollGroups(seat).sort((a, b) => latestSeq(b) - latestSeq(a));
  const isOwn = (/** @type {Roll[]} */ rolls) =>
    rolls.some(({ id, rollers }) => id === seat.lastRoll || rollers.some((each) => each === seat.chosen));
  const finished = groups.filter((rolls) => !rolls.some(({ open }) => open) && latestSeq(rolls) > sceneStart);
  const results = [
    finished[0],
    finished.slice(0, OWN_RESULT_LASTS).find(isOwn),
    finished.find(([roll]) => groupKey(seat, roll) === held),
  ];
  const stays = (/** @type {Roll} */ roll) =>
    roll.open || awaitsUser(seat, roll) || (Number(roll.closed) > sceneStart && seat.game.staysOnTable(seat, roll));
  return [
    ...offersFor(seat).map((offer) => ofOffer(seat, offer)),
    ...groups
      .filter((rolls) => results.includes(rolls) || rolls.some(stays))
      .map((rolls) => ofRolls(seat, rolls, isOwn(rolls))),
  ];
}

/** @param {Seat} seat @param {Offer} offer @returns {Card} */
function ofOffer(seat, offer) {
  return {
    key: offer.id,
    character: offer.character,
    seq: Number.MAX_SAFE_INTEGER,
    isAwaited: offer.moves.some((move) => seat.mayMake(move)),
    isOwn: offer.character === seat.chosen,
    isInPlay: true,
    summary: () => offerTitle(seat, offer),
    render: () => offerCard(seat, offer),
  };
}

/** @param {Seat} seat @param {Roll[]} rolls @param {boolean} isOwn @returns {Card} */
function ofRolls(seat, rolls, isOwn) {
  return {
    key: groupKey(seat, rolls[0]),
    character: rolls[0].rollers[0],
    seq: latestSeq(rolls),
    isAwaited: rolls.some((roll) => awaitsUser(seat, roll)),
    isOwn,
    isInPlay: rolls.some(({ open }) => open),
    summary: () => resultLine(seat, rolls),
    render: () => cardOf(seat, rolls),
  };
}
