// What has just happened, newest first. A roll is one line, which opens to its card and each of its steps.

import { action, button } from "../actions.mjs";
import { h } from "../dom.mjs";
import { deltaBadge, eventLine } from "../events.mjs";
import { icon } from "../icons.mjs";
import { t, worded } from "../text.mjs";
import { cardOf, groupKey, resultLine, rollGroups } from "./group-card.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Attention } from "./attention.mjs" */
/** @import { Action, Roll } from "../../client/types.js" */
/** @typedef {{key: string, seq: number, actions: Action[], rolls: Roll[], isRoll: boolean}} Line */

const SHOWN_AT_FIRST = 10;
const MOST_EVENTS = 3;
// What follows from another event of the same action, and so never leads a line.
const SECONDARY_EVENTS = ["points", "ending"];

/** @param {Seat} seat @param {Action[]} actions Oldest first. @param {string[]} carded The keys of the cards on the table. */
export function feed(seat, actions, carded) {
  const state = seat.draft("feed", () => ({ showsAll: false, open: "" }));
  const lines = linesOf(seat, actions);
  const { takeBack, undoFrom } = seat.connection;
  const names = Object.values(seat.view.characters).map(({ name }) => name).join();
  const rows = lines.slice(0, state.showsAll ? undefined : SHOWN_AT_FIRST).map((line) => {
    const isOpen = state.open === line.key;
    const describe = () => {
      const events = line.actions.flatMap((each) => each.events);
      const isWhole = events.length <= MOST_EVENTS || events.some(seat.game.hasOwnLine);
      if (!line.isRoll && isWhole) return actionRow(seat, line.actions[0]);
      return foldedRow(seat, line, () => (state.open = isOpen ? "" : line.key), isOpen, carded.includes(line.key));
    };
    const inputs = [...line.actions, ...line.rolls, names, takeBack, Math.max(undoFrom, line.actions[0]?.seq ?? 0)];
    return isOpen ? describe() : seat.memos.get(`line:${line.key}`, inputs, describe);
  });
  return h(
    "section.cr-feed.cr-card",
    { key: "feed", "aria-label": t("recent.title") },
    h("h2", null, t("recent.title")),
    h(
      "div.cr-log",
      { role: "log", tabindex: 0, "aria-label": t("recent.title") },
      rows.length ? rows : h("p.cr-muted", null, t("recent.empty")),
      lines.length > SHOWN_AT_FIRST &&
        button(state.showsAll ? t("recent.fewer") : t("recent.more"), () => (state.showsAll = !state.showsAll), {
          key: "more",
          class: "cr-quiet",
        }),
    ),
  );
}

/** Where the feed scrolls by itself, a new line brings it back to the top, unless it is being read. @param {Seat} seat @param {Attention} attention */
export function followNewest(seat, attention) {
  /** @type {Element | null} */
  let scrolled = null;
  const note = (/** @type {Event} */ { target }) => {
    const element = /** @type {Element} */ (target);
    if (element.matches(".cr-feed > .cr-log")) scrolled = element.scrollTop ? element : null;
  };
  seat.element.addEventListener("scroll", note, { capture: true });
  seat.on("update", () => seat.afterRender(() => attention.block?.contains(scrolled) || scrolled?.scrollTo(0, 0)));
}

