// The form of a check: of one's own accord, or in answer to the GM's call.

import { button, form, line } from "../../../../web/ui/actions.mjs";
import { smallDie } from "../../../../web/ui/dice.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, chip, numberField, reasonOf, selectField } from "../../../../web/ui/fields.mjs";
import { lazily } from "../../../../web/ui/lazy.mjs";
import { forecast, againOf, rollButton, sendRoll } from "../../../../web/ui/rolling.mjs";
import { savedOf } from "../../../../web/ui/saved.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { ACTIONS } from "../constants.mjs";
import { faceOf } from "../dice.mjs";
import { actionName, optionsOf, ringName, RINGS } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";
import { ringSymbol } from "../symbols.mjs";
import { draftFrom, draftOf } from "./draft.mjs";
import { choiceWords, outlook } from "./outlook.mjs";
import { argsOf, consequenceOf, planOf } from "./plan.mjs";
import { targetChips } from "./targets.mjs";
import { traitChips } from "./traits.mjs";
import { skillChips, usingChips } from "./using.mjs";

/** @import { Move, RollContext } from "../../../../web/client/types.js" */
/** @import { Character, Check, CheckArgs, Ring, Seat } from "../types.js" */
/** @import { Sheet } from "../wire.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { CheckForecast } from "./outlook.mjs" */
/** @import { Plan } from "./plan.mjs" */

/** @param {Seat} seat @param {Character} character */
export function isRolling(seat, { id }) {
  return Object.values(seat.view.rolls).some((roll) => roll.open && roll.character === id && roll.step !== "called");
}

/** @param {Seat} seat @param {Character} character */
export function checkForm(seat, { id }) {
  return formFor(seat, id, {}, null);
}

/** @param {Seat} seat @param {Check} call @param {Move} move */
export function answerForm(seat, call, move) {
  return formFor(seat, call.character, move.args, call);
}

/** @param {Seat} seat @param {string} id @param {CheckArgs} fixed The args that a call leaves no choice about. @param {Check | null} call */
function formFor(seat, id, fixed, call) {
  const key = call ? `answer:${call.id}` : `check:${id}`;
  const character = seat.view.characters[id];
  const draft = draftOf(seat, id, call);
  const plan = planOf(seat, id, draft, fixed);
  const more = seat.draft(`more:${key}`, () => ({ isOpen: false }));
  const argsIn = (/** @type {RollContext} */ context) => ({
    ...argsOf(seat, id, draft, fixed, context),
    character: id,
  });
  const args = argsIn({});
  const lacksTarget = plan.vigilance && !args.targets;
  const [plain, seized] = [false, true].map((seize) =>
    args.ring && !lacksTarget
      ? /** @type {CheckForecast} */ (forecast(seat, `${key}:${seize}`, "check.roll", { ...args, seize }))
      : null,
  );
  const send = async () => {
    const reason = reasonOf(draft);
    if (await sendRoll(seat, id, "check.roll", (context) => ({ ...argsIn(context), reason }), draft))
      more.isOpen = false;
  };
  // A named roll is one click, so it holds no spend but its technique's own.
  const isSavable = !call && !draft.seize && !draft.finishing && (!plain?.cost || plain.cost === plan.ability?.cost);
  // The GM may have a whole squad to roll for, so all but the ring is folded away.
  const isBrief = Boolean(call) && seat.isGm && !more.isOpen;
  const showsArms = !call || (!call.strike && (more.isOpen || ["attack", "scheme", "support"].includes(plan.action)));

  return form(
    call ? t("l5r.check.answer") : t("l5r.check.title"),
    send,
    h(
      "div.l5r-form",
      null,
      fixed.ring ? fixedRing(plan.sheet, fixed.ring) : ringTiles(plan.sheet, draft),
      heldDice(character),
      showsArms && usingChips(seat, id, draft, plan),
      (plan.side || (!call && hasAimedRoll(seat, id))) && targetChips(seat, id, draft, plan),
      !fixed.skill && skillChips(draft, plan),
      !isBrief && traitChips(plan.sheet, draft),
      line(
        !fixed.action &&
          selectField(t("l5r.check.action"), draft, "action", optionsOf(ACTIONS, actionName), { value: plan.action }),
        !call && tnField(seat, draft, plan),
        plan.action === "initiative" && checkField(t("l5r.check.surprised"), draft, "surprised"),
        squadChip(character, draft, plain),
        button(t("more_options"), () => (more.isOpen = !more.isOpen), {
          class: "cr-quiet",
          "aria-expanded": more.isOpen,
        }),
      ),
      more.isOpen &&
        lazily(
          seat,
          "l5r-options",
          () => import("./options.mjs"),
          ({ moreOptions }) => moreOptions(seat, id, draft, plan, Boolean(call)),
        ),
    ),
    rollButton(seat, draft, consequenceOf(seat, plan, args) ?? t("roll.roll"), draft.seize ? seized : plain, {
      save: isSavable ? { character: id, intent: "check.roll", args: { ...args, targets: undefined } } : undefined,
      above: plain
        ? outlook(draft, plain, character.max_points === 0 ? null : seized, choiceWords(plan, args))
        : h("p.l5r-outlook.cr-muted", null, args.ring ? t("l5r.check.needs_target") : t("l5r.odds.choose_ring")),
    }),
  );
}

