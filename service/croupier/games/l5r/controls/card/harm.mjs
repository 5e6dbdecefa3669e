// A hit and a critical strike, on the card of the check that makes or resists them.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { hasText, t, worded } from "../../../../web/ui/text.mjs";
import { OUT_OF_THE_FIGHT } from "../constants.mjs";
import { conditionName, term } from "../names.mjs";
import { markSymbol } from "../symbols.mjs";

/** @import { Check, Seat } from "../types.js" */
/** @import { TargetView } from "../wire.js" */

/** @param {Check} check @param {Seat | null} seat */
export function hitBox(check, seat) {
  const { hit, finishing, targets = [] } = check;
  if (!hit) return null;
  const [move] = seat?.movesOf(check, "hit.land") ?? [];
  const facts = [
    hit.damage !== undefined && !finishing && t("l5r.labels.tally.damage", { count: hit.damage }),
    !finishing && t("l5r.labels.tally.deadliness", { deadliness: hit.deadliness }),
    finishing && hit.deadliness !== undefined && t("l5r.hit.finishing", { severity: hit.deadliness }),
    hit.pierce > 0 && t("l5r.labels.spent.pierce", { amount: hit.pierce }),
    hit.critical && !finishing && t("l5r.labels.spent.critical"),
  ];
  const land = () => seat?.send(move.name, move.args);
  return h(
    "div.l5r-hit",
    { class: `l5r-${hit.state}`, role: "group", "aria-label": t("l5r.hit.title") },
    markSymbol("strike"),
    h(
      "p",
      null,
      h("b", null, t(`l5r.hit.state.${hit.state}`, { target: targetNames(check) })),
      " ",
      h("span", null, t("l5r.labels.outcome", { tally: facts.filter(Boolean) })),
      hit.state === "landed" && !finishing && targets.map((target) => tollOn(target, targets.length > 1, seat)),
    ),
    seat && move && action(seat, seat.forWhom(t("l5r.hit.land"), check.character), land, { class: "cr-primary" }),
  );
}

/** A card that an earlier release put in Foundry's chat has only `target_name`. @param {Check} check */
export function targetNames({ targets, target_name: name }) {
  return targets?.map((target) => target.name) ?? (name ? [name] : []);
}

/** What a landed hit did to one target, as far as this user may see. @param {TargetView} target @param {boolean} isNamed @param {Seat | null} seat */
function tollOn({ id, name, amount }, isNamed, seat) {
  const { conditions = [] } = seat?.view.characters[id] ?? {};
  const fall = OUT_OF_THE_FIGHT.find((each) => conditions.includes(each));
  const taken = amount !== undefined && t("l5r.hit.fatigue", { count: amount });
  const now = fall && h("b.l5r-harm", null, t("l5r.hit.target_is", { condition: conditionName(fall) }));
  return (
    (taken || now) && [
      " ",
      h("span", null, isNamed && [t("l5r.hit.whose", { name }), " "], taken, taken && now && " · ", now),
    ]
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
  if (!outcome?.effect_labels) return null;
  const effects = outcome.effect_labels.map((label, index) => {
    const key = `l5r.strike.effect.${outcome.effects?.[index]}`;
    return h("li", null, h("b", null, worded(label)), hasText(key) && [" ", h("span", null, t(key))]);
  });
  const title = t("l5r.strike.final", { severity: outcome.severity });
  return h("div.l5r-effects", null, h("p", null, title), h("ul", { "aria-label": title }, effects));
}
