// The documents that the self-test makes for itself. Each carries a flag, by which it is found and deleted afterwards.

import { randomId } from "../web/client/frames.mjs";
import { t } from "../web/ui/text.mjs";

const PATIENCE_MS = 4000;
const POLL_MS = 25;

export const FLAGS = { croupier: { selfTest: true, skipAnimation: true } };

/** A check throws this when the world lacks what it needs. */
export class NotRun extends Error {}

/** Fail the check unless the condition holds. @param {unknown} condition @returns {asserts condition} */
export function expect(condition) {
  if (!condition) throw new Error("");
}

/** Wait until `find` gives something, or fail the check. @template T @param {() => T} find */
export async function until(find) {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; ) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(t("foundry.self_test.timed_out"));
}

/** Sixteen letters and digits, as Foundry wants. */
export function documentId() {
  return randomId().slice(0, 16);
}

/** A message as the scribe posts one, but whispered to its own author. @param {object} [data] */
export async function postMessage(data) {
  const defaults = { _id: documentId(), content: t("foundry.self_test.title"), flags: FLAGS, sound: null };
  const message = await ChatMessage.create({ ...defaults, whisper: [game.user.id], ...data }, { keepId: true });
  expect(message);
  return message;
}

/** Whether a new message has the id that was chosen for it. */
export async function keepsMessageId() {
  const _id = documentId();
  const message = await postMessage({ _id });
  await message.delete();
  return message.id === _id;
}

/** No player owns it and it has no token, so the module never sends it to the table. */
export async function createActor() {
  const types = /** @type {string[]} */ (game.documentTypes.Actor).filter((type) => type !== "base");
  const type = types.includes("character") ? "character" : types[0];
  const data = { _id: documentId(), name: t("foundry.self_test.title"), type, ownership: { default: 0 }, flags: FLAGS };
  // In `l5r5e`, this gives nothing back.
  await Actor.implementation.create(/** @type {never} */ (data), { keepId: true });
  const actor = game.actors.get(data._id);
  expect(actor);
  return actor;
}

/** With those of a run that was interrupted. */
export function scratchDocuments() {
  const all = [...game.messages, ...game.actors, ...game.combats];
  return all.filter((each) => foundry.utils.getProperty(each._source, "flags.croupier.selfTest"));
}

/**
 * Listen to a hook while `work` runs.
 * @template T
 * @param {string} hook @param {(...args: any[]) => unknown} listener @param {() => Promise<T>} work
 */
export async function withHook(hook, listener, work) {
  const name = /** @type {"init"} */ (hook);
  const id = Hooks.on(name, listener);
  try {
    return await work();
  } finally {
    Hooks.off(name, id);
  }
}
