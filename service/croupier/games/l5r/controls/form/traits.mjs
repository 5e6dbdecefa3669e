// Choosing the advantages and disadvantages that bear on a check, before it is rolled or after.

import { formTool } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { chip, detailed, group, reasonOf, toggle } from "../../../../web/ui/fields.mjs";
import { priced } from "../../../../web/ui/points.mjs";
import { forecast, rollButton } from "../../../../web/ui/rolling.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { ADVANTAGES } from "../constants.mjs";
import { term } from "../names.mjs";
import { shortName } from "../pickers.mjs";

/** @import { Check, Seat } from "../types.js" */
/** @import { Sheet, TraitView } from "../wire.js" */
/** @typedef {{traits: string[], turned: string[], exploit: (typeof ADVANTAGES)[number][]}} Choices */

const MOST_EXPLOITS = 3; // Of one kind, in the form: a second only ever cancels a disadvantage.

/** @returns {Choices} */
export function noTraits() {
  return { traits: [], turned: [], exploit: [] };
}

/** @param {Sheet} sheet @param {Choices} draft */
export function traitArgs(sheet, { traits, turned, exploit }) {
  const own = traits.filter((id) => id in sheet.traits);
  return { traits: own.map((trait) => ({ trait, turn: turned.includes(trait) })), exploit };
}

/** @param {Sheet} sheet @param {Choices} draft @param {TraitView[]} [applied] Those on the check already. */
export function traitChips(sheet, draft, applied = []) {
  const chips = Object.entries(sheet.traits).map(([id, { name, kind }]) => {
    const earlier = applied.find(({ trait }) => trait === id);
    if (earlier?.turned) return null;
    const isOn = Boolean(earlier) || draft.traits.includes(id);
    const choose = () => {
      toggle(draft.traits, id);
      draft.turned = draft.turned.filter((each) => each !== id);
    };
    const turn = () => {
      toggle(draft.turned, id);
      if (earlier) toggle(draft.traits, id);
    };
    const isAdvantage = ADVANTAGES.some((each) => each === kind);
    const turnLabel = isAdvantage
      ? detailed(t("l5r.traits.invert"), t("l5r.traits.invert_gain"))
      : priced(t("l5r.traits.turn"), 1);
    return h(
      "span.l5r-trait",
      { key: id, role: "group", "aria-label": name, class: isAdvantage ? "l5r-advantage" : "l5r-disadvantage" },
      chip(detailed(shortName(name), term(kind)), isOn, choose, { disabled: Boolean(earlier) }),
      isOn && chip(turnLabel, draft.turned.includes(id), turn, { class: "l5r-turn" }),
    );
  });
  return chips.some(Boolean) && group(t("l5r.traits.title"), chips);
}

/** Pressing a chip offers one more of its kind. @param {Choices} draft */
export function exploitChips(draft) {
  const chips = ADVANTAGES.map((kind) => {
    const taken = draft.exploit.filter((each) => each === kind).length;
    const [first, further] = [t(`l5r.traits.exploit_as.${kind}`), t(`l5r.traits.exploit_again.${kind}`)];
    const press = (/** @type {number} */ index) =>
      index < taken ? toggle(draft.exploit, kind) : draft.exploit.push(kind);
    return Array.from({ length: Math.min(taken + 1, MOST_EXPLOITS) }, (_, index) =>
      chip(priced(index ? further : first, 1), index < taken, () => press(index), { key: kind + index }),
    );
  });
  return group(t("l5r.traits.exploit"), chips);
}

/** @param {Seat} seat @param {Check} check */
export function lateTraitsTool(seat, check) {
  const [move] = seat.movesOf(check, "check.traits");
  if (!move) return null;
  const sheet = seat.view.sheets[check.character];
  const key = `traits:${check.id}`;
  return formTool(seat, {
    key,
    label: t("l5r.traits.add"),
    blank: noTraits,
    fields(draft) {
      const isChosen = draft.traits.length + draft.exploit.length > 0;
      const cost = isChosen ? forecast(seat, key, move.name, { ...move.args, ...traitArgs(sheet, draft) }) : null;
      return [
        h("div.l5r-form", null, traitChips(sheet, draft, check.traits), exploitChips(draft)),
        rollButton(seat, draft, t("apply"), cost),
      ];
    },
    send: (draft) => seat.send(move.name, { ...move.args, ...traitArgs(sheet, draft), reason: reasonOf(draft) }),
  });
}
