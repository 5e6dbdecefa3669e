// The fields of a samurai's sheet. They load when one is first edited.

import { line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { numberField, selectField } from "../../../../web/ui/fields.mjs";
import { listEditor, sheetPart } from "../../../../web/ui/sheet-lists.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { TRAIT_KINDS } from "../constants.mjs";
import { optionsOf, ringName, RINGS, term } from "../names.mjs";
import { ringSymbol } from "../symbols.mjs";
import { costFields, detailFields, effectFields } from "../techniques/fields.mjs";
import { effectWords } from "../techniques/rows.mjs";
import { armorFields, weaponList } from "./gear.mjs";
import { folded, HIGHEST, zeroField } from "./parts.mjs";
import { skillFields } from "./skills.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Controls, Ring, Seat } from "../types.js" */
/** @import { Sheet } from "../wire.js" */

const STANDINGS = /** @type {const} */ (["honor", "glory", "status"]);
const HIGHEST_STANDING = 100;

/** @type {Controls} */
export const controls = { blankSheet, sheetFields };

/** The service fills in the rest. */
function blankSheet() {
  const rings = { air: 2, earth: 2, fire: 2, water: 2, void: 2 };
  return /** @type {Sheet} */ ({ rings, skills: {}, traits: {}, weapons: {}, abilities: {}, demeanor: {} });
}

/** In the order of a stat block. @param {Seat} seat @param {Sheet} sheet @param {{kind: string}} character */
function sheetFields(seat, sheet, { kind }) {
  const isNpc = kind !== "pc";
  return [
    ringFields(sheet),
    sheetPart(
      t("l5r.sheet.society"),
      line(STANDINGS.map((name) => zeroField(t(`l5r.sheet.${name}`), sheet, name, { min: 0, max: HIGHEST_STANDING }))),
    ),
    isNpc && demeanorFields(sheet),
    skillFields(seat, sheet.skills, isNpc),
    listEditor(seat, sheet.traits, {
      title: t("l5r.traits.title"),
      add: t("l5r.traits.add"),
      blank: { kind: "distinction" },
      fields: (trait) => selectField(t("sheet.kind"), trait, "kind", optionsOf(TRAIT_KINDS, term)),
    }),
    weaponList(seat, sheet),
    armorFields(seat, sheet),
    listEditor(seat, sheet.abilities, {
      title: t("l5r.sheet.techniques"),
      add: t("l5r.sheet.add_technique"),
      blank: { cost: 0, per: null },
      fields: (ability) => [
        costFields(ability),
        folded(seat, ability, t("l5r.sheet.details"), effectWords(ability.effect), () => [
          effectFields(ability),
          detailFields(ability),
        ]),
      ],
    }),
  ];
}

/** @param {(ring: Ring) => Child} fieldOf */
function byRing(fieldOf) {
  const fields = RINGS.map((ring) => h("div.l5r-ring-field", { key: ring }, ringSymbol(ring), fieldOf(ring)));
  return h("div.l5r-ring-fields", null, fields);
}

/** @param {Sheet} sheet */
function ringFields(sheet) {
  const derived = { placeholder: t("l5r.sheet.derived") };
  return sheetPart(
    t("l5r.sheet.rings"),
    byRing((ring) => numberField(ringName(ring), sheet.rings, ring, { max: HIGHEST, required: true })),
    line(
      numberField(t("l5r.sheet.endurance"), sheet, "endurance", derived),
      numberField(t("l5r.sheet.composure"), sheet, "composure", derived),
      numberField(t("l5r.sheet.focus"), sheet, "focus", derived),
      numberField(t("l5r.sheet.vigilance"), sheet, "vigilance", { ...derived, min: 1 }),
      numberField(t("l5r.sheet.school_rank"), sheet, "school_rank", {
        placeholder: 1,
        required: "school_rank" in sheet,
      }),
    ),
    h("p.cr-muted", null, t("l5r.sheet.derived_hint")),
  );
}

/** @param {Sheet} sheet */
function demeanorFields({ demeanor }) {
  const label = (/** @type {Ring} */ ring) => t("l5r.sheet.demeanor_of", { ring: ringName(ring) });
  return sheetPart(
    t("l5r.sheet.demeanor"),
    byRing((ring) => zeroField(label(ring), demeanor, ring, { placeholder: "±0" })),
    h("p.cr-muted", null, t("l5r.sheet.demeanor_hint")),
  );
}
