// The controls that only a GM loads.

import { action, confirm, formTool, line, submit } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { group, nameField, reasonField, reasonOf } from "../../../web/ui/fields.mjs";
import { t } from "../../../web/ui/text.mjs";
import { changeDiceTool } from "./change-dice.mjs";
import { SIZES } from "./constants.mjs";
import { diceEditor } from "./dice-editor.mjs";
import { aspectStatus, statusGroup, troubleStatus } from "./scene.mjs";
import { scoreControls } from "./score.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Character, Controls, Seat, Size, Test } from "./types.js" */

/** @type {Controls} */
export const controls = {
  tableStatus: (seat) => [troubleStatus(seat), difficulties(seat), aspectStatus(seat)],
  gmTools: (seat) => [troubleTool(seat), aspectsTool(seat), restoreAllTool(seat)],
  overrideTools: (seat, character) => [restoreTool(seat, character)],
  rollTools: (seat, test) => [closeTool(seat, test), changeDiceTool(seat, test)],
  offerTitle: (seat, { character }) => t("world_trigger.bail_out.who_scores", { name: seat.nameOf(character) }),
  offerControls: scoreControls,
  sceneLosses,
};

/** Each makes the trouble pool two dice of one size. @param {Seat} seat */
function difficulties(seat) {
  const chips = SIZES.map((size) => {
    const [dice, name] = [[size, size], t(`world_trigger.difficulty.${size}`)];
    const isSet = seat.view.table.trouble.join() === dice.join();
    const pool = t("world_trigger.trouble.pair", { size });
    return action(seat, pool, () => isSet || seat.send("trouble.set", { dice, reason: name }), {
      class: "cr-chip",
      title: name,
      "aria-label": t("world_trigger.trouble.named", { pool, name }),
      "aria-pressed": isSet,
    });
  });
  return statusGroup(t("world_trigger.trouble.difficulty"), h("span.wt-modes", null, chips));
}

/** @param {Seat} seat */
function troubleTool(seat) {
  return formTool(seat, {
    key: "trouble",
    label: t("world_trigger.trouble.change"),
    // Until the GM touches it, the form follows the pool as play changes it.
    blank: () => ({ dice: /** @type {Size[] | null} */ (null) }),
    fields: (draft) => [
      group(
        t("die.dice"),
        diceEditor(seat, draft.dice ?? /** @type {Size[]} */ (seat.view.table.trouble), (dice) => (draft.dice = dice)),
      ),
      line(reasonField(seat, draft), submit(seat, t("apply"), { disabled: !draft.dice })),
    ],
    send: (draft) => seat.send("trouble.set", { dice: draft.dice ?? [], reason: reasonOf(draft) }),
  });
}

/** @param {Seat} seat */
function aspectsTool(seat) {
  const removers = Object.values(seat.view.aspects).map(({ id, name }) =>
    action(seat, [name, " ×"], () => seat.send("aspect.remove", { aspect: id }), {
      key: id,
      class: "cr-chip",
      "aria-label": t("world_trigger.aspect.remove", { name }),
    }),
  );
  return (
    formTool(seat, {
      key: "scene-aspect",
      label: t("world_trigger.aspect.of_scene"),
      hint: t("world_trigger.aspect.hint"),
      blank: () => ({ name: "" }),
      fields: (draft) => [
        line(nameField(seat, t("world_trigger.aspect.name"), draft), submit(seat, t("add"))),
        removers.length > 0 && h("div.cr-row", null, removers),
      ],
      send: ({ name }) => seat.send("aspect.add", { name }),
    })
  );
}

/** @param {Character} character */
function isWorn({ counters = {}, bailed_out: hasBailedOut = false }) {
  return hasBailedOut || Object.values(counters).some(({ value, max, zone }) => value !== (zone ? 0 : max));
}

/** @param {Seat} seat @param {Character} character @returns {Tool | false} */
function restoreTool(seat, character) {
  const act = () => seat.send("counter.reset", { characters: [character.id] });
  const label = character.bailed_out ? t("world_trigger.counter.reset_and_return") : t("world_trigger.counter.reset");
  return isWorn(character) && { label, act };
}

/** @param {Seat} seat @returns {Tool | false} */
function restoreAllTool(seat) {
  const worn = Object.values(seat.view.characters).filter(isWorn);
  const label = t("world_trigger.counter.reset_all");
  const returning = worn.filter((each) => each.bailed_out).map(({ name }) => name);
  const effects = [
    h("p", null, t("world_trigger.counter.reset_hint", { names: worn.map(({ name }) => name) })),
    returning.length > 0 && h("p", null, t("world_trigger.counter.return_hint", { names: returning })),
  ];
  const act = async () =>
    (await confirm(seat, label, effects)) &&
    seat.send("counter.reset", { characters: worn.map(({ id }) => id) });
  return worn.length > 0 && { label, act };
}

/** @param {Seat} seat @param {Test} test @returns {Tool | undefined} */
function closeTool(seat, test) {
  const [move] = seat.movesOf(test, "test.close");
  const label = test.open ? t("world_trigger.close") : t("world_trigger.seal");
  return move && { label, act: () => seat.send(move.name, move.args) };
}

/** @param {Seat} seat */
function sceneLosses(seat) {
  const { view } = seat;
  const hits = Object.values(view.rolls).flatMap(({ mark, sides, outcome }) => {
    const params = { name: seat.nameOf(sides[1].character), part: t(`world_trigger.labels.zone.${outcome?.zone}`) };
    return mark ? [t("world_trigger.losses.hit", params)] : [];
  });
  const aspects = Object.values(view.aspects).map(({ name }) => name);
  const dice = Object.values(view.rolls).flatMap(({ sides }) => sides.flatMap((side) => side.dice));
  const ones = dice.filter(({ claimable }) => claimable).length;
  return [
    ...hits,
    ...(aspects.length ? [t("world_trigger.losses.aspects", { aspects, count: aspects.length })] : []),
    ...(ones ? [t("world_trigger.losses.ones", { count: ones })] : []),
  ];
}
