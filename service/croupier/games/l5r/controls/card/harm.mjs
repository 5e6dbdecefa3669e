// A hit and a critical strike, on the card of the check that makes or resists them.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { named, t, worded } from "../../../../web/ui/text.mjs";
import { conditionName, OUT_OF_THE_FIGHT, term } from "../names.mjs";
import { markSymbol } from "../symbols.mjs";

/** @import { Check, Seat } from "../types.js" */

/** @param {Check} check @param {Seat | null} seat */
export function hitBox(check, seat) {
  const { hit, no_hit: noHit, target_name: target } = check;
  if (!hit) return noHit && h("p.cr-muted", null, worded(noHit));
  const [move] = seat?.movesOf(check, "hit.land") ?? [];
  const { conditions = [] } = seat?.view.characters[check.target ?? ""] ?? {};
  const fall = hit.state === "landed" && OUT_OF_THE_FIGHT.find((each) => conditions.includes(each));
  const facts = [
    t("l5r.labels.tally.damage", { count: hit.damage }),
    t("l5r.labels.tally.deadliness", { deadliness: hit.deadliness }),
    hit.pierce > 0 && t("l5r.labels.spent.pierce", { amount: hit.pierce }),
    hit.critical && t("l5r.labels.spent.critical"),
    hit.fatigue !== undefined && t("l5r.hit.fatigue", { count: hit.fatigue }),
  ];
  return h(
    "div.l5r-hit",
    { class: `l5r-${hit.state}`, role: "group", "aria-label": t("l5r.hit.title") },
    markSymbol("strike"),
    h(
      "p",
      null,
      h("b", null, t(`l5r.hit.state.${hit.state}`, { target })),
      " ",
      h("span", null, t("l5r.labels.outcome", { tally: facts.filter(Boolean) })),
      fall && [" ", h("span.l5r-harm", null, t("l5r.hit.target_is", { condition: conditionName(fall) }))],
    ),
    seat && move && action(seat, t("l5r.hit.land"), () => seat.send(move.name, move.args), { class: "cr-primary" }),
  );
}

/** @param {Check} check */
export function strikeBanner({ strike, step }) {
  if (!strike) return null;
  const { severity, attacker_name: attacker } = strike;
  const facts = [
    attacker && t("l5r.strike.by", { attacker }),
    strike.from_bleeding && t("l5r.strike.from_bleeding"),
    strike.razor_edged && term("razor_edged"),
    strike.parried && t("l5r.parry.done"),
  ];
  return [
    h(
      "div.l5r-strike-banner",
      null,
      markSymbol("strike"),
      h("p", null, h("b", null, t("l5r.strike.title")), " ", h("span", null, facts.filter(Boolean).join(" · "))),
      severity !== null && h("b.l5r-severity", null, t("l5r.strike.severity", { severity })),
    ),
    step === "called" && h("p.cr-muted", null, t("l5r.strike.resist")),
  ];
}

/** @param {Check} check */
export function strikeEffects({ outcome }) {
  if (!outcome?.effects) return null;
  const effects = outcome.effects.map((effect) =>
    h(
      "li",
      null,
      h("b", null, named("l5r.labels.effect", effect)),
      " ",
      h("span", null, t(`l5r.strike.effect.${effect}`)),
    ),
  );
  const title = t("l5r.strike.final", { severity: outcome.severity });
  return h("div.l5r-effects", null, h("p", null, title), h("ul", { "aria-label": title }, effects));
}
