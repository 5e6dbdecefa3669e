// A finished card as text for the group's chat.

import { copyButton } from "../copy.mjs";
import { build, h } from "../dom.mjs";
import { plain } from "../markdown.mjs";
import { t } from "../text.mjs";

/** @import { Child } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Roll } from "../../client/types.js" */

/** A card that holds a secret has none. @param {Seat} seat @param {Roll[]} rolls @param {string} [title] A group's. */
export function copyCardButton(seat, rolls, title) {
  const { game, view } = seat;
  const isSecret = (/** @type {Roll} */ roll) =>
    game.hasSecret(roll) || roll.rollers.some((id) => (view.characters[id] ?? view.removed[id])?.hidden);
  const finished = rolls.filter(({ step }) => step !== "discarded");
  if (!finished.length || rolls.some((roll) => roll.open || isSecret(roll))) return null;
  const text = () => [title ? `**${plain(title)}**` : [], finished.map((roll) => linesOf(seat, roll))].flat(2).join("\n");
  return copyButton(t("copy.label"), text, { class: "cr-quiet", title: t("copy.card_hint") });
}

/** @param {Seat} seat @param {Roll} roll */
function linesOf(seat, roll) {
  const { game } = seat;
  const own = game.rollText(roll, seat);
  const [title, ...rest] = (own ?? [game.rollTitle(roll, seat), textOf(game.rollSummary(roll))]).map(plain);
  return [`**${title}**`, ...rest.filter(Boolean), ...(!own && roll.reason ? [`> ${plain(roll.reason)}`] : [])];
}

/** @param {Child} content */
function textOf(content) {
  return build(h("div", null, content)).textContent ?? "";
}
