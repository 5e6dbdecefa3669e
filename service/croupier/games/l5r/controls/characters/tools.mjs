// What is done to a character outside a check: counters, stance, conditions, abilities and complications.

import { action, formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { group, reasonField } from "../../../../web/ui/fields.mjs";
import { usesLeft, useTool } from "../../../../web/ui/points.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { lazyTool } from "../lazy-tool.mjs";
import { RINGS } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";
import { askAbout, effectWords } from "../techniques/rows.mjs";
import { turnTools } from "../turns/index.mjs";
import { counters } from "./counters.mjs";
import { standingTools } from "./moves.mjs";

/** @import { Tool } from "../../../../web/ui/actions.mjs" */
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
    ...Object.keys(seat.view.uses[character.id] ?? {}).map((key) => abilityTool(seat, character, key)),
    character.kind !== "minion" && complicationTool(seat, character),
    ...turnTools(seat, character),
  ];
}

/**
 * An ability with no check says what it will apply before it is paid for. Opening an untold one asks its owner.
 * @param {Seat} seat @param {Character} character @param {string} key Its key in the character's `uses`.
 * @returns {Tool | null}
 */
function abilityTool(seat, character, key) {
  const tool = useTool(seat, character, key);
  const id = String(seat.view.uses[character.id][key].move?.args.ability);
  const ability = seat.view.sheets[character.id]?.abilities[id];
  if (!tool?.render || !ability) return tool;
  const { effect } = ability;
  const applies = effect && effect.type !== "none";
  const words = applies ? effectWords(effect) : t(`l5r.labels.unapplied.${effect ? "none" : "untold"}`);
  return {
    ...tool,
    onOpen: () => effect || askAbout(seat, character.id, id, { startsWithCheck: false }),
    render: (done) => h("div.cr-stack", null, h("p", null, words), tool.render?.(done)),
  };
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
