// The add-on that applies an attack's damage, as Croupier does. The GM chooses which of the two goes on doing it.

import { button } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { t } from "../../../web/ui/text.mjs";
import { client } from "../../connection/client.mjs";
import { Question } from "../../windows/question.mjs";
import { l5rView, reviewer, systemApi } from "./system.mjs";

/** @import { Roll } from "../../../web/client/types.js" */
/** @import { L5r } from "./types.js" */

const [ADD_ON, ITS_SWITCH] = /** @type {const} */ (["l5r5e-combat-helper", "l5r5eCombatHelper"]);
const ITS_ATTACK_SKILLS = ["melee", "ranged", "unarmed"];

function isAddOnOn() {
  const hasSwitch = game.settings.settings.has(`${ADD_ON}.${ITS_SWITCH}`);
  return Boolean(game.modules.get(ADD_ON)?.active) && (!hasSwitch || game.settings.get(ADD_ON, ITS_SWITCH));
}

function areBothOn() {
  return isAddOnOn() && Boolean(l5rView()?.table.settings.apply_harm);
}

/**
 * Whether add-ons may be given this finished check. None gets one that hit, since it might apply the damage again.
 * The known add-on treats any check of its skills as an attack, and takes a concealed TN for 2.
 * @param {Roll<L5r>} check
 */
export function isForAddOns({ skill = "", hit, concealed }) {
  const wouldMisapply = ITS_ATTACK_SKILLS.includes(skill) && (areBothOn() || (isAddOnOn() && concealed));
  return Boolean(systemApi().RollL5r5e) && !hit && !wouldMisapply;
}

export function followDamageAddOn() {
  /** Kept once it is closed unanswered, so that it is asked once a login. @type {Question | undefined} */
  let question;
  async function review() {
    if (!areBothOn()) {
      await question?.close();
      question = undefined;
    } else if (client.isActiveGm && !question) await (question = whoAppliesDamage()).show();
  }
  reviewer(review, "createSetting", "updateSetting");
}

function whoAppliesDamage() {
  const addOn = game.modules.get(ADD_ON)?.title;
  const chooseCroupier = () => game.settings.set(ADD_ON, ITS_SWITCH, false);
  const chooseAddOn = () => client.online.intent("settings.set", { apply_harm: false });
  return new Question(t("foundry.l5r.damage.title"), (answer) => [
    h("p", null, t("foundry.l5r.damage.both", { addOn })),
    button("Croupier", () => answer(chooseCroupier), { class: "cr-primary" }),
    h("p.cr-muted", null, t("foundry.l5r.damage.if_croupier", { addOn })),
    button(addOn, () => answer(chooseAddOn)),
    h("p.cr-muted", null, t("foundry.l5r.damage.if_add_on")),
  ]);
}
