// The controls that only a GM loads.

import { formTool, line, rarely, submit } from "../../../../web/ui/actions.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { callTool, initiativeTool, rollAllButton, tnFields } from "./calls.mjs";
import { harmTool, healTool, strikeTool } from "./harm.mjs";
import { groupBody } from "../card/group.mjs";
import { sceneTools } from "../turns/gm.mjs";
import { settings } from "./settings.mjs";

/** @import { Controls, Seat } from "../types.js" */

/** @type {Controls} */
export const controls = {
  gmTools: (seat) => [
    callTool(seat),
    initiativeTool(seat),
    harmTool(seat),
    ...sceneTools(seat),
    ...rarely([healTool(seat), strikeTool(seat), defaultTnTool(seat)]),
  ],
  groupBody: (seat, checks) => [groupBody(seat, checks), rollAllButton(seat, checks)],
  overrideTools: (seat, { id }) => [
    harmTool(seat, { characters: [id] }),
    healTool(seat, { characters: [id] }),
    strikeTool(seat, id),
  ],
  settings,
};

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
