// The fields of an agent's sheet.

import { button, line } from "../../../web/ui/actions.mjs";
import { sizeName } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { nameField, numberField, selectField } from "../../../web/ui/fields.mjs";
import { listEditor, periodField, sheetPart } from "../../../web/ui/sheet-lists.mjs";
import { t } from "../../../web/ui/text.mjs";
import { isLimbZone } from "./body.mjs";
import { LIMBS, SIZES, ZONES } from "./constants.mjs";
import { categoriesAt, categoryName } from "./names.mjs";

/** @import { FieldEvent } from "../../../web/ui/dom.mjs" */
/** @import { Option } from "../../../web/ui/fields.mjs" */
/** @import { Controls, Seat, Sheet, Size } from "./types.js" */
/** @import { Counter, Trait } from "./wire.js" */

/** What every agent has. The dice are only a start. @type {[id: string, category: string, die: Size][]} */
const COMMON_TRAITS = [
  ["solo", "support", 6],
  ["buddy", "support", 8],
  ["team", "support", 10],
  ["command", "parameter", 6],
  ["defense", "parameter", 6],
  ["mobility", "parameter", 6],
  ["skill", "parameter", 6],
  ["intellect", "personality", 6],
  ["dependability", "personality", 6],
  ["assertiveness", "personality", 6],
  ["sensitivity", "personality", 6],
  ["confidence", "personality", 6],
];
const SHARING_DICE = ["solo", "buddy", "team"];
const NEW_TRAIT_DIE = 8;
const NEW_TRION_MAX = 1000;
const NEW_ZONE_BOXES = 10;

/** @type {Controls} */
export const controls = { blankSheet, sheetFields };

/** @returns {Sheet} */
function blankSheet() {
  const traits = COMMON_TRAITS.map(([id, category, die]) => [
    id,
    { name: t(`world_trigger.trait.${id}`), category, die, rating: null },
  ]);
  return { traits: Object.fromEntries(traits), side_effect: null, counters: {}, imported: [] };
}

/** @param {Seat} seat @param {Sheet} sheet */
function sheetFields(seat, sheet) {
  const categories = categoriesAt(seat);
  return [
    listEditor(seat, sheet.traits, {
      title: t("world_trigger.sheet.traits"),
      add: t("world_trigger.sheet.add_trait"),
      blank: { category: categories[0], die: NEW_TRAIT_DIE, rating: null },
      fields: (trait) => traitFields(seat, sheet, trait, categories),
    }),
    sideEffectFields(seat, sheet),
    seat.isGm && counterFields(seat, sheet.counters),
  ];
}

/** The die that the service gives a rating. @param {Seat} seat @param {number | null} rating */
function dieOfRating({ view }, rating) {
  const dice = /** @type {Size[]} */ (view.table.rating_dice);
  return rating ? (dice[rating - 1] ?? dice.at(-1)) : undefined;
}

/** A trait has a die or a rating, so entering one clears the other. @param {Seat} seat @param {Sheet} sheet @param {Trait} trait @param {string[]} categories */
function traitFields(seat, sheet, trait, categories) {
  const size = trait.die ?? dieOfRating(seat, trait.rating) ?? NEW_TRAIT_DIE;
  const setDie = (/** @type {number} */ die) => Object.assign(trait, { die, rating: null });
  const onCategory = (/** @type {FieldEvent} */ { target }) => Object.assign(setDie(size), { category: target.value });
  const onDie = (/** @type {FieldEvent} */ { target }) => {
    swapSharedDie(sheet, trait, Number(target.value));
    setDie(Number(target.value));
  };
  const onRating = (/** @type {FieldEvent} */ { target }) =>
    target.valueAsNumber ? Object.assign(trait, { die: null, rating: target.valueAsNumber }) : setDie(size);
  /** @type {Option[][]} */
  const [named, sizes] = [categories.map((id) => [id, categoryName(id)]), SIZES.map((each) => [each, sizeName(each)])];
  return [
    selectField(t("world_trigger.sheet.category"), trait, "category", named, { onchange: onCategory }),
    selectField(t("world_trigger.sheet.die"), trait, "die", sizes, { value: size, onchange: onDie }),
    trait.category === "parameter" &&
      numberField(t("world_trigger.sheet.rating"), trait, "rating", { min: 1, oninput: onRating }),
  ];
}

