// A test in one click: the last one again, or a named one. Both are against whomever the form has chosen.

import { sizeName } from "../../../web/ui/dice.mjs";
import { t } from "../../../web/ui/text.mjs";
import { TROUBLE } from "./constants.mjs";
import { hasNoDice } from "./pool.mjs";
import { aimOf } from "./test-form.mjs";

/** @import { Repeatable, RollContext } from "../../../web/client/types.js" */
/** @import { Seat, TestArgs, TraitChoice } from "./types.js" */

/** Again leaves out the choices that last for one roll. @param {Partial<TestArgs>} args */
function habitsOf({ traits = [], aspects, mode }) {
  return { traits: traits.map(({ trait, combine }) => ({ trait, combine })), aspects, mode };
}

/** Whether a named roll attacks. Null if it had no character to attack when it was saved. @param {Partial<TestArgs>} args */
export function savedAttack({ against = TROUBLE, attack = false }) {
  return against === TROUBLE && !attack ? null : attack;
}

/**
 * An aspect that has ended is left out. A trait that has gone leaves nothing to repeat.
 * @param {Seat} seat @param {string} character @param {Repeatable} roll @param {RollContext} context
 */
export function repeatArgs(seat, character, roll, context) {
  const { table, sheets, aspects: inScene } = seat.view;
  const isNamed = "name" in roll;
  const saved = /** @type {Partial<TestArgs>} */ (isNamed ? roll.args : habitsOf(roll.args));
  const { traits = [], aspects = [], loose, mode = table.mode } = saved;
  const onSheet = sheets[character].traits;
  if (!traits.every(({ trait, combine = trait }) => trait in onSheet && combine in onSheet)) return null;
  // A named roll keeps its paid dice, and Again only the first trait of each free category.
  const vacant = new Set(table.modes[mode]);
  const pool = {
    traits: traits.filter(({ trait }) => isNamed || vacant.delete(onSheet[trait].category)),
    aspects: aspects.filter((id) => id in inScene),
    loose,
    mode,
  };
  const aim = aimOf(seat, character, context, savedAttack(saved) ?? mode === "trigger_on");
  return hasNoDice(pool) ? null : { ...aim, secret: saved.secret || aim.secret, ...pool };
}

/** @param {Seat} seat @param {string} character @param {Repeatable} roll */
export function describeRoll(seat, character, roll) {
  const args = repeatArgs(seat, character, roll, {});
  if (!args) return "";
  const { table, sheets, aspects } = seat.view;
  const { traits } = sheets[character];
  const traitWords = (/** @type {TraitChoice} */ { trait, combine, hinder }) => {
    const { name } = traits[trait];
    if (combine) return `${name} + ${traits[combine].name}`;
    return hinder ? t("world_trigger.pool.hinder_named", { name }) : name;
  };
  const dice = [
    ...args.traits.map(traitWords),
    ...args.aspects.map((id) => aspects[id].name),
    ...(args.loose ?? []).map(({ size, reason }) => `${reason} ${sizeName(size)}`),
  ];
  const kind = args.against === TROUBLE ? "trouble" : args.attack ? "attack" : "character";
  return [
    t(`world_trigger.again.${kind}`, { dice, name: seat.nameOf(args.against) }),
    args.mode !== table.mode && t(`world_trigger.mode.${args.mode}`),
    args.secret && t("roll.secret"),
  ]
    .filter(Boolean)
    .join(" · ");
}
