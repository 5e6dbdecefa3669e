// Turns and duels, as the other controls meet them. A duel's own controls are loaded once there is one.

import { action } from "../../../../web/ui/actions.mjs";
import { lazily } from "../../../../web/ui/lazy.mjs";
import { freshSince } from "../../../../web/ui/play/table-top.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { turnBar } from "./bar.mjs";
import { actingNow, duelOf, endTurn, placeOf } from "./order.mjs";

/** @import { Wait } from "../../../../web/ui/games.js" */
/** @import { Check, Controls, Seat } from "../types.js" */
/** @import { DuelistView } from "../wire.js" */

export { tagChips, turnTools } from "./tools.mjs";

// The feed does not fold away an action with one of these events.
const TOLD_IN_FULL = ["round", "turn", "bids", "predicted", "finishing", "duel"];

/** @type {Controls} */
export const turnControls = {
  banner: turnBar,
  hasTurn: ({ id }, view) => actingNow(view).includes(id),
  turnOrder({ id, initiative }, view) {
    if (!view.table.turn) return initiative;
    const place = placeOf(view, id);
    return place < 0 ? null : -place;
  },
  hasOwnLine: ({ type }) => TOLD_IN_FULL.includes(type),
  awaited,
  tableCards(seat) {
    if (!seat.view.duels.duel) return [];
    const isMine = (duelOf(seat.view) ? awaited(seat.view) : []).some(
      ({ characters, isGms }) => (isGms && seat.isGm) || characters.some((id) => seat.actsFor(id)),
    );
    const render = () => lazily(seat, "duel", loadDuel, ({ duelCard }) => duelCard(seat, isMine));
    return [{ key: "duel", title: t("l5r.duel.title"), isMine, render }];
  },
};

const loadDuel = () => import("../duels/card.mjs");

/** @param {Seat["view"]} view @returns {Wait[]} */
function awaited(view) {
  const round = view.table.turn?.round;
  const duel = duelOf(view);
  const duelists = duel?.duelists ?? [];
  const isDecided = duelists.some(({ id }) => view.characters[id].conditions?.includes("dead"));
  if (isDecided) return [{ id: "duel", characters: [], isGms: true }];
  /** @param {string} what @param {(duelist: DuelistView) => unknown} isAwaited */
  const waits = (what, isAwaited) =>
    duelists.filter(isAwaited).map(({ id }) => ({ id: `${what}:${round}:${id}`, characters: [id] }));
  const unrolled = waits("initiative", ({ id }) => !round && view.characters[id].initiative === undefined);
  const finishing = waits("finishing", (each) => each.may_finish);
  const bids = waits("bid", (each) => each.awaited);
  const acting = finishing.length > 0 ? [] : actingNow(view);
  const turn = acting.length > 0 ? [{ id: `turn:${round}:${acting[0]}`, characters: acting }] : [];
  return [...unrolled, ...finishing, ...bids, ...turn];
}

/** On the check that was just made in a turn, since the turn's bar has often scrolled away by then. @param {Seat} seat @param {Check} check */
export function turnOverButton(seat, { character, closed, id }) {
  const isJustMade = id === seat.lastRoll && character === seat.chosen && Number(closed) > freshSince(seat);
  const isTheirTurn = (/** @type {Wait} */ wait) => wait.id.startsWith("turn:") && wait.characters.includes(character);
  if (!isJustMade || !awaited(seat.view).some(isTheirTurn)) return null;
  const label = seat.isGm ? t("l5r.turn.end_theirs") : t("l5r.turn.end_mine");
  return action(seat, label, () => endTurn(seat), { class: "l5r-turn-over cr-yours cr-primary" });
}

/** Offers the dice that Center holds, on the check that they were held for. @param {Seat} seat @param {Check} check */
export function centerSwap(seat, check) {
  const centered = seat.view.characters[check.character]?.centered;
  const isOffered = centered && centered.skill === check.skill && ["reroll", "keep"].includes(check.step);
  if (!isOffered || !seat.actsFor(check.character)) return null;
  return lazily(seat, "duel", loadDuel, ({ heldDice }) => heldDice(seat, check, centered.faces));
}
