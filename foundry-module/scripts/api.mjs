// What macros and other modules may use. It is public: add to it, never rename.

import { actorOf, idOf } from "./actors/identity.mjs";
import { introduce } from "./actors/roster.mjs";
import { client } from "./connection/client.mjs";
import { openPlay } from "./windows/play.mjs";

/** @import { Api, ClientEvents, Who } from "./types.js" */

/** @param {Who} who */
const characterId = (who) => (typeof who === "string" ? who : idOf(who));

/** @type {Api} */
const api = {
  get status() {
    return client.status;
  },
  get view() {
    return structuredClone(client.view);
  },
  open: ({ character, target, targets, ...prefill } = {}) =>
    openPlay({
      ...prefill,
      character: character && characterId(character),
      target: target && characterId(target),
      targets: targets?.map(characterId),
    }),
  points: (who) => client.view?.characters[characterId(who)]?.points,
  async spend(who, { amount, reason } = {}) {
    await introduce(actorOf(characterId(who)));
    return api.intent("points.spend", { character: characterId(who), amount, reason });
  },
  intent: async (name, args) => client.online.intent(name, args),
  query: async (name, args) => client.online.query(name, args),
};

export function offerApi() {
  game.modules.get("croupier").api = Object.freeze(api);
  client.on("status", () => Hooks.callAll("croupier.status", client.status));
  client.on("update", announce);
  Hooks.callAll("croupier.ready", api);
}

/** @param {ClientEvents["update"]} update */
function announce({ seq, events, changes, before, view }) {
  for (const event of events.filter(({ type }) => type === "points")) {
    Hooks.callAll("croupier.points", structuredClone(event), actorOf(event.character));
  }
  for (const roll of Object.keys(changes.rolls ?? {}).map((id) => view.rolls[id])) {
    const justEnded = roll?.outcome && !roll.open && roll.closed === seq;
    if (justEnded && before.rolls[roll.id]?.closed !== roll.closed) {
      Hooks.callAll("croupier.rollDone", structuredClone(roll), client.system?.facts?.(roll) ?? {});
    }
  }
}
