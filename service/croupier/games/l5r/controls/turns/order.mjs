// Whose turn it is, and the button that ends it.

import { action } from "../../../../web/ui/actions.mjs";
import { t } from "../../../../web/ui/text.mjs";

/** @import { Seat } from "../types.js" */
/** @typedef {Seat["view"]} View */

/** The duel that is being fought. @param {View} view */
export function duelOf({ duels: { duel } }) {
  return duel?.step === "over" ? undefined : duel;
}

/** A character's index in the order, or -1. @param {View} view @param {string} id */
export function placeOf({ table }, id) {
  return (table.order ?? []).findIndex((place) => place.includes(id));
}

/** The character whose turn it is, with the minions who share it. @param {View} view @returns {string[]} */
export function actingNow(view) {
  const id = view.table.turn?.character;
  return id ? (view.table.order?.[placeOf(view, id)] ?? [id]) : [];
}

/** A squad goes by its group's name. @param {Seat} seat @param {string[]} place */
export function placeName(seat, place) {
  const group = place.length > 1 && seat.view.characters[place[0]]?.group;
  return group || seat.nameOf(place[0] ?? "");
}

/** It names the turn that it ends, so that two people who press at once end only one. @param {Seat} seat */
export function endTurn(seat) {
  const { round, character } = seat.view.table.turn ?? {};
  return seat.send("turn.next", { round, character });
}

/** @param {Seat} seat */
export function endTurnButton(seat) {
  const character = seat.view.table.turn?.character;
  if (!seat.isGm && !(character && seat.actsFor(character))) return null;
  const label = seat.isGm ? t("l5r.turn.next") : t("l5r.turn.end");
  return action(seat, label, () => endTurn(seat), { key: "next", class: "l5r-end-turn" });
}
