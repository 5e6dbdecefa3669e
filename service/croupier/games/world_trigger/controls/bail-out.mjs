// Bailing out: the owner's move, and the prompt when the trion body is about to fail.

import { action, button, formTool, line, submit } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { isInScene, reasonField, reasonOf } from "../../../web/ui/fields.mjs";
import { t, worded } from "../../../web/ui/text.mjs";

/** @import { Character, Seat } from "./types.js" */

/** @param {Seat} seat @param {Character} character */
export function bailOutTool(seat, character) {
  const { id } = character;
  const label = t("world_trigger.bail_out.name");
  const tool = formTool(seat, {
    key: `bail-out:${id}`,
    label,
    hint: t("world_trigger.bail_out.hint"),
    blank: () => ({}),
    fields: (draft) => line(reasonField(seat, draft), submit(seat, seat.forWhom(label, id))),
    send: (draft) => seat.send("agent.bail_out", { character: id, reason: reasonOf(draft) }),
  });
  return isInScene(character) && { ...tool, rare: true };
}

/** It is only an offer. One who stays is asked again when they are hit again. @param {Seat} seat @param {Character} character */
export function bailOutPrompt(seat, { id, may_bail_out: why, counters = {} }) {
  const answer = seat.choices(`stay:${id}`, { scene: { stayedAt: "" } });
  const hits = Object.values(counters).reduce((sum, { zone, value }) => sum + (zone ? value : 0), 0);
  const occasion = why ? `${why.key} ${hits}` : "";
  if (!why) answer.stayedAt = "";
  if (!why || answer.stayedAt === occasion) return null;
  const label = seat.forWhom(t("world_trigger.bail_out.name"), id);
  return [
    h("span.cr-grow", null, worded(why)),
    action(seat, label, () => seat.send("agent.bail_out", { character: id }), { class: "cr-primary" }),
    button(t("world_trigger.bail_out.stay"), () => (answer.stayedAt = occasion)),
  ];
}
