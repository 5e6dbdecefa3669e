// The table's settings.

import { action, form, line, submit } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { nameField, selectField } from "../../../web/ui/fields.mjs";
import { countSetting, preset, settingRow, switchSetting, wordSetting } from "../../../web/ui/setting-rows.mjs";
import { idFrom } from "../../../web/ui/sheet-lists.mjs";
import { t } from "../../../web/ui/text.mjs";
import { MODES } from "./constants.mjs";
import { diceEditor } from "./dice-editor.mjs";
import { categoriesAt, categoryName } from "./names.mjs";

/** @import { Controls, Seat } from "./types.js" */
/** @import { Settings } from "./wire.js" */

const CONVENTIONS = {
  written: { ones_count: true, ones_feed_trouble: false },
  cortex: { ones_count: false, ones_feed_trouble: true },
};

/** @type {Controls} */
export const controls = { settings };

/** @param {Seat} seat */
function settings(seat) {
  return [
    settingRow(seat, "mode", modeChips(seat)),
    settingRow(seat, "categories", categoryChips(seat)),
    settingRow(
      seat,
      "conventions",
      Object.entries(CONVENTIONS).map(([name, values]) =>
        preset(seat, t(`world_trigger.setting.conventions.${name}`), values),
      ),
    ),
    switchSetting(seat, "ones_count"),
    switchSetting(seat, "ones_feed_trouble"),
    switchSetting(seat, "one_point_per_roll"),
    wordSetting(seat, "ties", ["reactor", "actor"]),
    countSetting(seat, "session_points"),
    settingRow(seat, "trouble_start", diceEditor(seat, ...wholeSetting(seat, "trouble_start"))),
    settingRow(seat, "set_categories", setMatches(seat)),
  ];
}

/** Changing the mode swaps the two lists of free categories, so the GM's own are there on changing back. @param {Seat} seat */
function modeChips(seat) {
  const { mode: current, modes } = seat.view.table;
  return Object.entries(modes).map(([mode, categories]) => {
    const change = () => seat.send("settings.set", { categories, other_categories: modes[current] });
    return action(seat, t(`world_trigger.mode.${mode}`), () => mode === current || change(), {
      key: mode,
      class: "cr-chip",
      "aria-pressed": mode === current,
    });
  });
}

/**
 * A setting that is sent whole, and the way to save it. A quick second click builds on the first, which is still on its way.
 * @template {keyof Settings} Name
 * @param {Seat} seat @param {Name} name
 * @returns {[Settings[Name], (value: Settings[Name]) => Promise<unknown>]}
 */
function wholeSetting(seat, name) {
  const sent = seat.draft(`setting:${name}`, () => ({ value: /** @type {Settings[Name] | null} */ (null) }));
  const save = async (/** @type {Settings[Name]} */ value) => {
    sent.value = value;
    const result = await seat.send("settings.set", { [name]: value }, { repeats: true });
    if (sent.value === value) sent.value = null;
    seat.redraw();
    return result;
  };
  return [sent.value ?? seat.view.table.settings[name], save];
}

/** @param {Seat} seat */
function categoryChips(seat) {
  const [listed, save] = wholeSetting(seat, "categories");
  const flip = (/** @type {string} */ id) =>
    save(listed.includes(id) ? listed.filter((each) => each !== id) : [...listed, id]);
  const custom = seat.draft("category", () => ({ name: "" }));
  const isNew = idFrom(custom.name) && !listed.includes(idFrom(custom.name));
  const label = t("world_trigger.setting.categories.custom");
  return [
    categoriesAt(seat).map((id) =>
      action(seat, categoryName(id), () => flip(id), {
        key: id,
        class: "cr-chip",
        "aria-pressed": listed.includes(id),
      }),
    ),
    form(
      t("world_trigger.setting.categories.add"),
      async () => (await flip(idFrom(custom.name))) && seat.forget("category"),
      line(nameField(seat, label, custom), submit(seat, t("add"), { class: null, disabled: !isNew })),
    ),
  ];
}

/** @param {Seat} seat */
function setMatches(seat) {
  const [matches, saveMatches] = wholeSetting(seat, "set_categories");
  const save = (/** @type {[string, string][]} */ entries) => saveMatches(Object.fromEntries(entries));
  const entries = Object.entries(matches);
  const draft = seat.draft("match", () => ({ name: "", category: String(MODES.trigger_on[0]) }));
  const label = t("world_trigger.setting.set_categories.set");
  return [
    entries.map(([name, category]) =>
      action(
        seat,
        [h("span.cr-unseen", null, t("remove")), ` ${name} → ${categoryName(category)} ×`],
        () => save(entries.filter(([other]) => other !== name)),
        {
          key: name,
          class: "cr-chip",
        },
      ),
    ),
    form(
      t("world_trigger.setting.set_categories.add"),
      async () => (await save([...entries, [draft.name.trim(), draft.category]])) && seat.forget("match"),
      line(
        nameField(seat, label, draft),
        selectField(
          t("world_trigger.setting.set_categories.category"),
          draft,
          "category",
          categoriesAt(seat).map((id) => [id, categoryName(id)]),
        ),
        submit(seat, t("add"), { class: null }),
      ),
    ),
  ];
}
