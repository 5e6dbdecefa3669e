// What a check is up against: its TN with each modifier, and its odds without Seize the Moment and with it.

import { h } from "../../../../web/ui/dom.mjs";
import { chip } from "../../../../web/ui/fields.mjs";
import { price } from "../../../../web/ui/points.mjs";
import { percent, t, worded } from "../../../../web/ui/text.mjs";
import { extraWords, helpWords, modifierBadges, tnWords } from "../modifiers.mjs";
import { term } from "../names.mjs";

/** @import { Forecast } from "../../../../web/ui/rolling.mjs" */
/** @import { Badges } from "../../../../web/ui/games.js" */
/** @import { CheckArgs } from "../types.js" */
/** @import { CheckPreview } from "../wire.js" */
/** @import { Plan } from "./plan.mjs" */
/** @typedef {Forecast<{success: Record<number, number>}, CheckPreview>} CheckForecast */

/** The options of a roll, in words. The form may have folded them away, or scrolled past them. @param {Plan} plan @param {CheckArgs} args */
export function optionWords({ sheet }, args) {
  const { grip, tn, traits = [], exploit = [], extra } = args;
  return [
    grip && term(grip),
    tn === "vigilance" && t("l5r.check.against_vigilance"),
    args.squad && t("l5r.check.with_squad"),
    helpWords(args),
    ...extraWords(extra),
    ...traits.map(({ trait, turn }) => {
      const { name } = sheet.traits[trait];
      return turn ? t("l5r.traits.turning", { name }) : name;
    }),
    exploit.length > 0 && t("l5r.traits.exploiting"),
    args.secret && t("roll.secret"),
  ];
}

/** All that changes a roll's cost, secrecy or harm, to stand beside Roll. @param {Plan} plan @param {CheckArgs} args */
export function choiceWords(plan, args) {
  return [plan.ability?.name, plan.weapon?.name, ...optionWords(plan, args)];
}

/**
 * @param {{seize: boolean}} draft
 * @param {CheckForecast} plain
 * @param {CheckForecast | null} seized Null for one who never has a point.
 * @param {Badges} choices
 */
export function outlook(draft, plain, seized, choices) {
  const { tn, modifiers = [], no_hit: noHit, final_tns: finalTns = [] } = plain;
  const [without, withPoint] = [plain, seized].map((each) =>
    typeof tn === "number" ? each?.odds?.success[tn] : undefined,
  );
  const chance = draft.seize ? withPoint : without;
  const shown = (draft.seize ? seized : plain)?.odds;
  const isDiceless = plain.dice?.length === 0;
  return h(
    "div.l5r-outlook",
    { role: "group", "aria-label": t("l5r.odds.title") },
    h(
      "p.l5r-chance",
      null,
      draft.seize && without !== undefined && [h("s", null, percent(without)), " "],
      chance !== undefined && [h("b", null, percent(chance)), " "],
      h("span", null, isDiceless ? t("l5r.odds.no_dice") : tn !== undefined && tnWords({ tn, concealed: false })),
      modifierBadges(modifiers),
    ),
    (draft.seize || (seized && !isDiceless)) &&
      seizeChip(draft, withPoint, plain.refusal ? undefined : seized?.refusal),
    choices.some(Boolean) && h("p.l5r-choices.l5r-whole-line", null, choices.filter(Boolean).join(" · ")),
    tn === null && shown && oddsByTn(shown.success, finalTns),
    noHit && h("p.l5r-whole-line.cr-muted", null, worded(noHit)),
  );
}

/** @param {{seize: boolean}} draft @param {number | undefined} chance @param {string | undefined} refusal */
function seizeChip(draft, chance, refusal) {
  const terms = refusal
    ? h("small", null, t("points.too_few"))
    : h("span", null, price(1), chance !== undefined && [" ", h("b", null, percent(chance))]);
  return chip([t("l5r.odds.seize"), " ", terms], draft.seize, () => (draft.seize = !draft.seize), {
    class: "l5r-seize",
    title: refusal ?? t("l5r.odds.seize_hint"),
    disabled: Boolean(refusal) && !draft.seize,
  });
}

/** For each TN that the GM may have set. @param {Record<number, number>} success @param {number[]} finalTns */
function oddsByTn(success, finalTns) {
  const cells = finalTns.map(
    (final, index) =>
      final in success &&
      h("li", null, h("small", null, t("l5r.tn.is", { tn: index + 1 })), " ", h("b", null, percent(success[final]))),
  );
  return h("ul.l5r-by-tn.l5r-whole-line", { "aria-label": t("l5r.odds.by_tn") }, cells);
}
