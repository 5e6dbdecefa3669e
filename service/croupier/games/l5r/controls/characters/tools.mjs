// What is done to a character outside a check: counters, stance, conditions, abilities and complications.

import { action, formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { group, reasonField } from "../../../../web/ui/fields.mjs";
import { usesLeft, useTool } from "../../../../web/ui/points.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { lazyTool } from "../lazy-tool.mjs";
import { RINGS } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";
import { turnTools } from "../turns/index.mjs";
import { counters } from "./counters.mjs";
import { standingTools } from "./moves.mjs";

/** @import { Character, Seat } from "../types.js" */

/** @param {Seat} seat @param {Character} character */
export function characterPanel(seat, character) {
  return [counters(seat, character), seat.view.table.conflict && stanceChips(seat, character)];
}

/** @param {Seat} seat @param {Character} character */
function stanceChips(seat, { id, stance }) {
  const chips = RINGS.filter((ring) => seat.view.sheets[id].rings[ring]).map((ring) =>
    action(seat, ringLabel(ring), () => seat.send("stance.set", { character: id, ring }), {
      key: ring,
      class: "cr-chip",
      "aria-pressed": ring === stance,
    }),
  );
  return group(t("l5r.status.take_stance"), chips);
}

/** @param {Seat} seat @param {Character} character */
export function characterTools(seat, character) {
  return [
    lazyTool(
      seat,
      { key: "conditions", label: t("l5r.conditions.title") },
      () => import("./conditions.mjs"),
      ({ conditionSwitches }) => ({ render: () => conditionSwitches(seat, character) }),
    ),
    ...standingTools(seat, character),
    ...Object.keys(seat.view.uses[character.id] ?? {}).map((key) => useTool(seat, character, key)),
    character.kind !== "minion" && complicationTool(seat, character),
    ...turnTools(seat, character),
  ];
}

/** @param {Seat} seat @param {Character} character */
function complicationTool(seat, { id, kind }) {
  const use = seat.view.uses[id]?.complication;
  return formTool(seat, {
    key: `complication:${id}`,
    label: seat.isGm ? t("l5r.complication.offer") : t("l5r.complication.propose"),
    rare: kind !== "pc",
    reason: use?.left === 0 && usesLeft(use),
    hint: use && usesLeft(use),
    blank: () => ({ reason: "" }),
    fields: (draft) =>
      line(
        reasonField(seat, draft, { label: t("l5r.complication.text"), required: true, arg: "text" }),
        submit(seat, seat.isGm ? t("l5r.complication.offer_button") : t("l5r.complication.propose_button")),
      ),
    send: ({ reason }) => seat.send("complication.offer", { character: id, text: reason }),
  });
}
