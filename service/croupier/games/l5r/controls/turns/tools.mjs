// A character's tags, and the tools that set what turns go by.

import { action, formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, choiceField, nameField, numberField } from "../../../../web/ui/fields.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { actingNow, duelOf } from "./order.mjs";

/** @import { Tools } from "../../../../web/ui/games.js" */
/** @import { Character, Seat } from "../types.js" */

/** @param {Seat} seat @param {Character} character @returns {Tools} */
export function turnTools(seat, character) {
  const { conflict, turn } = seat.view.table;
  const mayTakeTurn = turn && !duelOf(seat.view) && !actingNow(seat.view).includes(character.id);
  const giveTurn = () => seat.send("turn.set", { character: character.id, round: turn?.round ?? 1 });
  return [
    seat.isGm && character.conditions?.includes("dying") && dyingTool(seat, character),
    seat.isGm && conflict && initiativeTool(seat, character),
    seat.isGm && mayTakeTurn && { key: "give-turn", label: t("l5r.turn.give"), rare: true, act: giveTurn },
    tagTool(seat, character),
  ];
}

/** @param {Seat} seat @param {Character} character */
function initiativeTool(seat, { id, initiative, kind, group }) {
  const isInSquad = kind === "minion" && Boolean(group);
  return formTool(seat, {
    key: `initiative:${id}:${initiative}`,
    label: t("l5r.turn.initiative.title"),
    rare: true,
    hint: t("l5r.turn.initiative.hint"),
    blank: () => ({ value: initiative ?? null, group: isInSquad }),
    fields: (draft) =>
      line(
        numberField(t("l5r.turn.initiative.label"), draft, "value"),
        isInSquad && checkField(t("l5r.turn.initiative.group", { group }), draft, "group"),
        submit(seat, t("set")),
      ),
    send: (draft) => seat.send("initiative.set", { character: id, ...draft }),
  });
}

/** @param {Seat} seat @param {Character} character */
function dyingTool(seat, { id, dying_rounds: rounds }) {
  return formTool(seat, {
    key: `dying:${id}:${rounds}`,
    label: t("l5r.turn.dying.title"),
    hint: t("l5r.turn.dying.hint"),
    blank: () => ({ rounds: rounds ?? 3 }),
    fields: (draft) =>
      line(numberField(t("l5r.turn.dying.label"), draft, "rounds", { required: true }), submit(seat, t("set"))),
    send: (draft) => seat.send("dying.set", { character: id, ...draft }),
  });
}

/** @param {Seat} seat @param {Character} character */
function tagTool(seat, { id }) {
  const { turn, settings } = seat.view.table;
  /** @type {["turn" | "scene", string][]} */
  const ends = [
    ["turn", t("l5r.tag.until.turn")],
    ["scene", t("l5r.tag.until.scene")],
  ];
  return formTool(seat, {
    key: `tag:${id}`,
    label: t("l5r.tag.title"),
    rare: true,
    hint: t("l5r.tag.hint"),
    blank: () => ({ name: "", attacked: /** @type {number | null} */ (null), until: ends[turn ? 0 : 1][0] }),
    fields: (draft) => [
      line(
        nameField(seat, t("l5r.tag.name"), draft),
        (seat.isGm || settings.players_modify_dice) &&
          numberField(t("l5r.tag.attacked"), draft, "attacked", { min: -9, max: 9, placeholder: 0 }),
      ),
      line(choiceField(t("l5r.tag.ends"), draft, "until", ends), submit(seat, t("l5r.tag.add"))),
    ],
    send: (draft) => seat.send("tag.add", { character: id, ...draft, attacked: draft.attacked ?? 0 }),
  });
}

/** Each can be ended early by whoever acts for the character. @param {Seat} seat @param {Character} character */
export function tagChips(seat, { id: character, tags = [] }) {
  return tags.map(({ id: tag, label, attacked, until }) => {
    const name = worded(label);
    const text = attacked ? t("l5r.tag.with_tn", { name, amount: attacked > 0 ? `+${attacked}` : attacked }) : name;
    const end = () => seat.send("tag.remove", { character, tag });
    return h(
      "span.l5r-tag",
      { key: tag },
      h("span.cr-badge.cr-good", { title: t(`l5r.tag.until.${until}`) }, text),
      seat.actsFor(character) && action(seat, "×", end, { class: "cr-quiet", "aria-label": t("l5r.tag.end", { name }) }),
    );
  });
}
