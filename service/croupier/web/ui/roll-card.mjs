// One roll as a card: live, with the moves that are this user's to make, or static, for chat.

import { action, button, formTool, line, submit, toolbar } from "./actions.mjs";
import { build, h } from "./dom.mjs";
import { eventLine, quoted } from "./events.mjs";
import { reasonField, reasonOf } from "./fields.mjs";
import { gameOf } from "./games.mjs";
import { copyCardButton } from "./play/copy-card.mjs";
import { againButton } from "./play/repeat.mjs";
import { pips } from "./points.mjs";
import { nameLabel, portrait } from "./portrait.mjs";
import { Seat } from "./seat.mjs";
import { tallyOffer } from "./tallies.mjs";
import { hasText, t } from "./text.mjs";
import { hasPlayer, waitsOf } from "./your-move.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Child } from "./dom.mjs" */
/** @import { Badges, GameControls } from "./games.js" */
/** @import { PlayOptions, Roll, TableEvent, Widget } from "../client/types.js" */

/**
 * Empty while the roll is not in this user's view.
 * @param {Connection} connection
 * @param {string} rollId
 * @param {PlayOptions} [options]
 * @returns {Widget}
 */
export function rollCard(connection, rollId, options) {
  return new Seat(connection, (seat) => rollId in seat.view.rolls && liveCard(seat, seat.view.rolls[rollId]), options);
}

/**
 * A roll with its point changes, or the events of an action outside any roll. Await `loadGame` first.
 * @param {string} gameId
 * @param {{roll?: Roll | null, events?: TableEvent[], undone?: boolean}} card
 */
export function staticCard(gameId, { roll, events = [], undone }) {
  const game = gameOf(gameId);
  const shown = roll ? events.filter(({ type }) => type === "points") : events;
  // A reason that stands beside its spend is not said twice.
  const reason = shown.some((event) => event.reason === roll?.reason) ? undefined : roll?.reason;
  return build(
    h(
      "div.croupier.cr-static",
      { "data-game": gameId, class: roll && game.rollClass(roll) },
      undone && h("p.cr-notice.cr-warn", null, t("roll.undone")),
      h(
        "div.cr-stack",
        { class: undone && "cr-undone" },
        roll && [
          heading(h("div.cr-title", null, game.rollTitle(roll, null)), badgesOf(game, roll), { reason }),
          game.rollBody(roll, null),
        ],
        shown.length > 0 && h("div", null, shown.map(eventLine)),
      ),
    ),
  );
}

/** @param {Seat} seat @param {Roll} roll */
export function awaitsUser(seat, roll) {
  return waitsOf(seat.view).some(
    ({ id, characters, isGms }) => id === roll.id && ((isGms && seat.isGm) || characters.some((each) => seat.actsFor(each))),
  );
}

/** @param {Seat} seat @param {Roll} roll */
export function liveCard(seat, roll) {
  const { game } = seat;
  const title = game.rollTitle(roll, seat);
  const isMine = awaitsUser(seat, roll);
  return h(
    "article.cr-roll.cr-card.cr-stack",
    { key: roll.id, "data-roll": roll.id, "aria-label": title, class: [isMine && "cr-yours", game.rollClass(roll)] },
    heading(h("h2.cr-title", null, title), badgesOf(game, roll), {
      picture: portrait(seat, roll.rollers[0]),
      reason: roll.reason,
      isMine,
    }),
    rollControls(seat, roll),
  );
}

/** The bar shows one character's points, so a player with several sees here those of whoever is in this roll. @param {Seat} seat @param {Roll} roll */
function purses(seat, { open, rollers, waiting_on: awaited }) {
  const { characters, sheets, table } = seat.view;
  if (seat.isGm || !open || Object.keys(sheets).length < 2) return null;
  const own = [...new Set([...rollers, ...awaited])].filter((id) => id in sheets && characters[id].max_points !== 0);
  const purse = (/** @type {string} */ id) => h("span.cr-row", { key: id }, nameLabel(characters[id].name), pips(characters[id], table));
  return own.length > 0 && h("p.cr-row.cr-muted", null, own.map(purse));
}

/** The GM's buttons to add a finished roll to a tally. @param {Seat} seat @param {Roll} roll */
export function rollTallies(seat, roll) {
  const add = !roll.open && roll.step !== "discarded" && seat.game.tallySuggestion(roll);
  return add ? tallyOffer(seat, { add, roll: roll.id }) : null;
}

