// Building a check: of one's own accord, or in answer to the GM's call.

import { form, line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField, chip, detailed, group, numberField, reasonOf, selectField } from "../../../../web/ui/fields.mjs";
import { forecast, rollButton, sendRoll } from "../../../../web/ui/rolling.mjs";
import { savedOf } from "../../../../web/ui/saved.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { afterRolling, argsOf, chooseItem, draftOf, isAimed } from "./draft.mjs";
import { moreOptions, moreOptionsButton, targetChips } from "./options.mjs";
import { actionName, ACTIONS, optionsOf, ringName, RINGS, skillOptions, SKILLS, term } from "../names.mjs";
import { outlook } from "./outlook.mjs";
import { otherChoices, ringLabel, shortName } from "../pickers.mjs";
import { ringSymbol } from "../symbols.mjs";
import { traitChips } from "./traits.mjs";

/** @import { Json, Move, RollContext } from "../../../../web/client/types.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { CheckForecast } from "./outlook.mjs" */
/** @import { Character, Check, CheckArgs, Ring, Seat } from "../types.js" */
/** @import { Sheet } from "../wire.js" */

const MOST_SKILL_CHIPS = 8;
const HARMED = ["destroyed", "damaged"];

/** @param {Seat} seat @param {Character} character */
export function isRolling(seat, { id }) {
  return Object.values(seat.view.rolls).some((roll) => roll.open && roll.character === id && roll.step !== "called");
}

/** @param {Seat} seat @param {Character} character */
export function checkForm(seat, { id }) {
  return builder(seat, id, {}, null);
}

/** @param {Seat} seat @param {Check} call @param {Move} move */
export function answerForm(seat, call, move) {
  return builder(seat, call.character, fixedBy(call, move), call);
}

/** The args that a call leaves no choice about. @param {Check} call @param {Move} move @returns {CheckArgs} */
export function fixedBy({ action }, move) {
  return { ...(action && { action }), ...move.args, tn: undefined };
}

/** Any character who is named can change the TN or the dice. @param {Seat} seat @param {string} _intent @param {Json} sent */
export function previewInputs({ view }, _intent, sent) {
  const {
    character,
    roll,
    target,
    assist = [],
  } = /** @type {CheckArgs & {character?: string, roll?: string}} */ (sent);
  const check = view.rolls[roll ?? ""];
  const roller = character ?? check?.character;
  const named = [roller, target ?? "", ...assist].map((id) => [standing(view.characters[id]), view.sheets[id]]);
  return [view.table, check, view.characters[roller]?.points, view.uses[roller], named];
}

/** A character without the numbers that change with every blow, since only the conditions that they cause count. @param {Character | undefined} character */
function standing(character) {
  const { points, strife, fatigue, initiative, moves, barred, ...rest } = character ?? {};
  return rest;
}

