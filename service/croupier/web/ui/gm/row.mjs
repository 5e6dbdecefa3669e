// One character in the GM's list: a line with the numbers that matter, which opens in place for acting and overrides.

import { button, rarely, stepper, toolbar } from "../actions.mjs";
import { h } from "../dom.mjs";
import { isInScene } from "../fields.mjs";
import { icon } from "../icons.mjs";
import { rollSection, sheetTools } from "../play/character.mjs";
import { currencyName, pips, spendTool, useName, usesLeft } from "../points.mjs";
import { nameLabel, pictureOf, portrait } from "../portrait.mjs";
import { isOnline } from "../roll-card.mjs";
import { named, t } from "../text.mjs";
import { hasPlayer, waitsOf } from "../your-move.mjs";
import { arrangeTools, copyTools, entranceButton, pointsTool } from "./character-tools.mjs";

/** @import { Child } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Character } from "../../client/types.js" */

const MOST_PIPS = 4;

/** @param {Seat} seat @param {Character} character */
export function characterRow(seat, character) {
  const { id, name } = character;
  const { view, game } = seat;
  const isOpen = seat.chosen === id;
  const isAwaited = waitsOf(view).some(({ characters }) => characters.includes(id));
  const isHere = hasPlayer(view, id) ? isOnline(seat, id) : null;
  return h(
    "article.cr-character",
    { key: id, "aria-label": name, class: isOpen && "cr-opened", "aria-current": game.hasTurn(character, view) || undefined },
    seat.memos.get(`row:${id}`, [character, pictureOf(seat, id), isOpen, isAwaited, isHere], () =>
      head(seat, character, marks(character, isAwaited, isHere)),
    ),
    isOpen && openedRow(seat, character),
  );
}

/** @param {Seat} seat @param {Character} character @param {Child} marked */
function head(seat, character, marked) {
  const { id, name } = character;
  const { rowStatus, characterStatus } = seat.game;
  const isOpen = seat.chosen === id;
  const toggle = () => {
    seat.chosen = isOpen ? null : id;
    seat.reveal(".cr-opened .cr-roll-form");
    seat.reveal(".cr-opened > .cr-head");
  };
  return h(
    "div.cr-head",
    null,
    button([portrait(seat, id), nameLabel(name)], toggle, { class: "cr-opener", title: name, "aria-expanded": isOpen }),
    h("div.cr-marks", null, marked),
    h("div.cr-status.cr-row", null, (rowStatus ?? characterStatus)(character)),
    isInScene(character) ? pointsStepper(seat, character) : entranceButton(seat, [character], name),
  );
}

/** @param {Character} character @param {boolean} isAwaited @param {boolean | null} isHere Its player; null if it has none. */
function marks({ hidden }, isAwaited, isHere) {
  /** @param {string} className @param {string} label @param {Child} [picture] */
  const mark = (className, label, picture) =>
    h(`span.${className}`, { role: "img", "aria-label": label, title: label }, picture);
  return [
    isAwaited && mark("cr-awaited", t("party.awaited"), "…"),
    hidden && mark("cr-concealed", t("party.hidden"), icon("hidden")),
    isHere !== null && (isHere ? mark("cr-presence.cr-online", t("party.online")) : mark("cr-presence", t("party.away"))),
  ];
}

/** @param {Seat} seat @param {Character} character */
function pointsStepper(seat, character) {
  const { id, name, points, max_points: cap } = character;
  if (cap === 0) return h("span.cr-stepper"); // Keeps the other numbers in their column.
  const { table } = seat.view;
  const purse = h("span.cr-row-purse", null, pips(character, table, MOST_PIPS), h("small", null, currencyName(table, 2)));
  return stepper(seat, purse, (add) => ["gm.points", { character: id, add }], {
    less: t("party.take", { name }),
    more: t("party.give", { name }),
    isLeast: points === 0,
    isMost: points === cap,
  });
}

/** @param {Seat} seat @param {Character} character */
function openedRow(seat, character) {
  const { game, view } = seat;
  const { id, kind, owners = [] } = character;
  const rare = [
    spendTool(seat, character),
    ...game.overrideTools(seat, character),
    pointsTool(seat, character),
    ...sheetTools(seat, character),
    ...arrangeTools(seat, character),
  ];
  const players = owners.map((user) => view.users[user]?.name).filter(Boolean);
  const facts = [
    named(`${seat.textRoot}.kinds`, kind),
    players.length > 0 && t("party.played_by", { names: players }),
    ...Object.values(view.uses[id] ?? {})
      .filter(({ left }) => left !== null)
      .map((use) => t("uses.named", { name: useName(use), left: usesLeft(use) })),
  ];
  const copies = copyTools(seat, character);
  const tools = [...game.characterTools(seat, character), ...(kind === view.table.kinds[0] ? rarely(copies) : copies)];
  return h(
    "div.cr-inside.cr-stack",
    null,
    rollSection(seat, character),
    game.characterPanel(seat, character),
    toolbar(seat, `more:${id}`, [...tools, ...rarely(rare)]),
    h(
      "ul.cr-facts",
      null,
      facts.map((text) => text && h("li", null, text)),
    ),
  );
}