/** Solo, Buddy and Team share their dice, so the one that held a die gets the other in return. @param {Sheet} sheet @param {Trait} trait @param {number} die */
function swapSharedDie({ traits }, trait, die) {
  const sharing = SHARING_DICE.flatMap((id) => traits[id] ?? []);
  const holder = sharing.includes(trait) && sharing.find((each) => each.die === die);
  if (holder && trait.die) holder.die = trait.die;
}

/** @param {Seat} seat @param {Sheet} sheet */
function sideEffectFields(seat, sheet) {
  const effect = sheet.side_effect;
  const title = t("world_trigger.sheet.side_effect");
  if (!seat.isGm)
    return effect && sheetPart(title, h("p.cr-muted", null, t("world_trigger.sheet.gm_only", { name: effect.name })));
  const add = () => (sheet.side_effect = { name: "", points: 1, per: "scene" });
  return sheetPart(
    title,
    effect
      ? line(
          nameField(seat, t("sheet.name"), effect),
          numberField(t("world_trigger.sheet.earns"), effect, "points", { min: 1, required: true }),
          periodField(effect),
          button(t("remove"), () => (sheet.side_effect = null), { class: "cr-quiet" }),
        )
      : h("div", null, button(t("world_trigger.sheet.add_side_effect"), add)),
  );
}

/** @param {Counter} counter */
function limbField(counter) {
  if (!isLimbZone(counter.zone)) return void delete counter.limb;
  /** @type {Option[]} */
  const limbs = LIMBS.map((limb) => [limb, t(`world_trigger.labels.limb.${limb}.${counter.zone}`)]);
  const options = [/** @type {Option} */ ([undefined, t("world_trigger.sheet.any_limb")]), ...limbs];
  return selectField(t("world_trigger.sheet.limb"), counter, "limb", options);
}

/** @param {Seat} seat @param {Record<string, Counter>} counters */
function counterFields(seat, counters) {
  const zoneName = (/** @type {number} */ zone) => t(`world_trigger.labels.zone_name.${zone}`);
  /** @type {Option[]} */
  const kinds = [
    [null, t("world_trigger.sheet.starts_full")],
    ...ZONES.map((zone) => /** @type {Option} */ ([zone, zoneName(zone)])),
  ];
  const unnamed = ZONES.filter((zone) => !Object.values(counters).some((each) => each.zone === zone));
  const addTrion = () => (counters.trion = { name: t("world_trigger.sheet.trion"), max: NEW_TRION_MAX, zone: null });
  // Under these ids, hits that were marked before carry over.
  const addZones = () => unnamed.forEach((zone) => (counters[`zone-${zone}`] = { name: zoneName(zone), max: NEW_ZONE_BOXES, zone }));
  return [
    listEditor(seat, counters, {
      title: t("world_trigger.sheet.counters"),
      add: t("world_trigger.sheet.add_counter"),
      blank: { max: 1, zone: null },
      fields: (counter) => [
        numberField(t("world_trigger.sheet.max"), counter, "max", { min: 1, required: true }),
        selectField(t("world_trigger.sheet.counts"), counter, "zone", kinds),
        limbField(counter),
      ],
    }),
    h(
      "div.cr-row",
      null,
      !counters.trion && button(t("world_trigger.sheet.add_trion"), addTrion, { key: "trion" }),
      unnamed.length > 0 && button(t("world_trigger.sheet.add_zones"), addZones, { key: "zones" }),
    ),
  ];
}
