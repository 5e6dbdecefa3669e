// The TN in the system's toolbox and the table's default TN, each following the other. A concealed one is never
// written to the toolbox, whose settings every browser can read.

import { button, form } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { numberField } from "../../../web/ui/fields.mjs";
import { t } from "../../../web/ui/text.mjs";
import { client } from "../../connection/client.mjs";
import { Question } from "../../windows/question.mjs";
import { reviewer } from "./system.mjs";

/** @import { View } from "../../../web/client/types.js" */
/** @import { L5r, ToolboxTn } from "./types.js" */

export const TOOLBOX_SETTINGS = /** @type {const} */ (["initiative-difficulty-value", "initiative-difficulty-hidden"]);
const [VALUE, HIDDEN] = TOOLBOX_SETTINGS;
/** What the toolbox shows until a GM touches it. */
const UNTOUCHED = { tn: 2, hidden: false };

export function followToolboxTn() {
  if (!TOOLBOX_SETTINGS.every((name) => game.settings.settings.has(`l5r5e.${name}`))) return;
  // The toolbox as it was last in step with the table. If it differs from this, the GM has changed it since.
  game.settings.register("croupier", "toolboxTn", { scope: "world", type: Object, default: {} });
  game.settings.register("croupier", "hiddenTnTold", { scope: "world", type: Boolean, default: false });
  reviewer(bringInStep, "createSetting", "updateSetting");
}

/** @param {View<L5r>} view */
async function bringInStep({ table }) {
  if (!client.isActiveGm) return;
  const shown = { tn: game.settings.get("l5r5e", VALUE), hidden: game.settings.get("l5r5e", HIDDEN) };
  const last = { ...UNTOUCHED, ...game.settings.get("croupier", "toolboxTn") };
  // The toolbox goes down to 0, and a check's TN only to 1.
  const wanted = { tn: Math.max(1, shown.tn), concealed: shown.hidden };
  const agrees = wanted.tn === table.default_tn && wanted.concealed === table.default_concealed;

  if (shown.tn !== last.tn || shown.hidden !== last.hidden) {
    if (!agrees) await client.online.intent("check.default_tn", wanted);
    await game.settings.set("croupier", "toolboxTn", shown);
    if (shown.hidden) await warnOfHiddenTn();
  } else if (!agrees) {
    await showInToolbox(shown, {
      tn: table.default_concealed ? shown.tn : (table.default_tn ?? shown.tn),
      hidden: table.default_concealed,
    });
  }
}

/** @param {ToolboxTn} shown @param {ToolboxTn} wanted */
async function showInToolbox(shown, wanted) {
  if (shown.tn === wanted.tn && shown.hidden === wanted.hidden) return;
  await game.settings.set("croupier", "toolboxTn", wanted);
  if (shown.tn !== wanted.tn) await game.settings.set("l5r5e", VALUE, wanted.tn);
  if (shown.hidden !== wanted.hidden) await game.settings.set("l5r5e", HIDDEN, wanted.hidden);
}

async function warnOfHiddenTn() {
  if (game.settings.get("croupier", "hiddenTnTold")) return;
  await game.settings.set("croupier", "hiddenTnTold", true);
  const title = t("foundry.l5r.hidden_tn.title");
  const draft = { tn: /** @type {number | null} */ (null) };
  const conceal = () => client.online.intent("check.default_tn", { tn: draft.tn, concealed: true });
  const question = new Question(title, (answer) =>
    form(
      title,
      () => answer(conceal),
      h("p", null, t("foundry.l5r.hidden_tn.readable")),
      numberField(t("foundry.l5r.hidden_tn.label"), draft, "tn", { min: 1, required: true }),
      h(
        "div.cr-row",
        null,
        h("button.cr-primary", null, t("foundry.l5r.hidden_tn.conceal")),
        button(t("foundry.l5r.hidden_tn.keep"), () => answer(async () => {})),
      ),
    ),
  );
  await question.show();
}
