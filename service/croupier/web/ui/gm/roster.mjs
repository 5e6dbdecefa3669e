// The GM's list of every character: those in the scene by group or by turn, and the rest folded away.

import { action, button, toolbar } from "../actions.mjs";
import { h } from "../dom.mjs";
import { inOrder, isInScene, textField } from "../fields.mjs";
import { icon } from "../icons.mjs";
import { lazily } from "../lazy.mjs";
import { inTurnOrder } from "../play/character.mjs";
import { compareText, folded, t } from "../text.mjs";
import { arrange, entranceButton } from "./character-tools.mjs";
import { characterRow } from "./row.mjs";

/** @import { Tool } from "../actions.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Preset } from "../sheet-form.mjs" */
/** @import { Character } from "../../client/types.js" */

const FOUND_BY_EYE = 16;
const MOST_ROWS = 60;

/** @param {Seat} seat */
export function roster(seat) {
  const all = inOrder(seat, Object.values(seat.view.characters));
  const state = seat.draft("roster", () => ({ find: "", showsAbsent: false }));
  const wanted = all.length > FOUND_BY_EYE ? folded(state.find.trim()) : "";
  const found = all.filter(({ name, group }) => !wanted || folded(`${name} ${group ?? ""}`).includes(wanted));
  const shown = found.filter(({ id }, index) => index < MOST_ROWS || id === seat.chosen);
  const absent = shown.filter((each) => !isInScene(each));
  const showsAbsent = state.showsAbsent || Boolean(wanted) || absent.some(({ id }) => id === seat.chosen);
  const turns = inTurnOrder(seat, shown);
  const toggleAbsent = () => {
    state.showsAbsent = !showsAbsent;
    if (absent.some(({ id }) => id === seat.chosen)) seat.chosen = null;
  };
  return h(
    "section.cr-roster.cr-card",
    { key: "roster", "aria-label": t("party.characters") },
    h("h2.cr-unseen", null, t("party.characters")),
    !all.length && h("p.cr-empty", null, t("party.empty")),
    all.length > FOUND_BY_EYE && textField(t("party.find"), state, "find", { isLabelInside: true, type: "search" }),
    turns
      ? [groupHeading(t("party.turns")), turns.map((each) => characterRow(seat, each))]
      : groups(seat, shown.filter(isInScene)),
    absent.length > 0 &&
      button([icon("open"), t("party.absent", { count: found.filter((each) => !isInScene(each)).length })], toggleAbsent, {
        key: "absent",
        class: "cr-absent cr-opener",
        "aria-expanded": showsAbsent,
      }),
    showsAbsent && groups(seat, absent),
    found.length > shown.length && h("p.cr-muted", null, t("party.more", { count: found.length - shown.length })),
    toolbar(seat, "add", addTools(seat), { quiet: true }),
  );
}

/**
 * The players' characters who are in no group, then the groups, those with players first, and then the rest.
 * @param {Seat} seat @param {Character[]} characters All in the scene, or all out of it.
 */
function groups(seat, characters) {
  const isPlayers = (/** @type {Character} */ { kind }) => kind === seat.view.table.kinds[0];
  const rowsOf = (/** @type {Character[]} */ members) => members.map((each) => characterRow(seat, each));
  const membersOf = (/** @type {string | undefined} */ name) => characters.filter(({ group }) => group === name);
  const hasPlayers = (/** @type {string} */ name) => Number(membersOf(name).some(isPlayers));
  const names = [...new Set(characters.flatMap(({ group }) => group ?? []))];
  names.sort((a, b) => hasPlayers(b) - hasPlayers(a) || compareText(a, b));
  const ungrouped = (/** @type {string} */ title, /** @type {Character[]} */ members) =>
    members.length > 0 && [
      members.length < characters.length && groupHeading(title, `ungrouped:${members[0].id}`),
      rowsOf(members),
    ];
  const named = names.map((name) => {
    const members = membersOf(name);
    const move = isInScene(members[0])
      ? action(seat, t("party.leave"), () => arrange(seat, members, { in_scene: false }), {
          class: "cr-quiet",
          "aria-label": t("party.leave_named", { name }),
        })
      : entranceButton(seat, members, name);
    return [groupHeading(name, `${isInScene(members[0])}:${name}`, move), rowsOf(members)];
  });
  const loose = membersOf(undefined);
  return [
    ungrouped(t("party.title"), loose.filter(isPlayers)),
    named,
    ungrouped(
      t("party.others"),
      loose.filter((each) => !isPlayers(each)),
    ),
  ];
}

/** @param {string} title @param {string} [key] @param {import("../dom.mjs").Child} [move] */
function groupHeading(title, key, move) {
  return h("div.cr-squad", { key: `group:${key}` }, h("h3", null, title), move);
}

/** @param {Seat} seat */
function addTools(seat) {
  /** @param {string} label @param {Preset} preset @returns {Tool} */
  const tool = (label, preset) => ({
    key: JSON.stringify(preset),
    label,
    render: (done) =>
      lazily(
        seat,
        "sheet-form",
        () => import("../sheet-form.mjs"),
        ({ sheetEditor }) => sheetEditor(seat, undefined, done, preset),
      ),
  });
  const { kinds } = seat.view.table;
  return [
    tool(t("party.add"), {}),
    tool(t("party.prepare"), { kind: kinds[1], hidden: true, in_scene: false }),
  ];
}
