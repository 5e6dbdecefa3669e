// Choosing whom a check is aimed at: foes, who last for the scene, or friends, who last for one roll.

import { h } from "../../../../web/ui/dom.mjs";
import { chip, group } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { ringName } from "../names.mjs";
import { areOpposed, isDead, isDown, nameOptions, otherChoices, othersThan, shortName } from "../pickers.mjs";
import { ringSymbol } from "../symbols.mjs";
import { targetsOf } from "./plan.mjs";

/** @import { Character, Seat } from "../types.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { Plan } from "./plan.mjs" */

const MOST_CHIPS = 8;

/** The likely ones are chips, and the rest are in a list. @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan */
export function targetChips(seat, id, draft, plan) {
  const side = plan.side ?? "foes";
  const chosen = targetsOf(seat, id, draft, { ...plan, side });
  const roller = seat.view.characters[id];
  const others = othersThan(seat, id, chosen);
  const likely = (side === "foes" ? likelyFoes(roller, others) : likelyFriends(roller, others)).slice(0, MOST_CHIPS);
  const rest = others.filter((each) => !likely.includes(each));
  /** @param {string | undefined} other */
  const choose = (other) => {
    if (!other) return;
    const kept = plan.takesSeveral ? chosen.filter((each) => each !== other) : [];
    draft[side] = chosen.includes(other) ? kept : [...kept, other];
  };
  const chips = [...likely, ...rest.filter((each) => chosen.includes(each.id))].map((each) =>
    chip(targetLabel(each), chosen.includes(each.id), () => choose(each.id), { key: each.id }),
  );
  const unchosen = nameOptions(rest.filter((each) => !chosen.includes(each.id)));
  const switchSeveral = () => Object.assign(draft, { hasSeveralFoes: !draft.hasSeveralFoes, [side]: chosen });
  return (
    others.length > 0 &&
    group(
      t("l5r.check.target"),
      chips,
      otherChoices(t("l5r.check.other_target"), unchosen, null, choose),
      plan.ability &&
        plan.weapon &&
        chip(t("l5r.check.several"), draft.hasSeveralFoes, switchSeveral, { class: "l5r-turn" }),
    )
  );
}

/** @param {Character} roller @param {Character[]} others */
function likelyFoes(roller, others) {
  const standing = others.filter((each) => !isDown(each));
  const opponents = standing.filter((each) => areOpposed(each, roller));
  return opponents.length ? opponents : standing;
}

/** @param {Character} roller @param {Character[]} others */
function likelyFriends(roller, others) {
  return [roller, ...others.filter((each) => !isDead(each) && !areOpposed(each, roller))];
}

/** @param {Character} character */
function targetLabel({ name, stance }) {
  const words = stance && t("l5r.status.stance", { ring: ringName(stance) });
  return [shortName(name), stance && h("span.l5r-stance-mark", { title: words }, ringSymbol(stance))];
}
