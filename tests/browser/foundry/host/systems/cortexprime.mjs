/** What the `cortexprime` system was seen to do, and what the source of its fork `cortexprime-ext` does otherwise. */

import { ApplicationV2, make } from "../applications.mjs";
import { fromUuidSync } from "../documents.mjs";
import { Hooks } from "../hooks.mjs";
import { ForcedDeletion, getProperty } from "../utils.mjs";

const isFork = () => game.system.id === "cortexprime-ext";

/** Its pool is told a name and dice, and nothing of the actor or the trait's id. */
function clickable(actor, path, label) {
  function onclick() {
    const [pool, { value }] = [game.cortexprime.UserDicePool, getProperty(actor, path)];
    if (isFork()) pool._setTraitInPool(actor.name, { label, value, hindered: false });
    else pool._addTraitToPool(actor.name, label, value);
  }
  const element = make("span", { className: "add-to-pool", onclick }, make("b", {}, label));
  element.dataset.path = path;
  return element;
}

class Sheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "actor-sheet", window: { title: "Sheet" }, position: { left: 16, top: 90 } };

  actor = this.options.actor;

  _renderHTML() {
    const { actor } = this;
    const { traitSets = {}, assets = {} } = actor.system?.actorType ?? {};
    const traits = Object.entries(traitSets).flatMap(([set, { traits }]) =>
      Object.entries(traits).map(([place, { name }]) => [`traitSets.${set}.traits.${place}`, name]),
    );
    const others = Object.entries(assets).map(([place, { label }]) => [`assets.${place}`, label]);
    return [...traits, ...others].map(([path, label]) => clickable(actor, `system.actorType.${path}.dice`, label));
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
    Hooks.callAll("renderCortexPrimeActorSheet", this, isFork() ? this.element : [this.element]);
  }
}

export function installCortexPrime() {
  const systemPool = [];
  game.cortexprime = {};
  CONFIG.Actor.sheetClass = Sheet;
  // It makes its pool some time after `ready`.
  Hooks.once("ready", () =>
    setTimeout(() => {
      game.cortexprime.UserDicePool = isFork()
        ? { _setTraitInPool: (_source, { label }) => systemPool.push(label) }
        : { _addTraitToPool: (_source, label) => systemPool.push(label) };
    }),
  );
  Object.assign(globalThis.standIn, {
    systemPool,
    openSheet: (uuid) => void fromUuidSync(uuid).sheet.render(true),
    chooseSheetType: (uuid, type) => fromUuidSync(uuid).update({ "system.actorType": type, "system.pp.value": 1 }),
    /** It rewrites a collection by deleting it, and then setting it again. */
    deleteKey(uuid, path, name) {
      const deletion = game.release.generation >= 14 ? { [name]: new ForcedDeletion() } : { [`-=${name}`]: null };
      return fromUuidSync(uuid).update({ [path]: deletion });
    },
  });
}
