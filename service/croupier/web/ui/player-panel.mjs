// The screen of a player or a spectator.

import { button, section, toolbar } from "./actions.mjs";
import { h } from "./dom.mjs";
import { inOrder, isInScene, select } from "./fields.mjs";
import { recall, remember } from "./memory.mjs";
import { inTurnOrder, moveTools, rollSection, sheetTools } from "./play/character.mjs";
import { makePanel, sceneLabel, statusNotice } from "./play/panel.mjs";
import { alertsTool, byHandSwitch } from "./play/preferences.mjs";
import { currencyName, pips, requestTool } from "./points.mjs";
import { portrait } from "./portrait.mjs";
import { t } from "./text.mjs";
import { yourMoves } from "./your-move.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { FieldEvent } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Character, Panel, PlayOptions } from "../client/types.js" */

const PIPS_IN_BAR = 6;
const PIPS_IN_PARTY = 5;

/** @param {Connection} connection @param {PlayOptions} [options] @returns {Panel} */
export function playerPanel(connection, options) {
  return makePanel(connection, options, describe);
}

/** @param {Seat} seat */
function describe(seat) {
  const own = Object.values(seat.view.characters).filter(({ id }) => id in seat.view.sheets);
  const mine = inOrder(seat, own);
  const wanted = seat.chosen ?? recall(seat.connection, "character", "");
  const character = mine.find(({ id }) => id === wanted) ?? mine.at(0);
  seat.chosen = character?.id ?? null;
  return {
    top: [
      h("div.cr-top", null, character && characterBar(seat, character, mine), statusNotice(seat)),
      h("div.cr-scene.cr-row", null, h("span.cr-muted", null, sceneLabel(seat)), seat.game.tableStatus(seat)),
    ],
    controls: character ? rollSection(seat, character) : noCharacter(seat),
    after: [character && otherMoves(seat, character), party(seat)],
  };
}

/** Stays in sight while the rest scrolls. @param {Seat} seat @param {Character} character @param {Character[]} mine */
function characterBar(seat, character, mine) {
  const { table } = seat.view;
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    seat.chosen = target.value;
    remember(seat.connection, "character", target.value);
  };
  const showMove = () => {
    seat.reveal(".cr-yours");
    seat.reveal(".cr-yours .cr-primary"); // The card may be taller than the screen.
  };
  const chooser = () =>
    select(
      { "aria-label": t("player.playing"), value: character.id, onchange },
      mine.map(({ id, name }) => [id, name]),
    );
  return h(
    "section.cr-bar.cr-card",
    { "aria-label": t("player.character") },
    portrait(seat, character.id),
    h("div.cr-who", null, mine.length > 1 ? chooser() : h("h2", { title: character.name }, character.name)),
    h(
      "div.cr-status.cr-row",
      null,
      seat.game.characterStatus(character, seat),
      // On a phone, what waits for the player may have scrolled away.
      yourMoves(seat.connection).length > 0 &&
        button(t("player.your_move"), showMove, { class: "cr-your-move cr-turn" }),
    ),
    character.max_points !== 0 &&
      h("div.cr-purse", null, h("span.cr-label", null, currencyName(table, 2)), pips(character, table, PIPS_IN_BAR)),
  );
}

/** @param {Seat} seat @param {Character} character */
function otherMoves(seat, character) {
  return section(
    t("more"),
    seat.game.characterPanel(seat, character),
    toolbar(seat, `more:${character.id}`, [...moveTools(seat, character), requestTool(seat, character)]),
    toolbar(seat, `own:${character.id}`, [...sheetTools(seat, character), alertsTool(seat)], {
      quiet: true,
      after: byHandSwitch(seat),
    }),
  );
}

/** @param {Seat} seat */
function noCharacter(seat) {
  const isWatching = seat.connection.you?.role === "spectator";
  return h("p.cr-empty", null, isWatching ? t("player.watching") : t("player.no_character"));
}

/** The others whose points this user sees or, while the game gives turns, everyone in the scene. @param {Seat} seat */
function party(seat) {
  const all = Object.values(seat.view.characters);
  const turns = inTurnOrder(seat, all);
  const others = all.filter((each) => each.id !== seat.chosen && each.points !== undefined && isInScene(each));
  const rows = (turns ?? inOrder(seat, others)).map((character) =>
    h(
      "li.cr-member",
      { key: character.id },
      portrait(seat, character.id),
      h("b.cr-name", null, character.name),
      h("div.cr-status.cr-row", null, seat.game.characterStatus(character, seat)),
      character.max_points !== 0 && pips(character, seat.view.table, PIPS_IN_PARTY),
    ),
  );
  return rows.length > 0 && section(turns ? t("party.turns") : t("party.title"), h("ul.cr-log", null, rows));
}
