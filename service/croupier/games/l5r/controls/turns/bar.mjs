// The bar across Play that says the round and whose turn it is. In a duel, its card says that.

import { action, button } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { isInScene } from "../../../../web/ui/fields.mjs";
import { nameLabel, portrait } from "../../../../web/ui/portrait.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { playsCharacter } from "../../../../web/ui/your-move.mjs";
import { isDown } from "../pickers.mjs";
import { actingNow, duelOf, endTurnButton, placeName, placeOf } from "./order.mjs";

/** @import { Seat } from "../types.js" */

const PLACES_SHOWN = 4;

/** @param {Seat} seat */
export function turnBar(seat) {
  const { view } = seat;
  const { turn, conflict } = view.table;
  if (!conflict || duelOf(view)) return null;
  if (!turn) return seat.isGm && startBar(seat);
  const acting = actingNow(view);
  const isMine = acting.some((id) => playsCharacter(seat.connection, id));
  return h(
    "section.l5r-turn-bar.cr-card",
    { key: "turns", "aria-label": t("l5r.turn.title"), class: isMine && "cr-yours" },
    portrait(seat, turn.character ?? ""),
    h(
      "p.l5r-turn-now",
      { role: "status" },
      h("small", null, t("l5r.turn.round", { round: turn.round }), " ", isMine && yourMove()),
      " ",
      h("b", null, acting.length > 0 ? nameLabel(placeName(seat, acting)) : t("l5r.turn.gms")),
    ),
    upcoming(seat),
    isMine && formButton(seat, acting),
    endTurnButton(seat),
    leftOut(seat),
  );
}

/** For one who plays several characters, and has another's controls open. @param {Seat} seat @param {string[]} acting */
function formButton(seat, acting) {
  const able = acting.find((id) => !isDown(seat.view.characters[id])) ?? acting[0];
  const open = () => {
    seat.chosen = able;
    seat.reveal(".cr-roll-form");
  };
  const props = { key: "act", class: "cr-primary", "aria-label": t("gm.act_for_named", { name: seat.nameOf(able) }) };
  return !acting.includes(seat.chosen ?? "") && button(t("l5r.turn.act"), open, props);
}

function yourMove() {
  return h("span.cr-turn.cr-badge", null, t("player.your_move"));
}

/** @param {Seat} seat */
function startBar(seat) {
  const isReady = present(seat).some(({ initiative }) => initiative !== undefined);
  const start = () => seat.send("turn.next", { round: 0 });
  return h(
    "section.l5r-turn-bar.cr-card",
    { key: "turns", "aria-label": t("l5r.turn.title") },
    h("p.l5r-turn-now.cr-muted", null, isReady ? t("l5r.turn.start_hint") : t("l5r.turn.needs_initiative")),
    action(seat, t("l5r.turn.start"), start, { key: "next", class: "l5r-end-turn", disabled: !isReady }),
  );
}

/** Those who can have a place in the order. @param {Seat} seat */
function present({ view }) {
  return Object.values(view.characters).filter(
    (each) => isInScene(each) && !each.hidden && !each.conditions?.includes("dead"),
  );
}

/** @param {Seat} seat */
function upcoming(seat) {
  const { order = [], turn } = seat.view.table;
  const now = placeOf(seat.view, turn?.character ?? "");
  const places = now < 0 ? [] : [...order.slice(now + 1), ...order.slice(0, now)].slice(0, PLACES_SHOWN);
  const item = (/** @type {string[]} */ place) =>
    h("li", { key: place[0] }, portrait(seat, place[0]), nameLabel(placeName(seat, place)));
  return (
    places.length > 0 &&
    h("div.l5r-turn-next", null, h("small", null, t("l5r.turn.then")), h("ol", null, places.map(item)))
  );
}

/** Tells the GM of everyone who gets no turn, and a player of their own. @param {Seat} seat */
function leftOut(seat) {
  const names = present(seat)
    .filter(({ id, initiative }) => id in seat.view.sheets && initiative === undefined && placeOf(seat.view, id) < 0)
    .map(({ name }) => name);
  const text = t("l5r.turn.left_out", { names });
  return names.length > 0 && h("p.l5r-turn-note.cr-muted.cr-one-line", { title: text }, text);
}
