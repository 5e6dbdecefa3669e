// Requests and proposals that wait for a yes or a no.

import { action } from "../actions.mjs";
import { h } from "../dom.mjs";
import { amount } from "../points.mjs";
import { portrait } from "../portrait.mjs";
import { heading } from "../roll-card.mjs";
import { t } from "../text.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Offer } from "../../client/types.js" */

/** The offers that concern this user. @param {Seat} seat */
export function offersFor(seat) {
  return Object.values(seat.view.offers).filter(
    ({ kind, character, moves }) =>
      seat.isGm || moves.some((move) => seat.mayMake(move)) || (character in seat.view.sheets && concernsPlayer(kind, moves)),
  );
}

/** Whether its character's player is shown it. The GM's own reminders are not. @param {string} kind @param {Offer["moves"]} moves */
function concernsPlayer(kind, moves) {
  return kind === "request" || moves.some(({ who }) => who !== "gm");
}

/** @param {Seat} seat @param {Offer} offer */
export function offerTitle(seat, offer) {
  if (offer.kind !== "request") return seat.game.offerTitle(seat, offer);
  const params = { name: seat.nameOf(offer.character), amount: amount(offer.amount ?? 1, seat.view.table) };
  return t("offer.request.title", params);
}

/** @param {Seat} seat @param {Offer} offer */
export function offerCard(seat, offer) {
  const title = offerTitle(seat, offer);
  const answers = offer.moves
    .filter((move) => seat.isGm || seat.mayMake(move))
    .map((move) => {
      const isYes = Object.values(move.args).includes(true);
      const granting = isYes ? t("offer.request.yes") : t("offer.request.no");
      const label = offer.kind === "request" ? granting : seat.game.offerAnswer(seat, offer, move);
      const named = move.who === "gm" ? label : seat.forWhom(label, move.who[0]);
      return action(seat, named, () => seat.send(move.name, move.args), { class: isYes && "cr-primary" });
    });
  const isMine = offer.moves.some((move) => seat.mayMake(move));
  const names = [...new Set(offer.moves.flatMap(({ who }) => (who === "gm" ? [] : who)))].map((id) => seat.nameOf(id));
  const waiting = names.length ? t("roll.waiting", { names }) : t("offer.waiting");
  return h(
    "article.cr-offer.cr-card.cr-stack",
    { key: offer.id, class: isMine && "cr-yours", "aria-label": title },
    heading(h("h2.cr-title", null, title), [], {
      picture: portrait(seat, offer.character),
      reason: offer.text ?? undefined,
      isMine,
    }),
    !isMine && h("p.cr-waiting", null, waiting),
    seat.game.offerControls(seat, offer) ?? (answers.length > 0 && h("div.cr-row", null, answers)),
  );
}
