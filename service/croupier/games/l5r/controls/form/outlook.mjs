// What a check is up against: its TN with each modifier, and its odds without Seize the Moment and with it.

import { h } from "../../../../web/ui/dom.mjs";
import { chip } from "../../../../web/ui/fields.mjs";
import { price } from "../../../../web/ui/points.mjs";
import { percent, t, worded } from "../../../../web/ui/text.mjs";
import { modifierBadges, tnWords } from "../modifiers.mjs";

/** @import { Forecast } from "../../../../web/ui/rolling.mjs" */
/** @import { CheckPreview } from "../wire.js" */
/** @typedef {Forecast<{success: Record<number, number>}, CheckPreview>} CheckForecast */

/**
 * @param {{seize: boolean}} draft
 * @param {CheckForecast | null} plain Null until a ring is chosen.
 * @param {CheckForecast | null} seized Null for one who never has a point.
 * @param {{lacksTarget: boolean}} form
 */
export function outlook(draft, plain, seized, { lacksTarget }) {
  if (!plain) return h("p.l5r-outlook.cr-muted", null, t("l5r.odds.choose_ring"));
  const { tn, modifiers = [], no_hit: noHit, final_tns: finalTns = [] } = plain;
  const [without, withPoint] = [plain, seized].map((each) => (tn ? each?.odds?.success[tn] : undefined));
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
    !tn && shown && oddsByTn(shown.success, finalTns),
    lacksTarget && h("p.l5r-whole-line.cr-muted", null, t("l5r.odds.choose_target")),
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
