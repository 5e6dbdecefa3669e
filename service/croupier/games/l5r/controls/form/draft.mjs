// What is chosen on a check's form: how it becomes args, and what is remembered of it.

import { isInScene } from "../../../../web/ui/fields.mjs";
import { RINGS } from "../names.mjs";
import { isDown } from "../pickers.mjs";
import { noTraits, traitArgs } from "./traits.mjs";

/** @import { Prefill, RollContext } from "../../../../web/client/types.js" */
/** @import { Check, CheckArgs, Ring, Seat } from "../types.js" */
/** @typedef {ReturnType<typeof blankDraft>} Draft */

function blankDraft() {
  return {
    ring: /** @type {Ring | undefined} */ (undefined),
    skill: /** @type {string | undefined} */ (undefined),
    /** If a technique names its skills, only those are offered. */
    skills: /** @type {string[]} */ ([]),
    item: /** @type {string | undefined} */ (undefined),
    action: "other",
    tn: /** @type {number | null} */ (null),
    vigilance: false,
    target: /** @type {string | undefined} */ (undefined),
    assist: /** @type {string[]} */ ([]),
    helpers: /** @type {Record<string, number | null>} */ ({}),
    extra: /** @type {Record<string, number | null>} */ ({}),
    secret: false,
    ...noTraits(),
    seize: false,
    surprised: false,
    reason: "",
    /** The stance, Foundry's target and the form's standing target as last seen, so that it follows each change once. */
    followed: { stance: "", target: "", standing: "" },
  };
}

/** A character's own form outlives a roll and a reload. A call's lasts as long as the call. @param {Seat} seat @param {string} id @param {Check | null} call */
export function draftOf(seat, id, call) {
  const draft = call
    ? seat.draft(`answer:${call.id}`, () => ({ ...blankDraft(), action: call.action ?? "other" }))
    : seat.keptDraft(`check:${id}`, blankDraft);
  const { stance } = seat.view.characters[id];
  const target = seat.target === id ? null : seat.target;
  if (stance && stance !== draft.followed.stance) draft.ring = stance;
  if (target && target !== draft.followed.target) draft.target = target;
  if (!target && draft.target === draft.followed.target) draft.target = undefined;
  if (draft.target === draft.followed.standing && !isStanding(seat, draft.target)) draft.target = undefined;
  const standing = isStanding(seat, draft.target) ? draft.target : "";
  draft.followed = { stance: stance ?? "", target: target ?? "", standing: standing ?? "" };
  return draft;
}

/** @param {Seat} seat @param {string | undefined} id */
export function isStanding({ view }, id = "") {
  return id in view.characters && isInScene(view.characters[id]) && !isDown(view.characters[id]);
}

/** Points are never spent or claimed because the last roll did, and initiative is rolled once. @param {Draft} draft */
export function afterRolling(draft) {
  Object.assign(draft, { turned: [], exploit: [], seize: false, surprised: false, reason: "", skills: [] });
  if (draft.action === "initiative") Object.assign(draft, { action: "other", tn: null });
}

/** A weapon fills in its action, skill and TN. Putting it down clears them. @param {Seat} seat @param {string} id @param {Draft} draft @param {string | undefined} item */
export function chooseItem(seat, id, draft, item) {
  const { weapons } = seat.view.sheets[id];
  const usual = seat.view.table.weapon_defaults;
  const [old, weapon] = [draft.item, item].map((each) => each && weapons[each]);
  Object.assign(draft, { item, skills: [] });
  if (weapon) Object.assign(draft, { ...usual, skill: weapon.skill ?? usual.skill, vigilance: false });
  else if (old) Object.assign(draft, { action: "other", skill: undefined, tn: null, target: undefined, extra: {} });
}

/** @param {Seat} seat @param {string} id @param {Prefill} wanted */
export function prefill(seat, id, wanted) {
  const named = /** @type {CheckArgs | undefined} */ (wanted.args);
  const {
    ring,
    skill,
    skills = [],
    item,
    action,
    tn,
    target,
    surprised,
    roll,
  } = /** @type {CheckArgs & {skills?: string[], roll?: string}} */ ({ ...named, ...wanted });
  const call = seat.view.rolls[roll ?? ""] ?? null;
  const draft = draftOf(seat, id, call);
  const { stance } = seat.view.characters[id];
  Object.assign(draft, blankDraft(), {
    ring: RINGS.find((each) => each === ring) ?? stance ?? draft.ring,
    followed: draft.followed,
  });
  if (hasItem(seat, id, item)) chooseItem(seat, id, draft, item);
  Object.assign(draft, {
    skill: skill ?? draft.skill,
    skills,
    action: call?.action ?? action ?? draft.action,
    // A TN that is named, as "vigilance" or "default", replaces the weapon's.
    tn: typeof tn === "string" ? null : (tn ?? draft.tn),
    vigilance: tn === "vigilance",
    target: target ?? (draft.followed.target || undefined),
    surprised: Boolean(surprised),
  });
  if (named) Object.assign(draft, namedChoices(named));
}

/** The rest of a named roll. @param {CheckArgs} args */
function namedChoices({ tn, traits = [], exploit = [], assist = [], helpers, extra, seize, secret }) {
  return {
    tn: typeof tn === "number" ? tn : null,
    traits: traits.map(({ trait }) => trait),
    turned: traits.filter(({ turn }) => turn).map(({ trait }) => trait),
    exploit: [...exploit],
    assist: [...assist],
    helpers: { ...helpers },
    extra: { ...extra },
    seize: Boolean(seize),
    secret: Boolean(secret),
  };
}

/** @param {Seat} seat @param {string} id @param {string | undefined} item */
export function hasItem(seat, id, item = "") {
  const { weapons, abilities } = seat.view.sheets[id];
  return item in weapons || item in abilities;
}

/** Undefined if every one is empty or 0. @param {Record<string, number | null>} numbers */
function filledIn(numbers) {
  const entries = Object.entries(numbers).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return entries.length ? /** @type {Record<string, number>} */ (Object.fromEntries(entries)) : undefined;
}

/** @param {Seat} seat */
export function mayChangeDice(seat) {
  return seat.isGm || seat.view.table.settings.players_modify_dice;
}

/**
 * The draft as args, without whatever has left the sheet or the table since it was chosen.
 * @param {Seat} seat @param {string} id @param {Draft} draft @param {RollContext} [context]
 * @returns {CheckArgs}
 */
export function argsOf(seat, id, draft, context = {}) {
  const { characters, sheets } = seat.view;
  const isThere = (/** @type {string | undefined} */ other = "") => other !== id && other in characters;
  return {
    ring: draft.ring,
    skill: draft.skill,
    item: hasItem(seat, id, draft.item) ? draft.item : undefined,
    tn: draft.vigilance ? "vigilance" : (draft.tn ?? undefined),
    target: [draft.target, context.target].find(isThere),
    assist: draft.assist.filter(isThere),
    ...traitArgs(sheets[id], draft),
    seize: draft.seize,
    secret: draft.secret || Boolean(context.secret),
    action: draft.action,
    ...(draft.action === "initiative" && draft.surprised && { surprised: true }),
    ...(mayChangeDice(seat) && { helpers: filledIn(draft.helpers), extra: filledIn(draft.extra) }),
  };
}

/** @param {Pick<CheckArgs, "action" | "tn" | "target">} args */
export function isAimed({ action, tn, target }) {
  return action === "attack" || action === "scheme" || tn === "vigilance" || Boolean(target);
}
