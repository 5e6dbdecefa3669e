// The questions about a technique, which its first use and the sheet both ask. Each changes the ability in place.

import { line } from "../../../../web/ui/actions.mjs";
import { checkField, chip, choiceField, group, numberField, selectField } from "../../../../web/ui/fields.mjs";
import { periodField } from "../../../../web/ui/sheet-lists.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { ACTIONS, DAMAGE_KINDS, EFFECT_BASES, EFFECT_TYPES, NO_EFFECT, TECHNIQUE_KINDS } from "../constants.mjs";
import { actionName, optionsOf, ringName, RINGS, skillOptions, SKILLS, term } from "../names.mjs";

/** @import { Option } from "../../../../web/ui/fields.mjs" */
/** @import { Ability, Effect } from "../wire.js" */

const USUAL_TNS = [1, 2, 3, 4, 5, 6, 7, 8];

/** What it does, and how much. @param {Ability} ability */
export function effectFields(ability) {
  const { effect } = ability;
  const types = EFFECT_TYPES.map((type) =>
    chip(t(`l5r.technique.type.${type}`), type === effect?.type, () => (ability.effect = retyped(effect, type)), {
      key: type,
    }),
  );
  return [
    group(t("l5r.technique.on_success"), types),
    effect && effect.type !== "none" && amountFields(effect),
    effect?.type === "damage" && choiceField(t("l5r.harm.kind"), effect, "damage_kind", optionsOf(DAMAGE_KINDS, term)),
  ];
}

/** Only damage follows a weapon, and a new type starts from at least 1. @param {Effect | undefined} effect @param {Effect["type"]} type @returns {Effect} */
function retyped(effect, type) {
  const changed = { ...NO_EFFECT, ...effect, type };
  const fits = typeof changed.base === "number" || basesFor(type).some((base) => base === changed.base);
  return { ...changed, base: fits ? changed.base || 1 : "ring" };
}

/** @param {Effect["type"]} type */
function basesFor(type) {
  return EFFECT_BASES.filter((base) => type === "damage" || (base !== "damage" && base !== "deadliness"));
}

/** @param {Effect} effect */
function amountFields(effect) {
  const isNumber = typeof effect.base !== "string";
  const bases = basesFor(effect.type).map((base) =>
    chip(t(`l5r.technique.base.${base}`), base === effect.base, () => (effect.base = base), { key: base }),
  );
  return [
    group(
      t("l5r.technique.how_much"),
      bases,
      chip(t("l5r.technique.base.number"), isNumber, () => isNumber || (effect.base = 1), { key: "number" }),
    ),
    isNumber && line(numberField(t("l5r.technique.amount"), effect, "base", { required: true })),
  ];
}

/** What is usually right as it stands: the effect's details, and the check. @param {Ability} ability */
export function detailFields(ability) {
  const { effect } = ability;
  return [
    effect &&
      effect.type !== "none" &&
      line(
        numberField(t("l5r.technique.per_bonus"), effect, "per_bonus", { required: true }),
        effect.type === "damage" && [
          numberField(t("l5r.sheet.deadliness"), effect, "deadliness", { placeholder: t("l5r.sheet.derived") }),
          checkField(t("l5r.technique.critical"), effect, "critical"),
        ],
      ),
    checkFields(ability),
  ];
}

/** @param {Ability} ability */
function checkFields(ability) {
  /** @param {"kind" | "action" | "ring" | "skill" | "tn"} name @param {string} label @param {Option[]} options */
  const optional = (name, label, options) =>
    selectField(label, ability, name, [[undefined, t("l5r.technique.not_set")], ...options]);
  const tns = new Set([...USUAL_TNS, ...(typeof ability.tn === "number" ? [ability.tn] : [])]);
  const actions = ACTIONS.filter((action) => action !== "initiative");
  return line(
    optional("kind", t("sheet.kind"), optionsOf(TECHNIQUE_KINDS, term)),
    optional("action", t("l5r.check.action"), optionsOf(actions, actionName)),
    optional("ring", t("l5r.check.ring"), optionsOf(RINGS, ringName)),
    optional("skill", t("l5r.check.skill"), skillOptions([...SKILLS, ability.skill ?? []].flat())),
    optional("tn", t("l5r.tn.label"), [
      ...[...tns].map((tn) => /** @type {Option} */ ([tn, String(tn)])),
      ["vigilance", t("l5r.sheet.vigilance")],
    ]),
  );
}

/** @param {Ability} ability */
export function costFields(ability) {
  return [numberField(t("l5r.sheet.cost"), ability, "cost", { required: true }), periodField(ability)];
}
