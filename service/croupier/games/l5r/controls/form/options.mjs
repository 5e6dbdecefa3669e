// The parts of a check's form that involve others or are rarely needed: target, help, extra and secrecy.

import { button, line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, chip, group, numberField, toggle } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { mayChangeDice } from "./draft.mjs";
import { extraWords, helpWords, signed } from "../modifiers.mjs";
import { ringName } from "../names.mjs";
import { areOpposed, isDown, nameOptions, otherChoices, othersThan, shortName } from "../pickers.mjs";
import { ringSymbol } from "../symbols.mjs";
import { exploitChips } from "./traits.mjs";

/** @import { Draft } from "./draft.mjs" */
/** @import { Character, CheckArgs, Seat } from "../types.js" */

const MOST_TARGET_CHIPS = 8;
const HELPERS = ["skilled", "unskilled"];
const EXTRA_DICE = ["ring", "skill", "tn"];
const EXTRA_HARM = ["damage", "deadliness"];

/** Opponents who are still standing are chips, and the rest are in a list. @param {Seat} seat @param {string} id @param {Draft} draft */
export function targetChips(seat, id, draft) {
  const others = othersThan(seat, id, draft.target);
  const standing = others.filter((each) => !isDown(each));
  const opponents = standing.filter((each) => areOpposed(each, seat.view.characters[id]));
  const likely = (opponents.length ? opponents : standing).slice(0, MOST_TARGET_CHIPS);
  const choose = (/** @type {string | undefined} */ other) =>
    (draft.target = other === draft.target ? undefined : other);
  const chips = likely.map((each) =>
    chip(targetLabel(each), each.id === draft.target, () => choose(each.id), { key: each.id }),
  );
  const rest = nameOptions(others.filter((each) => !likely.includes(each)));
  const list = otherChoices(t("l5r.check.other_target"), rest, draft.target, choose);
  return others.length > 0 && group(t("l5r.check.target"), chips, list);
}

/** @param {Character} character */
function targetLabel({ name, stance }) {
  const words = stance && t("l5r.status.stance", { ring: ringName(stance) });
  return [shortName(name), stance && h("span.l5r-stance-mark", { title: words }, ringSymbol(stance))];
}

/** While they are folded away, those that are set are named. @param {CheckArgs} args @param {{isOpen: boolean}} more */
export function moreOptionsButton(args, more) {
  const chosen = [
    args.tn === "vigilance" && t("l5r.check.against_vigilance"),
    helpWords(args),
    ...extraWords(args.extra),
    args.extra?.tn && t("l5r.extra.tn.is", { amount: signed(args.extra.tn) }),
    args.exploit?.length && t("l5r.traits.exploiting"),
    args.secret && t("roll.secret"),
  ];
  return h(
    "div.cr-row",
    null,
    button(t("more_options"), () => (more.isOpen = !more.isOpen), { class: "cr-quiet", "aria-expanded": more.isOpen }),
    !more.isOpen && chosen.map((text) => (text && h("span.cr-badge.cr-warn", null, text)) || null),
  );
}

/** @param {Seat} seat @param {string} id @param {Draft} draft @param {{args: CheckArgs, isCalled: boolean, showsTargets: boolean}} form */
export function moreOptions(seat, id, draft, { args, isCalled, showsTargets }) {
  const allies = othersThan(seat, id).filter(
    (each) => draft.assist.includes(each.id) || !(isDown(each) || areOpposed(each, seat.view.characters[id])),
  );
  const strangers = othersThan(seat, id).filter((each) => !allies.includes(each));
  const assist = (/** @type {string | undefined} */ other) => other && toggle(draft.assist, other);
  return h(
    "div.cr-tool.l5r-form",
    null,
    !showsTargets && targetChips(seat, id, draft),
    !isCalled && checkField(t("l5r.check.vigilance"), draft, "vigilance"),
    allies.length + strangers.length > 0 &&
      group(
        t("l5r.check.assist"),
        allies.map(({ id: ally, name }) =>
          chip(shortName(name), draft.assist.includes(ally), () => assist(ally), { key: ally }),
        ),
        h(
          "span",
          { key: draft.assist.join() },
          otherChoices(t("l5r.check.other_assistant"), nameOptions(strangers), null, assist),
        ),
      ),
    mayChangeDice(seat) && [
      helperFields(draft),
      extraFields(draft, Boolean(args.item && seat.view.sheets[id].weapons[args.item])),
    ],
    exploitChips(draft),
    checkField(t("roll.keep_secret"), draft, "secret"),
  );
}

/** @param {Draft} draft */
function helperFields({ helpers }) {
  const fields = HELPERS.map((kind) => numberField(t(`l5r.helpers.${kind}`), helpers, kind, { placeholder: 0 }));
  return h("div.l5r-numbers", { key: "helpers" }, h("p.cr-muted", null, t("l5r.helpers.hint")), line(fields));
}

/** @param {Draft} draft @param {boolean} isArmed */
function extraFields({ extra }, isArmed) {
  const names = [...EXTRA_DICE, ...EXTRA_HARM.filter((name) => isArmed || extra[name])];
  const fields = names.map((name) =>
    numberField(t(`l5r.extra.${name}.label`), extra, name, { min: undefined, placeholder: "±0", arg: `extra.${name}` }),
  );
  return h("div.l5r-numbers", { key: "extra" }, h("p.cr-muted", null, t("l5r.extra.hint")), line(fields));
}
