import { countSetting, switchSetting, wordSetting } from "../../setting-rows.mjs";
import { t } from "../../text.mjs";

/** @param {import("../../seat.mjs").Seat} seat */
export function settings(seat) {
  return [
    wordSetting(seat, "void_reset", ["keep", "start", "at_least_start"]),
    wordSetting(seat, "concealed_point", ["after", "before"]),
    switchSetting(seat, "vigilance_pays"),
    countSetting(seat, "complications_per_session", t("uses.unlimited")),
    switchSetting(seat, "players_modify_dice"),
  ];
}
