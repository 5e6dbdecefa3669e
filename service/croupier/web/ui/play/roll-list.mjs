// What is on the table now: urgent moves, offers, the rolls still in play and the latest results. The feed has the rest.

import { button } from "../actions.mjs";
import { h } from "../dom.mjs";
import { portrait } from "../portrait.mjs";
import { awaitsUser } from "../roll-card.mjs";
import { t } from "../text.mjs";
import { cardOf, resultLine, rollGroups } from "./group-card.mjs";
import { offerCards } from "./offers.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Roll } from "../../client/types.js" */

// The chosen character's result stays up until this many have followed it.
const OWN_RESULT_LASTS = 3;

/** @param {Roll[]} rolls */
function latestSeq(rolls) {
  return Math.max(...rolls.map(({ opened, closed }) => closed ?? opened ?? 0));
}

/** @param {Seat} seat @param {Roll[]} rolls */
function isOwn(seat, rolls) {
  return rolls.some(({ rollers }) => rollers.some((id) => id === seat.chosen));
}

/** The groups of rolls that have a card: those that wait for this user, and then the newest. @param {Seat} seat */
export function rollsOnTable(seat) {
  const groups = rollGroups(seat).sort((a, b) => latestSeq(b) - latestSeq(a));
  const closed = groups.filter((rolls) => !rolls.some(({ open }) => open));
  const results = [closed[0], closed.slice(0, OWN_RESULT_LASTS).find((rolls) => isOwn(seat, rolls))];
  const isAwaited = (/** @type {Roll[]} */ rolls) => Number(rolls.some((roll) => awaitsUser(seat, roll)));
  return groups
    .filter((rolls) => results.includes(rolls) || rolls.some((roll) => roll.open || seat.game.staysOnTable(seat, roll)))
    .sort((a, b) => isAwaited(b) - isAwaited(a));
}

/** In one column, old results and others' cards go below the controls, so as not to push Roll out of sight. @param {Seat} seat @param {Roll[][]} groups */
export function tableTop(seat, groups) {
  const openedAt = seat.draft("opened-at", () => seat.connection.seq);
  const isOld = (/** @type {Roll} */ roll) =>
    !roll.open && Number(roll.closed) <= openedAt && !seat.game.staysOnTable(seat, roll);
  const isOthers = (/** @type {Roll[]} */ rolls) =>
    (seat.isGm || Boolean(seat.chosen)) &&
    (!isOwn(seat, rolls) || rolls.every(isOld)) &&
    !rolls.some((roll) => awaitsUser(seat, roll));
  const newest = groups.toSorted((a, b) => latestSeq(b) - latestSeq(a)).at(0);
  return [
    urgentCards(seat),
    seat.game.tableCards(seat).map((card) => card.render()),
    offerCards(seat),
    newest && isOthers(newest) && latestLine(seat, newest),
    groups.map((rolls) => cardOf(seat, rolls, isOthers(rolls) && "cr-others")),
    !newest && h("p.cr-no-rolls.cr-empty", null, t("roll.none")),
  ];
}

/** Stands in for a card that is below the controls. @param {Seat} seat @param {Roll[]} rolls */
function latestLine(seat, rolls) {
  return button(
    [portrait(seat, rolls[0].rollers[0]), h("span.cr-one-line", null, resultLine(seat, rolls))],
    () => seat.reveal(".cr-others"),
    { key: "latest", class: "cr-latest cr-opener" },
  );
}

/** @param {Seat} seat */
function urgentCards(seat) {
  return Object.values(seat.view.characters).map((character) => {
    const { id, name } = character;
    const moves = seat.actsFor(id) && h("div.cr-row.cr-grow", null, seat.game.urgentMoves(seat, character));
    return (
      moves &&
      moves.children.length > 0 &&
      h(
        "section.cr-urgent.cr-card.cr-row",
        { key: `urgent:${id}`, "aria-label": t("player.urgent", { name }) },
        portrait(seat, id),
        h("b", null, name),
        moves,
      )
    );
  });
}
