// What a GM may do to a character in any game: set points, copy, group, hide, and move in or out of the scene.

import { action, formTool, line, submit } from "../actions.mjs";
import { chip, choiceField, group, isInScene, numberField, reasonField, reasonOf, textField } from "../fields.mjs";
import { compareText, t } from "../text.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Character } from "../../client/types.js" */

const USUAL_COPIES = 5;

/** @param {Seat} seat @param {Character[]} characters @param {{group?: string | null, in_scene?: boolean, hidden?: boolean}} changes */
export function arrange(seat, characters, changes) {
  return seat.send("character.arrange", { characters: characters.map(({ id }) => id), ...changes });
}

/** Brings characters into the scene, and out of hiding. @param {Seat} seat @param {Character[]} characters @param {string} name */
export function entranceButton(seat, characters, name) {
  const isHidden = characters.some(({ hidden }) => hidden);
  const enter = () => arrange(seat, characters, { in_scene: true, hidden: isHidden ? false : undefined });
  return action(seat, isHidden ? t("party.enter_shown") : t("party.enter"), enter, {
    class: "cr-entrance cr-quiet",
    "aria-label": isHidden ? t("party.enter_shown_named", { name }) : t("party.enter_named", { name }),
  });
}

/** @param {Seat} seat @param {Character} character */
export function pointsTool(seat, { id, max_points: cap }) {
  if (cap === 0) return null;
  return formTool(seat, {
    key: `points:${id}`,
    label: t("party.change_points"),
    blank: () => ({ how: "give", count: 1 }),
    fields: (draft) =>
      line(
        choiceField(t("party.how"), draft, "how", [
          ["give", t("party.how_give")],
          ["take", t("party.how_take")],
          ["set", t("party.how_set")],
        ]),
        numberField(t("points.label"), draft, "count", {
          required: true,
          min: draft.how === "set" ? 0 : 1,
          max: cap,
          arg: draft.how === "set" ? "set" : "add",
        }),
        reasonField(seat, draft),
        submit(seat, t("apply")),
      ),
    send(draft) {
      const change = draft.how === "set" ? { set: draft.count } : { add: draft.how === "give" ? draft.count : -draft.count };
      return seat.send("gm.points", { character: id, ...change, reason: reasonOf(draft) });
    },
  });
}

/** @param {Seat} seat @param {Character} character */
export function copyTools(seat, { id }) {
  return [
    { label: t("party.duplicate"), act: () => seat.send("character.copy", { character: id }) },
    formTool(seat, {
      key: `copy:${id}`,
      label: t("party.add_several"),
      blank: () => ({ count: USUAL_COPIES }),
      fields: (draft) =>
        line(
          numberField(t("party.copies"), draft, "count", { min: 1, required: true }),
          submit(seat, t("party.add_copies", { count: draft.count ?? 0 })),
        ),
      send: ({ count }) => seat.send("character.copy", { character: id, count }),
    }),
  ];
}

/** @param {Seat} seat @param {Character} character */
export function arrangeTools(seat, character) {
  const { id, hidden } = character;
  const isPresent = isInScene(character);
  const entering = hidden ? t("party.enter_hidden") : t("party.enter");
  const move = async () => {
    if ((await arrange(seat, [character], { in_scene: !isPresent })) && isPresent) seat.chosen = null;
    seat.redraw();
  };
  return [
    formTool(seat, {
      key: `group:${id}`,
      label: t("party.group"),
      blank: () => ({ group: character.group ?? "" }),
      fields: (draft) => [groupChips(seat, draft), line(groupField(seat, draft), submit(seat, t("save")))],
      send: (draft) => arrange(seat, [character], { group: draft.group.trim() || null }),
    }),
    { label: hidden ? t("party.show") : t("party.hide"), act: () => arrange(seat, [character], { hidden: !hidden }) },
    { label: isPresent ? t("party.leave") : entering, act: move },
  ];
}

/** @param {Seat} seat @param {{group: string}} draft */
function groupField(seat, draft) {
  return textField(t("party.group_name"), draft, "group", { maxlength: seat.connection.limits?.name_length });
}

/** @param {Seat} seat @param {{group: string}} draft */
function groupChips(seat, draft) {
  const names = new Set(Object.values(seat.view.characters).flatMap((each) => each.group ?? []));
  const chips = [...[...names].sort(compareText), ""].map((name) =>
    chip(name || t("party.no_group"), name === draft.group, () => (draft.group = name), { key: name }),
  );
  return names.size > 0 && group(t("party.groups"), chips);
}