/** @param {Seat} seat @param {string} id @param {CheckArgs} fixed @param {Check | null} call */
function builder(seat, id, fixed, call) {
  const key = call ? `answer:${call.id}` : `check:${id}`;
  const sheet = seat.view.sheets[id];
  const draft = draftOf(seat, id, call);
  const more = seat.draft(`more:${key}`, () => ({ isOpen: false }));
  const argsIn = (/** @type {RollContext} */ context) => ({
    ...argsOf(seat, id, draft, call?.strike ? { secret: context.secret } : context),
    ...(call?.strike && { target: undefined }),
    character: id,
    ...fixed,
  });
  const args = argsIn({});
  const [plain, seized] = [false, true].map((seize) =>
    args.ring
      ? /** @type {CheckForecast} */ (forecast(seat, `${key}:${seize}`, "check.roll", { ...args, seize }))
      : null,
  );
  const send = async () => {
    const reason = reasonOf(draft);
    if (await sendRoll(seat, id, "check.roll", (context) => ({ ...argsIn(context), reason }))) afterRolling(draft);
  };
  const shown = draft.seize ? seized : plain;
  // A named roll is one click, so it never holds a spend.
  const save =
    call || shown?.cost ? undefined : { character: id, intent: "check.roll", args: { ...args, target: undefined } };
  // The GM may have a whole squad to roll for, so all but the ring is folded away.
  const isBrief = Boolean(call) && seat.isGm;
  const isArmed = Boolean(args.item && args.item in sheet.weapons);
  const named = call ? [] : savedOf(seat, id, "check.roll").map((each) => each.args);
  const showsTargets = Boolean(args.item) || [args, ...named].some(isAimed);
  const choices = [
    (!call || args.action === "attack" || more.isOpen) && !call?.strike && itemChips(seat, id, draft),
    showsTargets && targetChips(seat, id, draft),
    !fixed.skill && skillChips(sheet, draft, isArmed),
    (!isBrief || more.isOpen) && traitChips(sheet, draft),
  ];

  return form(
    call ? t("l5r.check.answer") : t("l5r.check.title"),
    send,
    h(
      "div.l5r-form",
      { class: isBrief && "l5r-brief" },
      fixed.ring ? fixedRing(sheet, fixed.ring) : ringTiles(sheet, draft),
      choices,
      line(
        !fixed.action && selectField(t("l5r.check.action"), draft, "action", optionsOf(ACTIONS, actionName)),
        !call && tnField(seat, draft),
        args.action === "initiative" && checkField(t("l5r.check.surprised"), draft, "surprised"),
        moreOptionsButton(args, more),
      ),
      more.isOpen && moreOptions(seat, id, draft, { args, isCalled: Boolean(call), showsTargets }),
    ),
    rollButton(seat, draft, t("roll.roll"), shown, {
      save,
      above: outlook(draft, plain, seat.view.characters[id].max_points === 0 ? null : seized, {
        lacksTarget: isArmed && args.action === "attack" && !args.target && seat.view.table.settings.apply_harm,
      }),
    }),
  );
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
  return h(
    "p.l5r-figure",
    null,
    ringSymbol(ring),
    t("l5r.check.fixed_ring", { ring: ringName(ring), value: rings[ring] }),
  );
}

/** Weapons are chips, and techniques are in a list. @param {Seat} seat @param {string} id @param {Draft} draft */
function itemChips(seat, id, draft) {
  const { weapons, abilities } = seat.view.sheets[id];
  const choose = (/** @type {string | undefined} */ item) => chooseItem(seat, id, draft, item);
  const chips = Object.entries(weapons).map(([item, { name, qualities }]) => {
    const harm = HARMED.find((quality) => qualities.includes(quality));
    const label = harm ? detailed(shortName(name), term(harm)) : shortName(name);
    return chip(label, item === draft.item, () => choose(item === draft.item ? undefined : item), { key: item });
  });
  const techniques = optionsOf(Object.keys(abilities), (item) => abilities[item].name);
  return (
    chips.length + techniques.length > 0 &&
    group(t("l5r.check.using"), chips, otherChoices(t("l5r.check.technique"), techniques, draft.item, choose))
  );
}

/**
 * The best skills are chips, and the rest are in a list. A weapon has chosen its skill, so then only that is a chip.
 * @param {Sheet} sheet @param {Draft} draft @param {boolean} isArmed
 */
function skillChips({ skills }, draft, isArmed) {
  const ranked = Object.keys(skills).filter((id) => skills[id] > 0);
  const best = ranked.sort((one, other) => skills[other] - skills[one]).slice(0, MOST_SKILL_CHIPS);
  const shown = draft.skills.length ? draft.skills : isArmed && draft.skill ? [draft.skill] : best;
  const all = draft.skills.length ? [] : [...SKILLS, ...ranked];
  const others = skillOptions([...all, draft.skill ?? []].flat().filter((id) => !shown.includes(id)));
  const choose = (/** @type {string | undefined} */ id) => (draft.skill = id === draft.skill ? undefined : id);
  return group(
    t("l5r.check.skill"),
    skillOptions(shown).map(([id, name]) =>
      chip(detailed(name, skills[id] ?? 0), id === draft.skill, () => choose(id), { key: id }),
    ),
    otherChoices(
      t("l5r.check.other_skill"),
      others.map(([id, name]) => [id, skills[id] ? `${name} ${skills[id]}` : name]),
      draft.skill,
      choose,
    ),
  );
}

/** @param {Seat} seat @param {Draft} draft */
function tnField(seat, draft) {
  const usual = draft.action === "initiative" ? "" : (seat.view.table.default_tn ?? "?");
  const props = draft.vigilance ? { value: "", placeholder: "?", disabled: true } : { placeholder: usual };
  return numberField(t("l5r.tn.label"), draft, "tn", { min: 1, ...props });
}
