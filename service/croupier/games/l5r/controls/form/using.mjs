// Choosing what a check is made with: a weapon and its grip, a technique, and a skill.

import { button } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { chip, detailed, group } from "../../../../web/ui/fields.mjs";
import { priced } from "../../../../web/ui/points.mjs";
import { compareText, t } from "../../../../web/ui/text.mjs";
import { COMMON_ABILITIES, COMMON_WEAPONS, GRIPS, WEAPON_SKILLS } from "../constants.mjs";
import { extraWords } from "../modifiers.mjs";
import { optionsOf, skillOptions, SKILLS, term } from "../names.mjs";
import { otherChoices, shortName } from "../pickers.mjs";
import { abilityOf, effectWords, hasCheck, takesWeapon, weaponOf } from "../techniques/rows.mjs";
import { chooseTechnique, chooseWeapon, tell } from "./draft.mjs";

/** @import { Seat } from "../types.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { Plan } from "./plan.mjs" */

const MOST_SKILL_CHIPS = 8;
const MOST_UNTOLD_CHIPS = 3;
const HARMED = ["destroyed", "damaged"];

/** The chips come first, then the lists, and last what the choice brings with it. @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan */
export function usingChips(seat, id, draft, plan) {
  const [weapons, techniques] = [weaponChoices(draft, plan), techniqueChoices(seat, id, draft, plan)];
  return group(
    t("l5r.check.using"),
    weapons.chips,
    techniques.chips,
    techniques.list,
    weapons.list,
    gripChips(draft, plan),
    effectLine(seat, id, draft, plan),
  );
}

/** @param {Draft} draft @param {Plan} plan */
function weaponChoices(draft, { sheet, item, ability, weapon }) {
  /** @param {string | undefined} id */
  const choose = (id) => {
    if (ability && !weapon && !takesWeapon(ability)) draft.technique = null;
    chooseWeapon(draft, id && id !== item ? id : null);
  };
  const chips = Object.entries(sheet.weapons).map(([id, { name, qualities }]) => {
    const harm = HARMED.find((quality) => qualities.includes(quality));
    return chip(harm ? detailed(shortName(name), term(harm)) : shortName(name), id === item, () => choose(id), {
      key: id,
    });
  });
  const unarmed = optionsOf(Object.keys(COMMON_WEAPONS), (id) => weaponOf(sheet, id)?.name ?? id);
  return { chips, list: otherChoices(t("l5r.check.unarmed"), unarmed, item, choose) };
}

/** Only the grips that change something. @param {Draft} draft @param {Plan} plan */
function gripChips(draft, { item = "", weapon }) {
  return GRIPS.flatMap((name) => {
    const { text, ...changes } = weapon?.grips?.[name] ?? {};
    const detail = [...extraWords(changes), text].filter(Boolean).join(", ");
    const isOn = draft.grips[item] === name;
    const choose = () => (draft.grips[item] = isOn ? null : name);
    return detail ? [chip(detailed(term(name), detail), isOn, choose, { key: name, class: "l5r-grip l5r-turn" })] : [];
  });
}

/**
 * A technique that has been told is a chip. The rest, and the actions that everyone has, are in a list.
 * @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan
 */
function techniqueChoices(seat, id, draft, { sheet }) {
  const { abilities } = sheet;
  const own = Object.keys(abilities).sort((one, other) => compareText(abilities[one].name, abilities[other].name));
  const untold = own.filter((each) => !abilities[each].effect);
  const shown = own.filter((each) =>
    abilities[each].effect
      ? hasCheck(abilities[each])
      : hasCheck(abilities[each]) && untold.length <= MOST_UNTOLD_CHIPS,
  );
  // One that has an effect and no check is used with a button of its own, among the other moves.
  const rest = own.filter((each) => !shown.includes(each) && (abilities[each].effect?.type ?? "none") === "none");
  const choose = (/** @type {string | undefined} */ each) =>
    chooseTechnique(seat, id, draft, each && each !== draft.technique ? each : null);
  const chips = shown.map((each) =>
    chip(priced(shortName(abilities[each].name), abilities[each].cost), each === draft.technique, () => choose(each), {
      key: `technique:${each}`,
      class: "l5r-technique",
    }),
  );
  const listed = optionsOf([...Object.keys(COMMON_ABILITIES), ...rest], (each) => abilityOf(sheet, each)?.name ?? each);
  return { chips, list: otherChoices(t("l5r.check.technique"), listed, draft.technique, choose) };
}

/** What one's own technique does, with a way to change that. @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan */
function effectLine(seat, id, draft, { sheet }) {
  const { technique } = draft;
  if (!technique || !sheet.abilities[technique]) return null;
  const { effect } = sheet.abilities[technique];
  const label = effect ? t("l5r.technique.change") : t("l5r.technique.tell");
  return h(
    "p.l5r-does",
    null,
    h("span.cr-muted", null, effectWords(effect)),
    button(label, () => tell(seat, id, draft, technique), { class: "cr-quiet" }),
  );
}

/**
 * The best skills are chips, and the rest are in a list. A weapon or a technique names its skill, so then only that
 * is a chip. A skill that no weapon uses puts the weapon down, so that Courtesy is never an attack.
 * @param {Draft} draft @param {Plan} plan
 */
export function skillChips(draft, { sheet: { skills }, skill, usualSkill, ability, skills: allowed }) {
  const ranked = Object.keys(skills).filter((id) => skills[id] > 0);
  const best = ranked.sort((one, other) => skills[other] - skills[one]).slice(0, MOST_SKILL_CHIPS);
  const shown = allowed.length ? allowed : usualSkill ? [usualSkill] : best;
  const all = allowed.length ? [] : [...SKILLS, ...ranked];
  const others = skillOptions([...all, skill ?? []].flat().filter((id) => !shown.includes(id)));
  /** @param {string | undefined} id */
  const choose = (id) => {
    const isForWeapons = !id || id === usualSkill || WEAPON_SKILLS.some((each) => each === id);
    if (usualSkill && (ability || isForWeapons)) draft.otherSkill = id ?? null;
    else if (usualSkill) chooseWeapon(Object.assign(draft, { skill: id }), null);
    else draft.skill = id && id !== skill ? id : null;
  };
  return group(
    t("l5r.check.skill"),
    skillOptions(shown).map(([id, name]) =>
      chip(detailed(name, skills[id] ?? 0), id === skill, () => choose(id), { key: id }),
    ),
    otherChoices(
      t("l5r.check.other_skill"),
      others.map(([id, name]) => [id, skills[id] ? `${name} ${skills[id]}` : name]),
      skill,
      choose,
    ),
  );
}
