// The GM's tools for starting a duel and for a night's rest.

import { formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { characterOptions, checkField, chipsFor, group, isInScene, textField } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { duelOf } from "./order.mjs";

/** @import { Tools } from "../../../../web/ui/games.js" */
/** @import { Character, Seat } from "../types.js" */

const isAlive = (/** @type {Character} */ { conditions }) => !conditions?.includes("dead");

/** @param {Seat} seat @returns {Tools} */
export function sceneTools(seat) {
  return [duelTool(seat), restTool(seat)];
}

/** @param {Seat} seat */
function duelTool(seat) {
  const options = characterOptions(seat, (each) => isInScene(each) && isAlive(each) && !each.hidden);
  return formTool(seat, {
    key: "duel",
    label: t("l5r.duel.start.title"),
    rare: true,
    reason: duelOf(seat.view) && t("l5r.duel.start.running"),
    blank: () => ({ characters: /** @type {string[]} */ ([]), objective: "", to_the_death: false }),
    fields: (draft) => [
      group(t("l5r.duel.start.who"), chipsFor(draft.characters, options)),
      line(
        textField(t("l5r.duel.start.objective"), draft, "objective", {
          placeholder: t("l5r.duel.start.objective_hint"),
          maxlength: seat.connection.limits?.name_length,
        }),
        checkField(t("l5r.duel.to_the_death"), draft, "to_the_death"),
        submit(seat, t("l5r.duel.start.button"), { reason: draft.characters.length !== 2 && t("l5r.duel.start.two") }),
      ),
    ],
    send: (draft) => seat.send("duel.start", { ...draft, objective: draft.objective.trim() || undefined }),
  });
}

/** @param {Seat} seat */
function restTool(seat) {
  const party = characterOptions(seat, (each) => isAlive(each) && each.kind === "pc" && isInScene(each));
  const options = characterOptions(seat, (each) => isAlive(each) && (each.kind === "pc" || isInScene(each)));
  return formTool(seat, {
    key: "rest",
    label: t("l5r.rest.title"),
    rare: true,
    hint: t("l5r.rest.hint"),
    blank: () => ({ characters: party.map(([id]) => id) }),
    fields: ({ characters }) => [
      group(t("l5r.rest.who"), chipsFor(characters, options)),
      line(submit(seat, t("l5r.rest.button"), { disabled: characters.length === 0 })),
    ],
    send: ({ characters }) => seat.send("rest.night", { characters: characters.filter((id) => id in seat.view.characters) }),
  });
}