/** @param {Seat} seat @param {Action[]} actions */
function linesOf(seat, actions) {
  /** @type {Map<string, Line>} */
  const lines = new Map();
  for (const rolls of rollGroups(seat)) {
    const [key, seq] = [groupKey(seat, rolls[0]), Math.max(...rolls.map((roll) => roll.closed ?? roll.opened ?? 0))];
    lines.set(key, { key, seq, actions: [], rolls, isRoll: true });
  }
  for (const each of actions) {
    const id = each.events.some(({ seqs }) => seqs) ? undefined : (each.roll ?? each.events[0]?.roll);
    const roll = id === undefined ? undefined : seat.view.rolls[id];
    const key = roll ? groupKey(seat, roll) : (id ?? `action:${each.seq}`);
    const line = lines.get(key) ?? { key, seq: 0, actions: [], rolls: [], isRoll: id !== undefined };
    lines.set(key, { ...line, seq: Math.max(line.seq, each.seq), actions: [...line.actions, each] });
    const events = id === undefined ? [] : each.events.filter(seat.game.hasOwnLine);
    const ownKey = `events:${each.seq}`;
    if (events.length) lines.set(ownKey, { key: ownKey, seq: each.seq, actions: [{ ...each, events }], rolls: [], isRoll: false });
  }
  return [...lines.values()].sort((a, b) => b.seq - a.seq);
}

/** @param {Seat} seat @param {Line} line @param {() => unknown} toggle @param {boolean} isOpen @param {boolean} hasCard */
function foldedRow(seat, line, toggle, isOpen, hasCard) {
  const { key, actions, rolls } = line;
  const standing = actions.filter(({ undone }) => !undone);
  const isUndone = actions.length > 0 && !standing.length;
  const deltas = standing.flatMap(({ events }) => events).filter(({ type, delta }) => type === "points" && delta);
  const totals = [-1, 1].map((sign) => deltas.reduce((sum, { delta = 0 }) => sum + (delta * sign > 0 ? delta : 0), 0));
  const summary = [
    icon("open"),
    h("span.cr-one-line", { class: isUndone && "cr-struck" }, lineText(seat, line)),
    totals.filter(Boolean).map(deltaBadge),
    isUndone && h("span.cr-badge", null, t("undo.undone")),
  ];
  return h(
    "div.cr-line",
    { key },
    h(
      "div.cr-line-head",
      null,
      button(summary, toggle, { class: "cr-opener", "aria-expanded": isOpen }),
      !isOpen && actions.map((each) => (line.isRoll ? takeBackButton(seat, each) : undoButtons(seat, each))),
    ),
    isOpen &&
      h(
        "div.cr-detail",
        null,
        rolls.length > 0 && !hasCard && cardOf(seat, rolls),
        actions.map((each) => actionRow(seat, each)),
      ),
  );
}

/** @param {Seat} seat @param {Line} line */
function lineText(seat, { actions, rolls }) {
  if (!rolls.length) {
    const { events } = actions[0];
    const lead = events.find(({ type }) => !SECONDARY_EVENTS.includes(type)) ?? events[0];
    const count = events.filter(({ type }) => type === lead.type).length - 1;
    return count ? t("recent.and_more", { first: worded(lead), count }) : worded(lead);
  }
  return resultLine(seat, rolls);
}

/** @param {Seat} seat @param {Action} entry */
function actionRow(seat, entry) {
  return h(
    "div.cr-entry",
    { key: entry.seq },
    h("div.cr-grow", { class: entry.undone && "cr-undone" }, entry.events.map(eventLine)),
    entry.undone && h("span.cr-badge", null, t("undo.undone")),
    undoButtons(seat, entry),
  );
}

/** @param {Seat} seat @param {Action} entry */
function undoButtons(seat, entry) {
  const { seq, undone, undoable } = entry;
  if (!seat.isGm) return takeBackButton(seat, entry);
  if (undone || undoable === false || seq < seat.connection.undoFrom) return null;
  const text = entry.events.map((event) => worded(event)).join(" ");
  const undo = async () => (await import("../undo.mjs")).askUndo(seat, { seq, action: entry.action, text });
  return action(seat, t("undo.undo"), undo, { class: "cr-quiet", "aria-label": t("undo.named", { text }) });
}

/** @param {Seat} seat @param {Action} entry */
function takeBackButton(seat, { seq }) {
  return (
    !seat.isGm &&
    seq === seat.connection.takeBack &&
    action(seat, t("undo.take_back"), () => seat.send("take_back", { seq }), { class: "cr-quiet" })
  );
}
