// Rows of the settings form. They always show what the service holds. Their text is under `<game>.setting.<name>`.

import { action } from "./actions.mjs";
import { h } from "./dom.mjs";
import { hasText, t } from "./text.mjs";

/** @import { Child, FieldEvent } from "./dom.mjs" */
/** @import { Option } from "./fields.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Json } from "../client/types.js" */

/** @param {Seat} seat @param {string} name @param {string} part */
function settingText(seat, name, part) {
  const key = `${seat.textRoot}.setting.${name}.${part}`;
  return hasText(key) ? t(key) : t(`setting.${name}.${part}`);
}

/** @param {Seat} seat @param {string} name */
function valueOf(seat, name) {
  return /** @type {unknown} */ (Reflect.get(seat.view.table.settings, name)) ?? null;
}

/** @param {Seat} seat @param {string} name @param {...Child} controls */
export function settingRow(seat, name, ...controls) {
  const label = settingText(seat, name, "label");
  return h(
    "div.cr-setting",
    { key: name, role: "group", "aria-label": label },
    h("div", null, h("b", null, label), h("p.cr-muted", null, settingText(seat, name, "hint"))),
    h("div.cr-row", null, controls),
  );
}

/** A chip that is pressed while the table has these values. @param {Seat} seat @param {string} label @param {Json} values */
export function preset(seat, label, values) {
  const changes = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(valueOf(seat, name)) !== JSON.stringify(value),
  );
  const isSet = !changes.length;
  return action(seat, label, () => isSet || seat.send("settings.set", Object.fromEntries(changes)), {
    class: "cr-chip",
    "aria-pressed": isSet,
  });
}

/** @param {Seat} seat @param {string} name @param {Option[]} options */
function choiceSetting(seat, name, options) {
  return settingRow(
    seat,
    name,
    options.map(([value, label]) => preset(seat, label, { [name]: value })),
  );
}

/** @param {Seat} seat @param {string} name @param {string[]} values Labelled by `<game>.setting.<name>.<value>`. */
export function wordSetting(seat, name, values) {
  return choiceSetting(
    seat,
    name,
    values.map((value) => [value, settingText(seat, name, value)]),
  );
}

/** @param {Seat} seat @param {string} name */
export function switchSetting(seat, name) {
  return choiceSetting(seat, name, [
    [true, t("settings.on")],
    [false, t("settings.off")],
  ]);
}

/** @param {Seat} seat @param {string} name @param {string} [unlimited] The label for null, if the setting takes it. */
export function countSetting(seat, name, unlimited) {
  const value = valueOf(seat, name);
  const onchange = async (/** @type {FieldEvent} */ { target }) => {
    const isSaved = target.value !== "" && (await seat.send("settings.set", { [name]: target.valueAsNumber }));
    if (!isSaved) target.value = String(valueOf(seat, name) ?? "");
  };
  return settingRow(
    seat,
    name,
    h("input", { type: "number", min: 0, value, onchange, "aria-label": settingText(seat, name, "label") }),
    unlimited && preset(seat, unlimited, { [name]: null }),
  );
}
