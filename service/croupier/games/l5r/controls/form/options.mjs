// The parts of a check's form that are rarely needed: vigilance, help, extras and secrecy.

import { line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, chip, group, numberField, toggle } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { areOpposed, isDown, nameOptions, otherChoices, othersThan, shortName } from "../pickers.mjs";
import { mayChangeDice } from "./plan.mjs";
import { exploitChips } from "./traits.mjs";

/** @import { Seat } from "../types.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { Plan } from "./plan.mjs" */

const HELPERS = ["skilled", "unskilled"];
const EXTRA_DICE = ["ring", "skill", "tn"];
const EXTRA_HARM = ["damage", "deadliness"];

/** @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan @param {boolean} isCalled */
export function moreOptions(seat, id, draft, plan, isCalled) {
  return h(
    "div.cr-tool.l5r-form",
    null,
    !isCalled && checkField(t("l5r.check.vigilance"), draft, "vigilance", { checked: plan.vigilance }),
    assistantChips(seat, id, draft),
    mayChangeDice(seat) && [helperFields(draft), extraFields(draft, plan.effect === "damage")],
    exploitChips(draft),
    checkField(t("roll.keep_secret"), draft, "secret"),
  );
}

/** @param {Seat} seat @param {string} id @param {Draft} draft */
function assistantChips(seat, id, { assist }) {
  const able = othersThan(seat, id, assist).filter((each) => assist.includes(each.id) || !isDown(each));
  const allies = able.filter((each) => assist.includes(each.id) || !areOpposed(each, seat.view.characters[id]));
  const strangers = nameOptions(able.filter((each) => !allies.includes(each)));
  const choose = (/** @type {string | undefined} */ other) => other && toggle(assist, other);
  return (
    able.length > 0 &&
    group(
      t("l5r.check.assist"),
      allies.map((ally) =>
        chip(shortName(ally.name), assist.includes(ally.id), () => choose(ally.id), { key: ally.id }),
      ),
      otherChoices(t("l5r.check.other_assistant"), strangers, null, choose),
    )
  );
}

/** @param {Draft} draft */
function helperFields({ helpers }) {
  const fields = HELPERS.map((kind) => numberField(t(`l5r.helpers.${kind}`), helpers, kind, { placeholder: 0 }));
  return h("div.l5r-numbers", { key: "helpers" }, h("p.cr-muted", null, t("l5r.helpers.hint")), line(fields));
}

/** @param {Draft} draft @param {boolean} harms */
function extraFields({ extra }, harms) {
  const names = [...EXTRA_DICE, ...EXTRA_HARM.filter((name) => harms || extra[name])];
  const fields = names.map((name) =>
    numberField(t(`l5r.extra.${name}.label`), extra, name, { min: undefined, placeholder: "±0", arg: `extra.${name}` }),
  );
  return h("div.l5r-numbers", { key: "extra" }, h("p.cr-muted", null, t("l5r.extra.hint")), line(fields));
}
