// What is chosen on a check's form, and how long each choice lasts. plan.mjs works out what follows from it.

import { RINGS } from "../names.mjs";
import { isStanding } from "../pickers.mjs";
import { abilityOf, askAbout, hasCheck, weaponOf } from "../techniques/rows.mjs";
import { noTraits } from "./traits.mjs";

/** @import { Prefill } from "../../../../web/client/types.js" */
/** @import { ActionType, Check, CheckArgs, GripName, Ring, Seat } from "../types.js" */
/** @typedef {ReturnType<typeof blankDraft>} Draft */
/** @typedef {Omit<CheckArgs, "tn"> & {tn?: CheckArgs["tn"] | "default"}} AskedCheck */

function habits() {
  return {
    ring: /** @type {Ring | null} */ (null),
    skill: /** @type {string | null} */ (null),
    weapon: /** @type {string | null} */ (null),
    /** By weapon. */
    grips: /** @type {Record<string, GripName | null>} */ ({}),
  };
}

function forTheScene() {
  return {
    /** Those whom attacks and schemes are aimed at. */
    foes: /** @type {string[]} */ ([]),
    /** What the form has already followed: the stance, Foundry's targets, and the foes who were standing. */
    followed: { stance: "", tokens: /** @type {string[]} */ ([]), standing: /** @type {string[]} */ ([]) },
  };
}

/** Where one of these is null, the technique or the weapon decides. */
function forOneRoll() {
  return {
    technique: /** @type {string | null} */ (null),
    otherSkill: /** @type {string | null} */ (null),
    action: /** @type {ActionType | null} */ (null),
    tn: /** @type {number | null} */ (null),
    vigilance: /** @type {boolean | null} */ (null),
    /** The table's default TN stands in for the weapon's. */
    isAtDefaultTn: false,
    /** Those who are healed or supported. While it is null, they are Foundry's targets. */
    friends: /** @type {string[] | null} */ (null),
    hasSeveralFoes: false,
    /** If Foundry's sheet names some skills, only those are offered. */
    skills: /** @type {string[]} */ ([]),
    assist: /** @type {string[]} */ ([]),
    squad: false,
    helpers: /** @type {Record<string, number | null>} */ ({}),
    extra: /** @type {Record<string, number | null>} */ ({}),
    ...noTraits(),
    secret: false,
    seize: false,
    surprised: false,
    finishing: false,
    reason: "",
  };
}

function blankDraft() {
  return { ...habits(), ...forTheScene(), ...forOneRoll() };
}

/** A call has a draft of its own, which lasts as long as the call. @param {Seat} seat @param {string} id @param {Check | null} [call] */
export function draftOf(seat, id, call) {
  /** @type {Draft} */
  const draft = call
    ? seat.draft(`answer:${call.id}`, blankDraft)
    : seat.choices(`check:${id}`, { habits: habits(), scene: forTheScene(), once: forOneRoll() });
  followTable(seat, id, draft);
  return draft;
}

/** Takes up a new stance and Foundry's new targets, and lets go of a foe who falls. @param {Seat} seat @param {string} id @param {Draft} draft */
function followTable(seat, id, draft) {
  const { followed } = draft;
  const { stance } = seat.view.characters[id];
  const tokens = seat.targets.filter((each) => each !== id);
  if (stance && stance !== followed.stance) draft.ring = stance;
  if (tokens.join() !== followed.tokens.join() && (tokens.length || draft.foes.join() === followed.tokens.join())) {
    Object.assign(draft, { foes: [...tokens], friends: null });
  }
  draft.foes = draft.foes.filter((each) => isStanding(seat, each) || !followed.standing.includes(each));
  draft.followed = { stance: stance ?? "", tokens, standing: draft.foes.filter((each) => isStanding(seat, each)) };
}

/** What a new weapon or technique decides afresh. */
function unruled() {
  return { otherSkill: null, action: null, tn: null, vigilance: null, isAtDefaultTn: false, skills: [] };
}

/** @param {Draft} draft @param {string | null} weapon */
export function chooseWeapon(draft, weapon) {
  Object.assign(draft, { weapon }, !draft.technique && unruled());
}

