// The only code that knows what older releases stored in a world or a browser.

import { Connection } from "../web/client/connection.mjs";
import { client } from "./connection/client.mjs";
import { pairedWorld } from "./connection/copies.mjs";
import { signInsAt, worldService } from "./settings.mjs";

/** @import { Snapshot } from "../web/client/types.js" */
/** @import { SignIn, StoredCard } from "./types.js" */

/** The fields that a roll from 0.1.0 lacks, by game. @type {Record<string, (roll: any) => object>} */
const ADDED_SINCE_0_1 = {
  l5r: ({ character, title }) => ({
    rollers: [character],
    title_label: { key: "labels.verbatim", params: { text: title } },
    modifiers: [],
  }),
  "world-trigger": ({ sides }) => ({ rollers: [sides[0].character] }),
};

/** The labels of 0.2.0 that have another key now. */
const RENAMED_LABELS = /"l5r\.labels\.modifier\.(dazed|disoriented|silenced)"/g;

/** A card is migrated as it is read, since only its author or a GM may rewrite its message. @param {string} stored */
export function migratedCard(stored) {
  /** @type {StoredCard} */
  const card = JSON.parse(stored.replace(RENAMED_LABELS, '"l5r.labels.condition.$1"'));
  if (!card.roll || card.roll.rollers) return card;
  return { ...card, roll: { ...card.roll, waiting_on: [], ...ADDED_SINCE_0_1[card.game](card.roll) } };
}

/**
 * 0.1.0 did not store which world was paired, or which world a token is for. The service knows both, so it is asked.
 * @param {() => void} connect Called once the pairing is in today's form, and also while the service is away.
 */
export function migratePairing(connect) {
  client.on("snapshot", () => void recordWorld(client.connection?.snapshot));
  const service = worldService();
  const old = service && signInsAt(service).find(({ world }) => !world);
  if (!old) return connect();

  const connection = new Connection(old.url, { token: old.token, foundry: true });
  connection.on("status", async (status) => {
    if (status === "online") {
      connection.close();
      await replaceSignIn(old, [{ ...old, world: worldIn(connection.snapshot) }]);
      await recordWorld(connection.snapshot);
    } else if (status === "refused") await replaceSignIn(old, []);
    if (status !== "closed") connect();
  });
}

/** @param {Snapshot | null | undefined} snapshot */
function worldIn(snapshot) {
  return String(snapshot?.world ?? game.world.id);
}

/** @param {Snapshot | null | undefined} snapshot */
async function recordWorld(snapshot) {
  if (game.user.isGM && !pairedWorld()) await game.settings.set("croupier", "world", worldIn(snapshot));
}

/** @param {SignIn} old @param {SignIn[]} replacements */
function replaceSignIn(old, replacements) {
  const others = game.settings.get("croupier", "signIns").filter(({ token }) => token !== old.token);
  return game.settings.set("croupier", "signIns", [...others, ...replacements]);
}
