// Weapons, with their grips, and armor.

import { button, line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, chipsFor, nameField, numberField, selectField } from "../../../../web/ui/fields.mjs";
import { listEditor, sheetPart } from "../../../../web/ui/sheet-lists.mjs";
import { list, t } from "../../../../web/ui/text.mjs";
import { GRIPS, QUALITIES, WEAPON_SKILLS } from "../constants.mjs";
import { optionsOf, skillName, term } from "../names.mjs";
import { countField, folded } from "./parts.mjs";

/** @import { GripName, Seat } from "../types.js" */
/** @import { Sheet, Weapon } from "../wire.js" */

const WEAPON_QUALITIES = QUALITIES.filter((quality) => quality !== "cumbersome");
const ARMOR_QUALITIES = QUALITIES.filter((quality) => quality !== "razor_edged" && quality !== "unholy");

/** @param {{qualities: string[]}} gear @param {string[]} usual */
function qualityChips({ qualities }, usual) {
  return h("div.cr-row", null, chipsFor(qualities, optionsOf([...new Set([...usual, ...qualities])], term)));
}

/** @param {Seat} seat @param {Sheet} sheet */
export function weaponList(seat, { weapons }) {
  return listEditor(seat, weapons, {
    title: t("l5r.sheet.weapons"),
    add: t("l5r.sheet.add_weapon"),
    blank: { readied: true, qualities: [], damage: 0, deadliness: 0, skill: seat.view.table.weapon_defaults.skill },
    fields: (weapon) => weaponFields(seat, weapon),
  });
}

/** @param {Seat} seat @param {Weapon} weapon */
function weaponFields(seat, weapon) {
  const skill = weapon.skill ?? seat.view.table.weapon_defaults.skill;
  const skills = optionsOf([...new Set([...WEAPON_SKILLS, skill])], skillName);
  const summary = list([...weapon.qualities, ...Object.keys(weapon.grips ?? {})].map(term));
  return [
    numberField(t("l5r.sheet.damage"), weapon, "damage", { required: true }),
    numberField(t("l5r.sheet.deadliness"), weapon, "deadliness", { required: true }),
    selectField(t("l5r.check.skill"), weapon, "skill", skills, { value: skill }),
    checkField(t("l5r.sheet.readied"), weapon, "readied"),
    folded(seat, weapon, t("l5r.sheet.grips"), summary, () => [
      qualityChips(weapon, WEAPON_QUALITIES),
      GRIPS.map((name) => gripFields(weapon, name)),
    ]),
  ];
}

/** @param {Weapon} weapon @param {GripName} name */
function gripFields(weapon, name) {
  const grip = weapon.grips?.[name] ?? { damage: 0, deadliness: 0 };
  const fields = /** @type {const} */ (["damage", "deadliness"]).map((what) => {
    const set = (/** @type {number} */ value) =>
      (weapon.grips = { ...weapon.grips, [name]: { ...grip, [what]: value } });
    return countField(t(`l5r.sheet.grip_${what}`, { grip: term(name) }), grip[what], set, { placeholder: "±0" });
  });
  return line(fields, "text" in grip && h("span.cr-muted", null, grip.text));
}

/** @param {Seat} seat @param {Sheet} sheet */
export function armorFields(seat, sheet) {
  const { armor } = sheet;
  const title = t("l5r.sheet.armor");
  const wear = () => (sheet.armor = { name: title, physical: 0, supernatural: 0, qualities: [] });
  if (!armor) return sheetPart(title, h("div", null, button(t("l5r.sheet.add_armor"), wear)));
  return sheetPart(
    title,
    line(
      nameField(seat, t("sheet.name"), armor),
      numberField(term("physical"), armor, "physical", { required: true }),
      numberField(term("supernatural"), armor, "supernatural", { required: true }),
      qualityChips(armor, ARMOR_QUALITIES),
      button(t("remove"), () => (sheet.armor = null), { class: "cr-quiet" }),
    ),
  );
}