/** Its owner is asked what it does, if nobody has said yet. @param {Seat} seat @param {string} id @param {Draft} draft @param {string | null} technique */
export function chooseTechnique(seat, id, draft, technique) {
  const sheet = seat.view.sheets[id];
  Object.assign(draft, { technique, ring: abilityOf(sheet, technique)?.ring ?? draft.ring }, unruled());
  if (technique && sheet.abilities[technique] && !sheet.abilities[technique].effect) tell(seat, id, draft, technique);
}

/** @param {Seat} seat @param {string} id @param {Draft} draft @param {string} technique */
export async function tell(seat, id, draft, technique) {
  const before = seat.view.sheets[id].abilities[technique];
  const told = await askAbout(seat, id, technique, { startsWithCheck: true });
  if (told?.ring && told.ring !== before.ring) draft.ring = told.ring;
  // One with an effect and no check now has a button of its own.
  if (told && !hasCheck(told) && told.effect?.type !== "none") draft.technique = null;
  seat.redraw();
}

/**
 * The draft that would give these args. A named roll stored before techniques had an arg names one as its `item`.
 * @param {Seat} seat @param {string} id @param {AskedCheck} args @returns {Draft}
 */
export function draftFrom(seat, id, args) {
  const { ring, skill = null, item, grip, tn, traits = [], assist = [], exploit = [] } = args;
  const sheet = seat.view.sheets[id];
  const weapon = item && weaponOf(sheet, item) ? item : null;
  const technique = args.technique ?? (item && !weapon && abilityOf(sheet, item) ? item : null);
  return {
    ...blankDraft(),
    ring: RINGS.find((each) => each === ring) ?? null,
    skill,
    otherSkill: skill,
    weapon,
    grips: weapon && grip ? { [weapon]: grip } : {},
    technique,
    action: technique === item && args.action === "other" ? null : (args.action ?? null),
    tn: typeof tn === "number" ? tn : null,
    vigilance: tn === "vigilance" || (typeof tn === "number" ? false : null),
    isAtDefaultTn: tn === "default",
    traits: traits.map(({ trait }) => trait),
    turned: traits.filter(({ turn }) => turn).map(({ trait }) => trait),
    exploit: [...exploit],
    assist: [...assist],
    helpers: { ...args.helpers },
    extra: { ...args.extra },
    squad: Boolean(args.squad),
    secret: Boolean(args.secret),
    seize: Boolean(args.seize),
    surprised: Boolean(args.surprised),
    finishing: Boolean(args.finishing),
  };
}

/** Fills in a form for Foundry's sheet, a macro or a duel's card. @param {Seat} seat @param {string} id @param {Prefill} wanted */
export function prefill(seat, id, wanted) {
  const {
    args: named,
    roll,
    skills = [],
    target,
    targets = target ? [target] : [],
    ...given
  } = /** @type {AskedCheck & {args?: CheckArgs, roll?: string, skills?: string[], target?: string}} */ (wanted);
  const draft = draftOf(seat, id, seat.view.rolls[roll ?? ""]);
  const asked = draftFrom(seat, id, { ...named, ...given });
  const { weapons } = seat.view.sheets[id];
  const readied = Object.keys(weapons).find((each) => weapons[each].readied);
  const keepsWeapon = asked.technique || asked.action === "initiative";
  const usualWeapon = keepsWeapon ? draft.weapon : asked.action === "attack" ? (draft.weapon ?? readied) : null;
  Object.assign(draft, { ring: seat.view.characters[id].stance ?? draft.ring });
  chooseTechnique(seat, id, draft, asked.technique);
  Object.assign(draft, asked, {
    ring: asked.ring ?? draft.ring,
    skill: asked.technique || asked.weapon ? draft.skill : (asked.skill ?? draft.skill),
    skills,
    weapon: asked.weapon ?? usualWeapon ?? null,
    grips: { ...draft.grips, ...asked.grips },
    foes: targets.length ? [...targets] : draft.foes,
    friends: targets.length ? [...targets] : null,
    hasSeveralFoes: targets.length > 1,
    followed: draft.followed,
  });
}
