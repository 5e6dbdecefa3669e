// A click on a trait of a `cortexprime` sheet adds it to Croupier's pool rather than to the system's.
//
// The sheet tells its pool only a name and some dice, perhaps after a dialog of its own. So the click is noted on its
// way to the sheet, and the pool's method is replaced.

import { idOf } from "../../actors/identity.mjs";
import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";
import { openPlay } from "../../windows/play.mjs";

/** @import { PoolEntry, UserDicePool } from "./types.js" */

const TRAIT_PATH = /^(system\.actorType\.traitSets\.\d+\.(?:traits|customTraits)\.\d+)\.dice$/;

/** @type {{actor: Actor.Implementation, path: string} | null} */
let clicked = null;
/** The sheets' elements that are listened to, and the pool once it is replaced. @type {WeakSet<object>} */
const known = new WeakSet();

export function divertTraitClicks() {
  Hooks.on("renderCortexPrimeActorSheet", ({ actor }, html) => {
    // The system's sheet gives a jQuery list, and its fork's an element.
    const element = "nodeType" in html ? html : html[0];
    if (known.has(element)) return;
    known.add(element);
    const note = (/** @type {Event} */ { target }) => {
      const path = /** @type {Element} */ (target).closest(".add-to-pool")?.getAttribute("data-path");
      if (!path) return;
      clicked = { actor, path };
      takeOverPool();
    };
    element.addEventListener("click", note, { capture: true });
  });
}

/** The system makes its pool only some time after Foundry is ready. */
function takeOverPool() {
  const pool = /** @type {{cortexprime?: {UserDicePool?: UserDicePool}}} */ (game).cortexprime?.UserDicePool;
  if (!pool || known.has(pool)) return;
  known.add(pool);
  const [add, set] = [pool._addTraitToPool?.bind(pool), pool._setTraitInPool?.bind(pool)];
  if (add)
    pool._addTraitToPool = (source, label, value) => divert(source, { label, value }) ?? add(source, label, value);
  if (set) pool._setTraitInPool = (source, entry) => divert(source, entry) ?? set(source, entry);
}

/** Add the dice to Croupier's pool, or give undefined to leave them to the system. @param {string} source The actor's name. @param {PoolEntry} entry */
function divert(source, entry) {
  const click = clicked;
  clicked = null;
  if (click?.actor.name !== source || !game.settings.get("croupier", "sheetRolls")) return undefined;
  const { actor, path } = click;
  if (!client.system?.reads(actor) || !(client.isGm || client.view?.sheets[idOf(actor)])) return undefined;
  return addToPool(actor, path, entry).catch(report);
}

/** @param {Actor.Implementation} actor @param {string} path @param {PoolEntry} entry */
async function addToPool(actor, path, { label, value, hindered: hinder }) {
  const traitPath = path.match(TRAIT_PATH)?.[1];
  const found = /** @type {{id?: string, name?: string} | undefined} */ (
    traitPath && foundry.utils.getProperty(actor, traitPath)
  );
  const sizes = Object.values(value).map(Number);
  // The table holds a trait as its largest die. Assets, complications and the like are dice of their own.
  for (const size of found ? [Math.max(...sizes)] : sizes) {
    const trait = found && { id: found.id, name: found.name };
    await openPlay({ character: idOf(actor), trait, loose: { size, reason: label }, hinder });
  }
}
