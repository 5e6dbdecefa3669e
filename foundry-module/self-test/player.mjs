// The checks that need a player's browser. The GM's asks it over Foundry's socket.

import { broadcast, onBroadcast } from "../scripts/connection/messages.mjs";
import { t } from "../web/ui/text.mjs";
import { keepsMessageId, documentId, NotRun, until } from "./scratch.mjs";

/** @import { Json } from "../web/client/types.js" */
/** @typedef {{namesSenders: boolean, keepsId: boolean}} Answer */

/** By the id of the question. @type {Map<unknown, Answer>} */
const answers = new Map();

onBroadcast("self-test.answer", ({ question, user, namesSender, keepsId }, sender) => {
  answers.set(question, { namesSenders: namesSender === true && sender?.id === user, keepsId: keepsId === true });
});

/** In the GM's browser. @returns {Promise<Answer>} */
export async function askPlayer() {
  const player = game.users.find((user) => user.active && !user.isGM);
  if (!player) throw new NotRun(t("foundry.self_test.needs_player"));
  const question = documentId();
  broadcast("self-test", { question, user: player.id, gm: game.user.id });
  return until(() => answers.get(question));
}

/** In the player's browser. @param {Json} content @param {User.Implementation | undefined} sender */
export async function answerGm({ question, user, gm }, sender) {
  if (sender && !sender.isGM) return;
  const keepsId = await keepsMessageId().catch(() => false);
  broadcast("self-test.answer", { question, user, namesSender: sender?.id === gm, keepsId });
}
