// The trouble pool and the aspects, and a character's moves outside a test.

import { formTool, line, submit } from "../../../web/ui/actions.mjs";
import { numberedFace, smallDie } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { nameField, reasonOf, spendReasonField } from "../../../web/ui/fields.mjs";
import { price, priced, shortOf, useTool } from "../../../web/ui/points.mjs";
import { t } from "../../../web/ui/text.mjs";
import { bailOutTool } from "./bail-out.mjs";
import { zonesTool } from "./counters.mjs";

/** @import { Child } from "../../../web/ui/dom.mjs" */
/** @import { Character, Seat } from "./types.js" */

/** @param {string} label @param {Child} content */
export function statusGroup(label, content) {
  const props = { key: label, role: "group", "aria-label": label };
  return h("div.cr-row.wt-strip", props, h("span.cr-label", null, label), content);
}

/** @param {Seat} seat */
export function troubleStatus({ view }) {
  const dice = view.table.trouble.map((size) => smallDie({ ...numberedFace(size), tone: "cr-ink" }));
  return statusGroup(t("world_trigger.trouble.name"), dice.length ? dice : t("world_trigger.trouble.empty"));
}

/** @param {Seat} seat */
export function aspectStatus({ view }) {
  const badges = Object.values(view.aspects).map(({ id, name }) => h("span.cr-badge.wt-aspect", { key: id }, name));
  return badges.length > 0 && statusGroup(t("world_trigger.aspect.list"), badges);
}

/** @param {Seat} seat @param {Character} character */
export function characterTools(seat, character) {
  return [aspectTool(seat, character), useTool(seat, character, "side_effect"), zonesTool(seat, character), bailOutTool(seat, character)];
}

/** @param {Seat} seat @param {Character} character */
function aspectTool(seat, character) {
  const { id } = character;
  const move = seat.view.uses[id]?.aspect?.move;
  if (!move) return null;
  return formTool(seat, {
    key: `aspect:${id}`,
    label: t("world_trigger.aspect.create"),
    cost: price(move.cost),
    reason: shortOf(character, move.cost),
    hint: t("world_trigger.aspect.hint"),
    blank: () => ({ name: "" }),
    fields: (draft) =>
      line(
        nameField(seat, t("world_trigger.aspect.name"), draft),
        spendReasonField(seat, draft),
        submit(seat, priced(t("world_trigger.aspect.confirm"), move.cost)),
      ),
    send: (draft) => seat.send(move.name, { ...move.args, name: draft.name, reason: reasonOf(draft) }),
  });
}