/** Again and named rolls take the form's target, so the form must offer one. @param {Seat} seat @param {string} id */
function hasAimedRoll(seat, id) {
  const rolls = [againOf(seat, id), ...savedOf(seat, id, "check.roll")];
  return rolls.some((roll) => roll && planOf(seat, id, draftFrom(seat, id, roll.args)).side === "foes");
}

/** @param {Sheet} sheet @param {Draft} draft */
function ringTiles({ rings }, draft) {
  const tiles = RINGS.map((ring) =>
    chip([ringLabel(ring), " ", h("b", null, rings[ring])], ring === draft.ring, () => (draft.ring = ring), {
      key: ring,
      class: ["l5r-tile", `l5r-${ring}`],
      disabled: rings[ring] === 0,
    }),
  );
  return h("div.l5r-rings", { role: "group", "aria-label": t("l5r.check.ring"), "data-arg": "ring" }, tiles);
}

/** @param {Sheet} sheet @param {Ring} ring */
function fixedRing({ rings }, ring) {
  const words = t("l5r.check.fixed_ring", { ring: ringName(ring), value: rings[ring] });
  return h("p.l5r-figure", null, ringSymbol(ring), words);
}

/** @param {Character} character */
function heldDice({ channel }) {
  if (!channel) return null;
  const dice = channel.dice.map(({ kind, face }) => smallDie(faceOf(kind, face)));
  const words = t("l5r.channel.held", { ring: ringName(channel.ring) });
  return h("p.l5r-held", { role: "group", "aria-label": t("l5r.channel.dice") }, dice, h("span", null, words));
}

/** @param {Character} character @param {Draft} draft @param {CheckForecast | null} preview */
function squadChip({ kind }, draft, preview) {
  const count = preview?.squad ?? 0;
  return (
    (draft.squad || (kind === "minion" && count > 0)) &&
    chip(t("l5r.check.squad", { count }), draft.squad, () => (draft.squad = !draft.squad))
  );
}

/** @param {Seat} seat @param {Draft} draft @param {Plan} plan */
function tnField(seat, draft, { action, usualTn, vigilance }) {
  const usual = usualTn ?? (action === "initiative" ? "" : (seat.view.table.default_tn ?? "?"));
  const props = vigilance ? { value: "", placeholder: "?", disabled: true } : { placeholder: usual };
  return numberField(t("l5r.tn.label"), draft, "tn", { min: seat.isGm ? 0 : 1, ...props });
}
