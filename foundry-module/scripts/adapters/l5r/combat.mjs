// Foundry's tracker leads the table's turns, and a turn that ends at the table moves the tracker.
//
// A flag on the Combat holds each side's turn as it was when they last agreed. Comparing with it shows which side has
// moved, in any GM's tab and after any reconnect. The service never ends a turn twice, however often it is sent.

import { t } from "../../../web/ui/text.mjs";
import { write } from "../../actors/documents.mjs";
import { introduce } from "../../actors/roster.mjs";
import { client } from "../../connection/client.mjs";
import { inform, reportRefusal } from "../../notices.mjs";
import { combats, l5rView, reviewer } from "./system.mjs";

/** @import { Json, View } from "../../../web/client/types.js" */
/** @import { L5r } from "./types.js" */

const FLAG_PATH = "flags.croupier.turn";

/** Set when a Combat is deleted, until the table has been told. */
let hasEnded = false;

export function followCombat() {
  const review = reviewer(bringInStep, "updateCombat", "deleteCombatant");
  Hooks.on("deleteCombat", (combat) => {
    hasEnded ||= game.user.isGM && Boolean(combat.getFlag("croupier", "turn"));
    review();
  });
}

/**
 * End the turn in the tracker rather than at the table, so that the tracker's order decides who is next. It may hold
 * hidden combatants, who have no place in the table's.
 * @param {string} name @param {Json} args An intent's.
 */
export function endTurnInTracker(name, args) {
  const [view, combat] = [l5rView(), runningCombat()];
  if (name !== "turn.next" || !view || !combat || !game.users.activeGM || isDuel(view)) return undefined;
  const { round, character } = { ...view.table.turn, ...args };
  const isInStep = round === combat.round && character === combat.combatant?.actor?.uuid;
  return isInStep && combat.combatant?.isOwner ? combat.nextTurn() : undefined;
}

/** @param {View<L5r>} view */
async function bringInStep(view) {
  if (hasEnded && !runningCombat() && view.table.conflict) await client.online.intent("scene.conflict", { on: false });
  hasEnded = false;
  // Turns that start at the table begin the Combat that is waiting.
  const combat = runningCombat() ?? combats().find((each) => view.table.turn && combatantOf(each, view.table.turn));
  if (!combat || !client.isActiveGm) return;

  const last = combat.getFlag("croupier", "turn");
  const hasMoved = combat.started && last?.tracker !== trackerTurn(combat.round, combat.combatant);
  if (hasMoved && !isDuel(view)) return sendTurn(combat, view);
  if (hasMoved && last && view.table.turn) inform(t("foundry.l5r.duel_leads"));
  if (hasMoved || last?.table !== tableTurn()) await moveTracker(combat, view);
}

/** @param {Combat.Implementation} combat @param {View<L5r>} view */
async function sendTurn(combat, view) {
  const { round, combatant } = combat;
  if (!view.table.conflict) await client.online.intent("scene.conflict", { on: true });
  await introduce(combatant?.actor);
  const character = client.view?.characters[combatant?.actor?.uuid ?? ""]?.id ?? null;
  await client.online.intent("turn.set", { round, character }).catch(reportRefusal);
  await write(combat, { [FLAG_PATH]: { tracker: trackerTurn(round, combatant), table: tableTurn() } });
}

/** While the table has no turn, the tracker stays where it is. @param {Combat.Implementation} combat @param {View<L5r>} view */
function moveTracker(combat, { table: { turn } }) {
  const round = turn?.round ?? combat.round;
  const combatant = turn ? combatantOf(combat, turn) : combat.combatant;
  const flag = { tracker: trackerTurn(round, combatant), table: tableTurn() };
  return write(combat, { round, turn: combatant ? combat.turns.indexOf(combatant) : null, [FLAG_PATH]: flag });
}

/** @param {Combat.Implementation} combat @param {{character: string | null}} turn */
function combatantOf(combat, { character }) {
  return combat.turns.find(({ actor }) => actor?.uuid === character);
}

function runningCombat() {
  return combats().find((combat) => combat.started);
}

/** A duel's bids set its order anew in each round, so there the table leads. @param {View<L5r>} view */
function isDuel({ duels: { duel } }) {
  return Boolean(duel) && duel.step !== "over";
}

/** @param {number} round @param {Combatant.Implementation | null | undefined} combatant */
function trackerTurn(round, combatant) {
  return `${round} ${combatant?.id}`;
}

function tableTurn() {
  return JSON.stringify(l5rView()?.table.turn ?? null);
}
