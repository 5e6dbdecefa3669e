// The screen of a player or a spectator.

import { action, confirm, section, toolbar } from "./actions.mjs";
import { h } from "./dom.mjs";
import { eventLine } from "./events.mjs";
import { inOrder, isInScene, select } from "./fields.mjs";
import { icon } from "./icons.mjs";
import { recall, remember } from "./memory.mjs";
import { inTurnOrder, rollSection, sheetTools } from "./play/character.mjs";
import { makePanel, sceneLabel, statusNotice } from "./play/panel.mjs";
import { yourMoveButton } from "./play/move-cue.mjs";
import { alertsTool, byHandSwitch } from "./play/preferences.mjs";
import { currencyName, pips, requestTool, spendTool } from "./points.mjs";
import { nameLabel, pictureOf, portrait } from "./portrait.mjs";
import { tallyBar } from "./tallies.mjs";
import { t, worded } from "./text.mjs";
import { waitsOf } from "./your-move.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { FieldEvent } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { PanelState } from "./play/panel.mjs" */
/** @import { Action, Character, Panel, PlayOptions } from "../client/types.js" */

const PIPS_IN_BAR = 6;
const PIPS_IN_PARTY = 5;

/** @param {Connection} connection @param {PlayOptions} [options] @returns {Panel} */
export function playerPanel(connection, options) {
  return makePanel(connection, options, describe);
}

/** @param {Seat} seat @param {PanelState} state */
function describe(seat, { recent, attention }) {
  const own = Object.values(seat.view.characters).filter(({ id }) => id in seat.view.sheets);
  const mine = inOrder(seat, own);
  const wanted = newlyAwaited(seat, attention) ?? seat.chosen ?? recall(seat.connection, "character", "");
  const character = mine.find(({ id }) => id === wanted) ?? mine.at(0);
  seat.chosen = character?.id ?? null;
  return {
    top: [
      h("div.cr-top", null, character && characterBar(seat, character, mine, recent.actions), statusNotice(seat), yourMoveButton(seat)),
      h("div.cr-scene.cr-row", null, h("span.cr-muted", null, sceneLabel(seat)), seat.game.tableStatus(seat)),
      tallyBar(seat),
    ],
    controls: character ? rollSection(seat, character) : noCharacter(seat),
    after: [character && otherMoves(seat, character), party(seat)],
  };
}

/**
 * Another of the player's characters, when the table has just begun to wait for them and not for the chosen one.
 * A form that is being filled in is not taken away.
 * @param {Seat} seat @param {PanelState["attention"]} attention
 */
function newlyAwaited(seat, attention) {
  const seen = seat.draft("awaited", () => ({ id: /** @type {string | undefined} */ (undefined) }));
  const awaited = waitsOf(seat.view).flatMap(({ characters }) => characters.filter((id) => id in seat.view.sheets));
  const before = seen.id;
  seen.id = awaited.find((id) => id === seat.chosen) ?? awaited[0];
  return seen.id !== before && !attention.block?.closest(".cr-controls") ? seen.id : undefined;
}

/** Stays in sight while the rest scrolls. @param {Seat} seat @param {Character} character @param {Character[]} mine @param {Action[]} actions */
function characterBar(seat, character, mine, actions) {
  const { table } = seat.view;
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    seat.chosen = target.value;
    remember(seat.connection, "character", target.value);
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
    h("div.cr-who", null, mine.length > 1 ? chooser() : h("h2", { title: character.name }, nameLabel(character.name))),
    h("div.cr-status.cr-row", null, seat.game.characterStatus(character)),
    takeBackButton(seat, actions),
    character.max_points !== 0 &&
      h("div.cr-purse", null, h("span.cr-label", null, currencyName(table, 2)), pips(character, table, PIPS_IN_BAR)),
  );
}

/** The action is not in sight from here, so it is shown before it is taken back. @param {Seat} seat @param {Action[]} actions */
function takeBackButton(seat, actions) {
  const latest = actions.find(({ seq }) => seq === seat.connection.takeBack);
  if (!latest) return null;
  const takeBack = async () =>
    (await confirm(seat, t("undo.take_back"), latest.events.map(eventLine))) && seat.send("take_back", { seq: latest.seq });
  return action(seat, [icon("back"), t("undo.take_back")], takeBack, {
    class: "cr-take-back cr-quiet",
    "aria-label": t("undo.take_back_named", { text: latest.events.map((event) => worded(event)).join(" ") }),
  });
}

/** @param {Seat} seat @param {Character} character */
function otherMoves(seat, character) {
  return section(
    t("more"),
    seat.game.characterPanel(seat, character),
    toolbar(seat, `more:${character.id}`, [
      ...seat.game.characterTools(seat, character),
      spendTool(seat, character),
      requestTool(seat, character),
    ]),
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
  const rows = (turns ?? inOrder(seat, others)).map((character) => {
    const hasTurn = seat.game.hasTurn(character, seat.view);
    const inputs = [character, hasTurn, pictureOf(seat, character.id)];
    return seat.memos.get(`member:${character.id}`, inputs, () => member(seat, character, hasTurn));
  });
  return rows.length > 0 && section(turns ? t("party.turns") : t("party.title"), h("ul.cr-log", null, rows));
}

/** @param {Seat} seat @param {Character} character @param {boolean} hasTurn */
function member(seat, character, hasTurn) {
  return h(
    "li.cr-member",
    { key: character.id, "aria-current": hasTurn || undefined },
    portrait(seat, character.id),
    nameLabel(character.name),
    h("div.cr-status.cr-row", null, seat.game.characterStatus(character)),
    character.max_points !== 0 && pips(character, seat.view.table, PIPS_IN_PARTY),
  );
}
