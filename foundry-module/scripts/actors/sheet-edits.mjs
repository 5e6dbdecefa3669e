// Turning an edit of a mirrored value into an intent. The sheet changes when the service's answer is mirrored.

import { Refusal } from "../../web/client/connection.mjs";
import { t } from "../../web/ui/text.mjs";
import { client } from "../connection/client.mjs";
import { inform, report } from "../notices.mjs";
import { isDisputed, isOurs, write } from "./documents.mjs";
import { idOf } from "./identity.mjs";

/** @import { Character, Json } from "../../web/client/types.js" */
/** @import { Field, FieldValue, Intent } from "../types.js" */
/** @typedef {{actor: Actor.Implementation, field: Field, to: FieldValue, intent: Intent}} Edit */
/** @typedef {{reason: string} | "dropped"} Handling */

/** Edits that have no answer yet. @type {Set<Edit>} */
const pending = new Set();
/** @type {Handling | null} */
let handling = null;

export function catchSheetEdits() {
  // This hook fires only in the tab that made the edit.
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    const [{ system, view }, id] = [client, idOf(actor)];
    if (isOurs(options) || !view?.sheets[id] || !system?.reads(actor)) return;
    for (const field of system.fields) {
      if (!isDisputed(actor, field, view)) intercept(actor, view.characters[id], field, changes);
    }
  });
  client.on("status", () => {
    if (!client.view) pending.forEach(leaveOnSheet);
  });
}

/**
 * Run one of the system's own tools. Its edits of mirrored values get another reason, or are dropped, for a tool whose
 * work the service has done.
 * @param {Handling} how @param {() => Promise<unknown>} tool
 */
export async function withEdits(how, tool) {
  handling = how;
  try {
    await tool();
  } finally {
    handling = null;
  }
}

/** @param {Actor.Implementation} actor @param {Character} character @param {Field} field @param {Json} changes */
function intercept(actor, character, field, changes) {
  const typed = foundry.utils.getProperty(changes, field.path);
  if (typed === undefined) return;
  const [from, to] = [field.read(foundry.utils.getProperty(actor, field.path)), field.read(typed)];
  const reason = handling === "dropped" ? null : (handling?.reason ?? t("foundry.actors.edited"));
  // A sheet submits all its fields, changed or not.
  const intent = from !== to && reason ? field.intent({ character, from, to, isGm: client.isGm, reason }) : undefined;
  if (intent === null) return;
  foundry.utils.deleteProperty(changes, field.path);
  const isDoubleClick = [...pending].some((edit) => edit.actor === actor && edit.field === field && edit.to === to);
  if (intent && !isDoubleClick) void forward({ actor, field, to, intent });
}

/** @param {Edit} edit */
async function forward(edit) {
  pending.add(edit);
  try {
    await client.online.intent(...edit.intent);
    if (isRequest(edit)) inform(t("foundry.actors.requested"));
  } catch (error) {
    report(error);
    if (error instanceof Refusal && error.code === "unavailable") leaveOnSheet(edit);
    // The system may have set a status from the refused value. An empty update makes it check again.
    else await write(edit.actor, {});
  } finally {
    pending.delete(edit);
    // The sheet still shows what was typed.
    edit.actor.render();
  }
}

/**
 * The service may never have heard of this edit, so it becomes an offline one. If it did hear, the two will agree.
 * @param {Edit} edit
 */
function leaveOnSheet(edit) {
  if (pending.delete(edit) && !isRequest(edit)) void write(edit.actor, { [edit.field.path]: edit.to });
}

/** @param {Edit} edit */
function isRequest({ intent: [name] }) {
  return name === "points.request";
}
