// Telling a copy of a world from the one that was paired. A copy has the same settings and, on one server, the same
// tokens in each browser; only its id differs.

/** @import { Connection } from "../../web/client/connection.mjs" */

const DEVICE_LABEL = /^Foundry world (.+)$/;

/** The id of the world that was paired. */
export function pairedWorld() {
  return game.settings.get("croupier", "world");
}

export function isCopy() {
  return Boolean(pairedWorld()) && pairedWorld() !== game.world.id;
}

/** Two worlds at one table would delete each other's characters. @param {Connection} connection A GM's. */
export async function signOutOtherWorlds(connection) {
  for (const { id: user, devices = [] } of Object.values(connection.view?.users ?? {})) {
    for (const { id: device, label } of devices) {
      const world = label.match(DEVICE_LABEL)?.[1];
      if (world && world !== game.world.id) await connection.intent("device.revoke", { user, device });
    }
  }
}
