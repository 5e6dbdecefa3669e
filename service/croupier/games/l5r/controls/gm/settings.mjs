// The game's rows of the settings form.

import { countSetting, switchSetting, wordSetting } from "../../../../web/ui/setting-rows.mjs";
import { t } from "../../../../web/ui/text.mjs";

/** @import { Controls, Seat } from "../types.js" */

const FIGHT_SETTINGS = ["tn_modifiers", "apply_harm", "players_harm_players"];

/** @type {Controls} */
export const controls = { settings };

/** @param {Seat} seat */
function settings(seat) {
  return [
    FIGHT_SETTINGS.map((name) => switchSetting(seat, name)),
    wordSetting(seat, "void_reset", ["keep", "start", "at_least_start"]),
    wordSetting(seat, "concealed_point", ["after", "before"]),
    switchSetting(seat, "vigilance_pays"),
    countSetting(seat, "complications_per_session", t("uses.unlimited")),
    switchSetting(seat, "players_modify_dice"),
  ];
}
