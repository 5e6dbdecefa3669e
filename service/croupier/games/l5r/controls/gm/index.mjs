// The controls that only a GM loads.

import { formTool, line, rarely, submit } from "../../../../web/ui/actions.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { callTool, initiativeTool, rollAllButton, tnFields } from "./calls.mjs";
import { lazyTool } from "../lazy-tool.mjs";
import { groupBody } from "../card/group.mjs";
import { sceneTools } from "../turns/gm.mjs";

/** @import { Controls, Seat } from "../types.js" */

/** @type {Controls} */
export const controls = {
  gmTools(seat) {
    const [damage, ...others] = harmTools(seat);
    return [
      callTool(seat),
      initiativeTool(seat),
      damage,
      ...sceneTools(seat),
      ...rarely([...others, defaultTnTool(seat)]),
    ];
  },
  groupBody: (seat, checks) => [groupBody(seat, checks), rollAllButton(seat, checks)],
  overrideTools: (seat, { id }) => harmTools(seat, id),
};

/** Damage, healing and a critical strike. @param {Seat} seat @param {string} [character] Whom they start with. */
function harmTools(seat, character) {
  const load = () => import("./harm.mjs");
  const occasion = { characters: character ? [character] : [] };
  return [
    lazyTool(seat, { key: "harm", label: t("l5r.harm.title") }, load, ({ harmTool }) => harmTool(seat, occasion)),
    lazyTool(seat, { key: "heal", label: t("l5r.heal.title") }, load, ({ healTool }) => healTool(seat, occasion)),
    lazyTool(seat, { key: "strike", label: t("l5r.strike.inflict") }, load, ({ strikeTool }) =>
      strikeTool(seat, character),
    ),
  ];
}

/** @param {Seat} seat */
function defaultTnTool(seat) {
  const { default_tn: tn, default_concealed: concealed } = seat.view.table;
  return formTool(seat, {
    key: `default-tn:${tn}:${concealed}`,
    label: t("l5r.default_tn.title"),
    hint: t("l5r.default_tn.hint"),
    blank: () => ({ tn, concealed }),
    fields: (draft) => line(tnFields(draft), submit(seat, t("set"))),
    send: (draft) => seat.send("check.default_tn", { ...draft, tn: Number(draft.tn) }),
  });
}
