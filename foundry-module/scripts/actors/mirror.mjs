// Writing the service's values to actors. The service names one connection to do it for each character.

import { messageOf } from "../../web/ui/task.mjs";
import { t } from "../../web/ui/text.mjs";
import { client } from "../connection/client.mjs";
import { warn } from "../notices.mjs";
import { taskQueue } from "../queue.mjs";
import { FLAG_PATH, isAdoptable, isDisputed, isOurs, lastMirrored, sheetValue, tableValue, write } from "./documents.mjs";
import { actorOf, holderOf, idOf } from "./identity.mjs";
import { mergeStatuses } from "./statuses.mjs";

/** @import { Json, View } from "../../web/client/types.js" */
/** @import { Field, Mirrored, SystemAdapter } from "../types.js" */
/** @typedef {(actor: Actor.Implementation, system: SystemAdapter, view: View) => Promise<void>} Job */

const enqueue = taskQueue();
/** Characters whose last write failed, and whose user has been told. @type {Set<string>} */
const failing = new Set();

export function followMirrorDuty() {
  client.on("duties", () => doDuty(client.duties.mirror));
  client.on("snapshot", () => doDuty(client.duties.mirror));
  client.on("update", ({ changes }) => doDuty(Object.keys({ ...changes.characters, ...changes.sheets })));
  Hooks.on("updateActor", (actor, _changes, options) => doDuty(isOurs(options) ? [] : [idOf(actor)]));
  for (const hook of /** @type {const} */ (["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"])) {
    Hooks.on(hook, (/** @type {ActiveEffect.Implementation} */ effect) => doDuty([holderOf(effect)?.uuid ?? ""]));
  }
}

/** Resolves when all that this tab has to write so far is written. */
export function mirrorIsIdle() {
  return enqueue(async () => {});
}

/** Write what play did to a character's items. Any owner may, not only the one on duty. @param {string} id */
export function mirrorItems(id) {
  return withActor(id, writeItems);
}

/** Settle a dispute in the service's favour. @param {string} id @param {Field} field */
export function overrule(id, field) {
  return withActor(id, async (actor, _system, view) => {
    const value = tableValue(actor, field, view);
    await write(actor, { [field.path]: value, [`${FLAG_PATH}.values.${field.name}`]: value });
  });
}

/** @param {string[]} ids */
function doDuty(ids) {
  for (const id of ids.filter((each) => client.duties.mirror.includes(each))) {
    withActor(id, mirror).then(
      () => failing.delete(id),
      (error) => {
        // A new connection starts the work again.
        if (failing.has(id) || !client.view) return;
        failing.add(id);
        warn(t("foundry.actors.not_written", { name: actorOf(id)?.name ?? id, problem: messageOf(error) }));
      },
    );
  }
}

/** Queue a job. It gets the view as it is when it starts, and is skipped while offline. @param {string} id @param {Job} job */
function withActor(id, job) {
  return enqueue(async () => {
    const [actor, { system, view }] = [actorOf(id), client];
    if (view?.sheets[id] && actor?.isOwner && system?.reads(actor)) await job(actor, system, view);
  });
}

/** @type {Job} */
async function mirror(actor, system, view) {
  for (const field of system.fields.filter((each) => isAdoptable(actor, each, view))) {
    // If a paused table refuses, the field stays as it is on the sheet, and is offered again.
    await keepSheetValue(actor, field, t("foundry.actors.adopted")).catch(() => {});
  }
  const statuses = system.statuses ? await mergeStatuses(actor, system.statuses, view) : [];
  const now = client.view;
  if (!now?.sheets[idOf(actor)]) return;
  await writeItems(actor, system, now);
  await writeValues(actor, system, now, statuses);
}

/**
 * Have the service take the sheet's value.
 * @param {Actor.Implementation} actor @param {Field} field @param {string} reason
 * @param {import("../../web/client/connection.mjs").Connection} [connection]
 */
export async function keepSheetValue(actor, field, reason, connection = client.online) {
  const { view, you } = connection;
  const [from, to] = [view && tableValue(actor, field, view), sheetValue(actor, field)];
  if (!view || from === null || from === to) return;
  const intent = field.intent({ character: view.characters[idOf(actor)], from, to, isGm: you?.role === "gm", reason });
  if (intent) await connection.intent(...intent);
}

/**
 * Disputed fields are left as they are, on the sheet and in the flag.
 * @param {Actor.Implementation} actor @param {SystemAdapter} system @param {View} view @param {string[]} statuses
 */
async function writeValues(actor, system, view, statuses) {
  const last = lastMirrored(actor, view);
  const items = system.items?.summary(view.sheets[idOf(actor)]) ?? "";
  /** @type {Mirrored} */
  const flag = { table: view.table.id, character: idOf(actor), values: {}, items, statuses };
  /** @type {Json} */
  const changes = { [FLAG_PATH]: flag };
  let isStale = last?.items !== items || String(last.statuses ?? []) !== String(statuses);
  for (const field of system.fields) {
    const [isLeft, lastValue] = [isDisputed(actor, field, view), last?.values[field.name] ?? null];
    const value = isLeft ? lastValue : tableValue(actor, field, view);
    flag.values[field.name] = value;
    isStale ||= value !== lastValue;
    if (isLeft || value === null) continue;
    changes[field.path] = value;
    isStale ||= value !== sheetValue(actor, field);
  }
  if (isStale) await write(actor, changes);
}

/** @type {Job} */
async function writeItems(actor, { items }, view) {
  const [before, now] = [lastMirrored(actor, view)?.items, items?.summary(view.sheets[idOf(actor)])];
  if (!items || before === undefined || now === undefined || before === now) return;
  await items.apply(actor, before, now);
  await write(actor, { [`${FLAG_PATH}.items`]: now });
}
