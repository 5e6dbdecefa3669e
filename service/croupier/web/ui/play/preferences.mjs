// What each user chooses for themselves, in this browser.

import { h } from "../dom.mjs";
import { checkField } from "../fields.mjs";
import { remember } from "../memory.mjs";
import { t } from "../text.mjs";
import { alertsOf, chime } from "../your-move.mjs";

/** @import { Tool } from "../actions.mjs" */
/** @import { FieldEvent } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */

/** @param {Seat} seat */
export function byHandSwitch(seat) {
  return seat.mayRollByHand && checkField(t("faces.switch"), seat, "rollsByHand");
}

/** @param {Seat} seat @returns {Tool} */
export function alertsTool(seat) {
  return { key: "alerts", label: t("alerts.title"), render: () => alertFields(seat) };
}

/** @param {Seat} seat */
function alertFields(seat) {
  const alerts = alertsOf(seat.connection);
  const mayNotify = isSecureContext && "Notification" in window;

  const onSound = (/** @type {FieldEvent} */ { target }) => {
    remember(seat.connection, "alerts", { ...alerts, sound: target.checked });
    if (target.checked) chime();
  };
  const onNotification = async (/** @type {FieldEvent} */ { target }) => {
    const isWanted = target.checked;
    target.checked = isWanted && (await Notification.requestPermission()) === "granted";
    remember(seat.connection, "alerts", { ...alerts, notification: target.checked });
    if (isWanted && !target.checked) seat.complain(t("alerts.blocked"));
    seat.redraw();
  };
  return h(
    "div",
    null,
    checkField(t("alerts.sound"), alerts, "sound", { oninput: onSound }),
    checkField(t("alerts.notification"), alerts, "notification", { oninput: onNotification, disabled: !mayNotify }),
    !mayNotify && h("p.cr-muted", null, t("alerts.needs_https")),
  );
}
