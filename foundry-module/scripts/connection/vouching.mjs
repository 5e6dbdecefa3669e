// The paired GM's browser vouches for everyone else. Only request ids cross Foundry's socket, and they grant no access.

import { messageOf } from "../../web/ui/task.mjs";
import { t } from "../../web/ui/text.mjs";
import { warn } from "../notices.mjs";
import { signInFor } from "../settings.mjs";
import { client } from "./client.mjs";
import { broadcast, onBroadcast } from "./messages.mjs";

/** @import { Json } from "../../web/client/types.js" */

export function followSignIns() {
  onBroadcast("enrol", vouch);
  onBroadcast("vouching", askForVouching);
  client.on("status", () => {
    askForVouching();
    // `userConnected` fires before the GM's browser can vouch, so that browser also says when it is ready.
    if (canVouch()) broadcast("vouching");
  });
  Hooks.on("userConnected", (user, connected) => {
    if (connected && user.isGM) askForVouching();
  });
  Hooks.on("updateUser", (user, changed) => {
    if ("role" in changed || "name" in changed) changeUser(user, "user.set", { name: user.name, role: roleOf(user) });
  });
  Hooks.on("deleteUser", (user) => changeUser(user, "user.revoke"));
}

function askForVouching() {
  if (client.enrolment) broadcast("enrol", { request: client.enrolment.request, url: client.service?.url });
}

export function canVouch() {
  return Boolean(client.view && client.isGm && client.service && signInFor(client.service)?.paired);
}

/** @param {Json} message @param {User.Implementation | undefined} user */
function vouch({ request, url }, user) {
  if (!user || !canVouch() || url !== client.service?.url || typeof request !== "string") return;
  const args = { request, user: user.id, name: user.name, role: roleOf(user), world: game.world.id };
  // A refusal needs no notice: another tab was quicker, or the sender is not who they claimed to be.
  client.online.intent("enrol.vouch", args).catch(() => {});
}

/** @param {User.Implementation} user */
function roleOf(user) {
  return user.isGM ? "gm" : "player";
}

/**
 * Someone who is demoted or deleted in Foundry must not keep their place at the table.
 * @param {User.Implementation} user @param {string} name @param {Json} [args]
 */
function changeUser(user, name, args) {
  if (!client.isGm || !client.view?.users[user.id ?? ""]) return;
  client.online
    .intent(name, { user: user.id, ...args })
    .catch((error) => warn(t("foundry.setup.user_not_changed", { name: user.name, problem: messageOf(error) })));
}
