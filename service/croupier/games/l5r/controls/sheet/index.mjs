// The fields of a samurai's sheet. They load when one is first edited.

import { button, line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import {
  checkField,
  chipsFor,
  field,
  nameField,
  numberField,
  selectField,
  textField,
} from "../../../../web/ui/fields.mjs";
import { idFrom, listEditor, periodField, sheetPart } from "../../../../web/ui/sheet-lists.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { optionsOf, ringName, RINGS, SKILL_GROUPS, skillName, SKILLS, term } from "../names.mjs";
import { ringSymbol } from "../symbols.mjs";

/** @import { FieldEvent } from "../../../../web/ui/dom.mjs" */
/** @import { Controls, Seat } from "../types.js" */
/** @import { Sheet, Weapon } from "../wire.js" */

const HIGHEST = 9;
const TRAIT_KINDS = ["distinction", "passion", "adversity", "anxiety"];
const ARMOR_QUALITIES = ["durable", "damaged", "destroyed"];
const WEAPON_QUALITIES = ["razor_edged", ...ARMOR_QUALITIES];
const WEAPON_SKILLS = ["melee", "ranged", "unarmed"];

/** @type {Controls} */
export const controls = { blankSheet, sheetFields };

/** The service fills in the rest. */
function blankSheet() {
  const rings = { air: 2, earth: 2, fire: 2, water: 2, void: 2 };
  return /** @type {Sheet} */ ({ rings, skills: {}, traits: {}, weapons: {}, abilities: {} });
}

/** @param {Seat} seat @param {Sheet} sheet */
function sheetFields(seat, sheet) {
  return [
    ringFields(sheet),
    skillFields(seat, sheet.skills),
    listEditor(seat, sheet.traits, {
      title: t("l5r.traits.title"),
      add: t("l5r.traits.add"),
      blank: { kind: "distinction" },
      fields: (trait) => selectField(t("sheet.kind"), trait, "kind", optionsOf(TRAIT_KINDS, term)),
    }),
    listEditor(seat, sheet.weapons, {
      title: t("l5r.sheet.weapons"),
      add: t("l5r.sheet.add_weapon"),
      blank: { readied: true, qualities: [], damage: 0, deadliness: 0, skill: seat.view.table.weapon_defaults.skill },
      fields: (weapon) => weaponFields(seat, weapon),
    }),
    armorFields(seat, sheet),
    listEditor(seat, sheet.abilities, {
      title: t("l5r.sheet.abilities"),
      add: t("l5r.sheet.add_ability"),
      blank: { cost: 0, per: null },
      fields: (ability) => [
        numberField(t("l5r.sheet.cost"), ability, "cost", { required: true }),
        periodField(ability),
      ],
    }),
  ];
}

/** @param {Sheet} sheet */
function ringFields(sheet) {
  const derived = { placeholder: t("l5r.sheet.derived") };
  const rings = RINGS.map((ring) =>
    h(
      "div.l5r-ring-field",
      { key: ring },
      ringSymbol(ring),
      numberField(ringName(ring), sheet.rings, ring, { max: HIGHEST, required: true }),
    ),
  );
  return sheetPart(
    t("l5r.sheet.rings"),
    h("div.l5r-ring-fields", null, rings),
    line(
      numberField(t("l5r.sheet.endurance"), sheet, "endurance", derived),
      numberField(t("l5r.sheet.composure"), sheet, "composure", derived),
      numberField(t("l5r.sheet.focus"), sheet, "focus", derived),
      numberField(t("l5r.sheet.vigilance"), sheet, "vigilance", { ...derived, min: 1 }),
      numberField(t("l5r.sheet.school_rank"), sheet, "school_rank", {
        placeholder: 1,
        required: "school_rank" in sheet,
      }),
      checkField(t("l5r.sheet.exhausted"), sheet, "exhausted"),
    ),
    h("p.cr-muted", null, t("l5r.sheet.derived_hint")),
  );
}

/** @param {Seat} seat @param {Sheet["skills"]} skills */
function skillFields(seat, skills) {
  const groups = { ...SKILL_GROUPS, other: Object.keys(skills).filter((id) => !SKILLS.includes(id)) };
  const rank = (/** @type {string} */ id) => {
    // An emptied field takes the skill off the sheet, so that typing and deleting changes nothing.
    const oninput = (/** @type {FieldEvent} */ { target }) =>
      target.value === "" && SKILLS.includes(id) ? delete skills[id] : (skills[id] = target.valueAsNumber || 0);
    const input = { type: "number", min: 0, max: HIGHEST, placeholder: 0, value: skills[id] || "", oninput };
    return field(skillName(id), h("input", input), { arg: id });
  };
  const custom = seat.draft("custom-skill", () => ({ name: "" }));
  const add = () => {
    skills[idFrom(custom.name)] ||= 1;
    custom.name = "";
  };
  const columns = Object.entries(groups).map(
    ([name, ids]) => ids.length > 0 && h("div", { key: name }, h("b", null, term(name)), ids.map(rank)),
  );
  return sheetPart(
    t("l5r.sheet.skills"),
    h("div.l5r-ranks", null, columns),
    line(
      textField(t("l5r.sheet.custom_skill"), custom, "name", { arg: "skills" }),
      button(t("l5r.sheet.add_skill"), add, { disabled: !idFrom(custom.name) }),
    ),
  );
}

/** @param {{qualities: string[]}} gear @param {string[]} usual */
function qualityChips({ qualities }, usual) {
  return h("div.cr-row", null, chipsFor(qualities, optionsOf([...new Set([...usual, ...qualities])], term)));
}

/** @param {Seat} seat @param {Weapon} weapon */
function weaponFields(seat, weapon) {
  const skill = weapon.skill ?? seat.view.table.weapon_defaults.skill;
  const skills = optionsOf([...new Set([...WEAPON_SKILLS, skill])], skillName);
  return [
    numberField(t("l5r.sheet.damage"), weapon, "damage", { required: true }),
    numberField(t("l5r.sheet.deadliness"), weapon, "deadliness", { required: true }),
    selectField(t("l5r.check.skill"), weapon, "skill", skills, { value: skill }),
    checkField(t("l5r.sheet.readied"), weapon, "readied"),
    qualityChips(weapon, WEAPON_QUALITIES),
  ];
}

/** @param {Seat} seat @param {Sheet} sheet */
function armorFields(seat, sheet) {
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
