// Choosing a pool's traits, aspects and loose dice.

import { button, line } from "../../../web/ui/actions.mjs";
import { numberedFace, sizeName, smallDie } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { chip, detailed, group, textField, toggle } from "../../../web/ui/fields.mjs";
import { price } from "../../../web/ui/points.mjs";
import { t } from "../../../web/ui/text.mjs";
import { SIZES } from "./constants.mjs";
import { categoriesAt, categoryName } from "./names.mjs";

/** @import { Child } from "../../../web/ui/dom.mjs" */
/** @import { Pool } from "./pool.mjs" */
/** @import { Mode } from "./types.js" */

/** @param {Pool} pool @param {string[]} [paid] The traits that the preview puts a price on. @param {Child} [more] */
export function poolFields(pool, paid = [], more) {
  const hasTraits = Object.keys(pool.traits).length > 0;
  return h(
    "div.wt-pool",
    null,
    hasTraits ? modeSwitch(pool) : h("p.cr-empty", null, t("world_trigger.pool.no_traits")),
    categoriesAt(pool.seat).map((category) => categoryRow(pool, category, paid)),
    aspectRow(pool),
    looseRow(pool),
    extras(pool, hasTraits, more),
  );
}

/** A pool that joins a test seldom leaves its mode. @param {Pool} pool */
function modeSwitch(pool) {
  if (pool.isJoining && !pool.draft.isBuying && !pool.draft.mode) return null;
  const modes = /** @type {Mode[]} */ (Object.keys(pool.seat.view.table.modes));
  const chips = modes.map((mode) => chip(t(`world_trigger.mode.${mode}`), mode === pool.mode, () => (pool.mode = mode)));
  return h("div.wt-modes", { role: "group", "aria-label": t("world_trigger.pool.mode") }, chips);
}

/** Of the other mode's traits, only those in the pool show, until dice are being bought. @param {Pool} pool @param {string} category @param {string[]} paid */
function categoryRow(pool, category, paid) {
  const isUnfolded = pool.draft.isBuying || pool.categories.includes(category);
  const ids = pool.inCategory(category).filter((id) => isUnfolded || pool.picked.includes(id));
  return (
    ids.length > 0 &&
    group(
      categoryName(category),
      ids.map((id) => traitChip(pool, id, paid.includes(id))),
      category === "distinction" && hinderChip(pool),
      category === "trigger" && pool.pairs.map((pair) => combineChip(pool, pair)),
    )
  );
}

/** @param {Pool} pool @param {string} id @param {boolean} isPaid */
function traitChip(pool, id, isPaid) {
  const { name } = pool.traits[id];
  const [size, isPicked] = [pool.sizeOf(id), pool.picked.includes(id)];
  const label = [detailed(name, sizeName(size)), isPaid && isPicked && [" ", price(1)]];
  return chip(label, isPicked, () => pool.toggle(id), { key: id, class: pool.draft.hindered === id && "wt-hindered" });
}

/** One for each picked distinction. @param {Pool} pool */
function hinderChip(pool) {
  const { draft, traits } = pool;
  const picked = pool.picked.filter((id) => traits[id].category === "distinction");
  return picked.map((id) => {
    const { name } = traits[id];
    const label = picked.length > 1 ? t("world_trigger.pool.hinder_named", { name }) : t("world_trigger.pool.hinder");
    const flip = () => (draft.hindered = draft.hindered === id ? null : id);
    const props = { key: `hinder:${id}`, class: "wt-option" };
    return chip(detailed(label, t("world_trigger.pool.hinder_gain")), draft.hindered === id, flip, props);
  });
}

/** @param {Pool} pool @param {readonly [string, string]} pair */
function combineChip({ draft, traits }, pair) {
  const [first, second] = pair.map((id) => traits[id].name);
  return chip(
    detailed(t("world_trigger.pool.combine", { first, second }), t("world_trigger.pool.combine_hint")),
    draft.combined.includes(pair.join()),
    () => toggle(draft.combined, pair.join()),
    { key: pair.join(), class: "wt-option" },
  );
}

/** @param {Pool} pool */
function aspectRow({ seat, draft }) {
  const chips = Object.values(seat.view.aspects).map(({ id, name }) =>
    chip(name, draft.aspects.includes(id), () => toggle(draft.aspects, id), { key: id }),
  );
  return chips.length > 0 && group(t("world_trigger.aspect.list"), chips);
}

/** @param {Pool} pool */
function looseRow({ draft }) {
  const chips = draft.loose.map(({ size, reason }, index) =>
    chip(detailed(reason, sizeName(size)), true, () => draft.loose.splice(index, 1)),
  );
  return chips.length > 0 && group(t("world_trigger.loose.list"), chips);
}

/** @param {Pool} pool @param {boolean} hasTraits @param {Child} more */
function extras(pool, hasTraits, more) {
  const { seat, draft } = pool;
  const loose = seat.draft(`loose:${pool.character}`, () => ({ of: /** @type {object | null} */ (null), why: "" }));
  const isAddingLoose = loose.of === draft;
  /** @param {string} label @param {boolean} isOpen @param {() => unknown} flip */
  const opener = (label, isOpen, flip) =>
    button(label, flip, { key: label, class: "cr-quiet", "aria-expanded": isOpen });
  return [
    h(
      "div.cr-row.cr-flush",
      null,
      hasTraits && opener(t("world_trigger.pool.buy"), draft.isBuying, () => (draft.isBuying = !draft.isBuying)),
      opener(t("world_trigger.loose.add"), isAddingLoose, () => (loose.of = isAddingLoose ? null : draft)),
      !pool.isEmpty && button(t("world_trigger.pool.clear"), () => pool.clear(), { key: "clear", class: "cr-quiet" }),
      more,
    ),
    draft.isBuying && h("p.cr-muted", null, t("world_trigger.pool.buy_hint")),
    isAddingLoose && looseFields(pool, loose),
  ];
}

/** @param {Pool} pool @param {{of: object | null, why: string}} loose */
function looseFields({ seat, draft }, loose) {
  const reason = loose.why.trim();
  const sizeButton = (/** @type {number} */ size) => {
    const add = () => {
      draft.loose.push({ size, reason });
      Object.assign(loose, { of: null, why: "" });
    };
    const label = t("world_trigger.put_in", { die: sizeName(size) });
    return button(smallDie(numberedFace(size)), add, {
      class: "wt-die-button",
      "aria-label": label,
      disabled: !reason,
    });
  };
  const props = {
    maxlength: seat.connection.limits?.name_length,
    mounted: (/** @type {HTMLElement} */ input) => input.focus(),
    // Enter would roll the pool without this die.
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
  };
  return line(
    textField(t("world_trigger.loose.reason"), loose, "why", props),
    h("div.cr-row", null, SIZES.map(sizeButton)),
  );
}
