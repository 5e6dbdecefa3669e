// Setting a character's conditions by hand.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { group } from "../../../../web/ui/fields.mjs";
import { compareText, t } from "../../../../web/ui/text.mjs";
import { SETTABLE_CONDITIONS } from "../constants.mjs";
import { conditionName, RINGS } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Character, Seat } from "../types.js" */

const WOUNDS = /** @type {const} */ (["lightly_wounded", "severely_wounded"]);

/** @param {Seat} seat @param {Character} character */
export function conditionSwitches(seat, { id, conditions = [], locked_conditions: locked = [] }) {
  /** @param {(typeof SETTABLE_CONDITIONS)[number]} condition @param {Child} label */
  const switchFor = (condition, label) => {
    const isOn = conditions.includes(condition);
    return action(seat, label, () => seat.send("condition.set", { character: id, condition, on: !isOn }), {
      key: condition,
      class: "cr-chip",
      "aria-pressed": isOn,
      reason: !seat.isGm && locked.includes(condition) && t("l5r.conditions.locked"),
    });
  };
  const others = SETTABLE_CONDITIONS.filter((condition) => !WOUNDS.some((wound) => condition.startsWith(wound)));
  others.sort((one, other) => compareText(conditionName(one), conditionName(other)));
  return h(
    "div.l5r-form",
    null,
    WOUNDS.map((wound) =>
      group(
        t(`l5r.conditions.${wound}`),
        RINGS.map((ring) => switchFor(`${wound}_${ring}`, ringLabel(ring))),
      ),
    ),
    group(
      t("l5r.conditions.others"),
      others.map((condition) => switchFor(condition, conditionName(condition))),
    ),
  );
}
