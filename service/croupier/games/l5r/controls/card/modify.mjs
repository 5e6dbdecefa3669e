// Changing a rolled check by hand, for techniques, school abilities and the GM's rulings.

import { button, formTool, line } from "../../../../web/ui/actions.mjs";
import { changeArgs, changeButton, dieChanges } from "../../../../web/ui/die-changes.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, numberField, selectField } from "../../../../web/ui/fields.mjs";
import { saveButton } from "../../../../web/ui/saved.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { FACES } from "../constants.mjs";
import { faceOf } from "../dice.mjs";

/** @import { Changes } from "../../../../web/ui/die-changes.mjs" */
/** @import { Option } from "../../../../web/ui/fields.mjs" */
/** @import { Check, DieKind, Seat } from "../types.js" */
/** @import { ModifyMove } from "../wire.js" */
/** @typedef {{kind: DieKind, face: number | null, kept: boolean}} AddedDie */

const INTENT = "check.modify";
/** @type {DieKind[]} */
const KINDS = ["ring", "skill"];

function blankChange() {
  return {
    add: /** @type {AddedDie[]} */ ([]),
    extra_keep: /** @type {number | null} */ (null),
    tn: /** @type {number | null} */ (null),
    reason: "",
  };
}

/** Each face that differs, once. @param {DieKind} kind @returns {Option<number>[]} */
function faceOptions(kind) {
  /** @type {readonly string[]} */
  const faces = FACES[kind];
  return [...new Set(faces)]
    .map((symbols) => faces.indexOf(symbols) + 1)
    .map((face) => [face, faceOf(kind, face).caption]);
}

/** @param {Seat} seat @param {Check} check @param {ModifyMove} move @param {string} label */
export function modifyForm(seat, check, move, label) {
  const { changeable, extra_keep: mayKeepMore } = move;
  const dice = check.dice.map(({ kind, face }, index) =>
    changeable.includes(index) ? { face: faceOf(kind, face), faces: faceOptions(kind) } : null,
  );
  // Dice are named by their place, so what was chosen for them goes when they change.
  const changesKey = `changes:${check.id}:${JSON.stringify(check.dice)}`;
  const changes = seat.draft(changesKey, () => /** @type {Changes} */ ({}));
  /** What does not depend on this roll's dice, and so can be saved. @param {ReturnType<typeof blankChange>} draft */
  const additions = ({ add, extra_keep: more }) => ({
    ...(add.length > 0 && { add }),
    ...(mayKeepMore && more && { extra_keep: more }),
  });

  return formTool(seat, {
    key: `modify:${check.id}`,
    label,
    hint: t("l5r.modify.hint"),
    blank: blankChange,
    fields(draft) {
      const args = additions(draft);
      const [isAdding, isSpecific] = [Object.keys(args).length > 0, Object.values(changes).some(Boolean) || draft.tn];
      return [
        dieChanges(changes, dice, { reroll: true, remove: seat.isGm }),
        draft.add.map((added, index) => addedDie(added, () => draft.add.splice(index, 1))),
        line(
          KINDS.map((kind) =>
            button(t(`l5r.modify.add.${kind}`), () => draft.add.push({ kind, face: null, kept: false })),
          ),
          mayKeepMore && numberField(t("l5r.modify.extra_keep"), draft, "extra_keep", { placeholder: 0 }),
          seat.isGm && numberField(t("l5r.tn.new"), draft, "tn", { placeholder: check.tn }),
        ),
        changeButton(seat, draft, isAdding || isSpecific),
        isAdding &&
          !isSpecific &&
          h("div", null, saveButton(seat, { character: check.character, intent: INTENT, args, name: draft.reason })),
      ];
    },
    async send(draft) {
      const args = { ...changeArgs(changes), ...additions(draft), tn: draft.tn ?? undefined, reason: draft.reason };
      const result = await seat.send(move.name, { ...move.args, ...args });
      if (result) seat.forget(changesKey);
      return result;
    },
  });
}

/** @param {AddedDie} added @param {() => unknown} remove */
function addedDie(added, remove) {
  const faces = /** @type {Option[]} */ ([[null, t("l5r.modify.roll_it")], ...faceOptions(added.kind)]);
  return h(
    "div.l5r-added.cr-fields",
    null,
    selectField(t(`l5r.modify.added.${added.kind}`), added, "face", faces),
    checkField(t("l5r.modify.already_kept"), added, "kept"),
    button(t("remove"), remove, { class: "cr-quiet" }),
  );
}