/** All of a live card below its heading. @param {Seat} seat @param {Roll} roll */
export function rollControls(seat, roll) {
  const { game } = seat;
  const standIns = roll.waiting_on.filter((id) => seat.isGm && id in seat.view.sheets && !seat.actsFor(id));
  return [
    purses(seat, roll),
    game.rollBody(roll, seat),
    rollTallies(seat, roll),
    waitingLine(seat, [roll]),
    toolbar(seat, `change:${roll.id}`, [...game.rollTools(seat, roll), ...rulings(seat, roll)], {
      quiet: true,
      before: [againButton(seat, roll), toFormButton(seat, roll), standIns.map((id) => actForButton(seat, id, roll))],
      after: [undoButton(seat, roll), copyCardButton(seat, [roll])],
    }),
  ];
}

/** @param {GameControls} game @param {Roll} roll */
export function badgesOf(game, roll) {
  return [...game.rollBadges(roll), roll.secret && t("roll.secret"), roll.step === "discarded" && t("roll.discarded")];
}

/** @param {Child} title @param {Badges} badges @param {{picture?: Child, reason?: string, isMine?: boolean}} more */
export function heading(title, badges, { picture, reason, isMine }) {
  return h(
    "div.cr-heading",
    null,
    picture,
    h(
      "div.cr-row",
      null,
      title,
      isMine && h("span.cr-turn.cr-badge", null, t("player.your_move")),
      badges.map((text) => text && h("span.cr-badge", null, text)),
      reason && quoted(reason),
    ),
  );
}

/** Whom these rolls wait for, apart from this user. @param {Seat} seat @param {Roll[]} rolls */
export function waitingLine(seat, rolls) {
  const open = rolls.filter((roll) => roll.open);
  const others = [...new Set(open.flatMap((roll) => roll.waiting_on))].filter((id) => !seat.actsFor(id));
  if (!others.length) {
    const isStuck = open.length > 0 && !seat.isGm && !open.some((roll) => awaitsUser(seat, roll));
    return isStuck && h("p.cr-waiting", null, t("roll.waiting_gm"));
  }
  const played = others.filter((id) => hasPlayer(seat.view, id));
  const names = played.map((id) => {
    const name = seat.nameOf(id);
    return seat.isGm && !isOnline(seat, id) ? t("roll.away", { name }) : name;
  });
  const unplayed = others.filter((id) => !played.includes(id)).map((id) => seat.nameOf(id));
  if (unplayed.length) names.push(t("roll.gm_for", { names: unplayed }));
  const key = `${seat.textRoot}.steps.${open[0].step}`;
  const isAlike = open.every(({ step }) => step === open[0].step);
  return h("p.cr-waiting", null, isAlike && hasText(key) ? t(key, { names }) : t("roll.waiting", { names }));
}

/** Whether any of a character's players is here. @param {Seat} seat @param {string} id */
export function isOnline({ view, connection }, id) {
  return Boolean(view.characters[id]?.owners?.some((user) => connection.presence.online.includes(user)));
}

/** What a GM may do to any game's roll. @param {Seat} seat @param {Roll} roll */
function rulings(seat, roll) {
  /** @param {string} name @param {string} label @param {string} hint */
  const ruling = (name, label, hint) =>
    formTool(seat, {
      key: `${name}:${roll.id}`,
      label,
      hint,
      blank: () => ({}),
      fields: (draft) => line(reasonField(seat, draft), submit(seat, t("apply"))),
      send: (draft) => seat.send(name, { roll: roll.id, reason: reasonOf(draft) }),
    });
  return [
    seat.isGm && seat.game.hasSecret(roll) && ruling("gm.reveal", t("roll.reveal"), t("roll.reveal_hint")),
    seat.isGm && roll.open && ruling("gm.discard", t("roll.discard"), t("roll.discard_hint")),
  ];
}

/** In one column, a tall result stands between its roller and their form. @param {Seat} seat @param {Roll} roll */
function toFormButton(seat, roll) {
  return (
    !roll.open &&
    seat.game.rollIntent &&
    roll.rollers.some((id) => id === seat.chosen) &&
    button(t("roll.new"), () => seat.reveal(".cr-roll-form"), { key: "form", class: "cr-to-form cr-quiet" })
  );
}

/** @param {Seat} seat @param {Roll} roll */
function undoButton(seat, roll) {
  const undo = async () =>
    (await import("./undo.mjs")).askUndo(seat, { roll: roll.id, text: seat.game.rollTitle(roll, seat) });
  const isInReach = roll.opened !== null && roll.opened >= seat.connection.undoFrom;
  return seat.isGm && isInReach && action(seat, t("roll.undo"), undo, { key: "undo", class: "cr-quiet" });
}

/** @param {Seat} seat @param {string} id @param {Roll} roll */
function actForButton(seat, id, roll) {
  return button(t("gm.act_for_named", { name: seat.nameOf(id) }), () => seat.standIn(id, roll.id), { key: `act:${id}` });
}
