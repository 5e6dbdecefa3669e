// The GM names the trait sets of `cortexprime` sheets. This shows how each was matched, and takes corrections.

import { categoryName } from "../../../games/world_trigger/controls/names.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { field, select } from "../../../web/ui/fields.mjs";
import { Live } from "../../../web/ui/live.mjs";
import { Task } from "../../../web/ui/task.mjs";
import { t } from "../../../web/ui/text.mjs";
import { preparedData } from "../../actors/actor-data.mjs";
import { actorOf } from "../../actors/identity.mjs";
import { sendAll } from "../../actors/roster.mjs";
import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";

/** @import { View, Widget } from "../../../web/client/types.js" */
/** @import { FieldEvent } from "../../../web/ui/dom.mjs" */
/** @import { WorldTrigger } from "./types.js" */

const ALWAYS_OFFERED = ["distinction", "personality", "side_effect"];

const settings = () => /** @type {View<WorldTrigger> | null} */ (client.view)?.table.settings;

/** A correction changes how every actor is read. */
export function followCorrections() {
  let known = "";
  client.on("view", () => {
    const old = known;
    known = JSON.stringify(settings()?.set_categories ?? {});
    if (old && old !== known && client.isGm) sendAll();
  });
}

/** @returns {Widget} */
export function traitSets() {
  /** @type {Map<string, string>} */
  const matched = new Map();
  const describe = () => [
    h("h2", null, t("foundry.trait_sets.title")),
    h("p.cr-muted", null, t(matched.size || task.isBusy ? "foundry.trait_sets.hint" : "foundry.trait_sets.empty")),
    h("div.cr-fields", null, [...matched].map(choice)),
    task.status(),
  ];
  const live = new Live(describe, { connection: client.online, on: [], tag: "section.cr-stack" });
  /** @type {Task} */
  const task = new Task(live.redraw);

  async function readMatches() {
    for (const actor of Object.keys(client.view?.sheets ?? {}).flatMap((id) => actorOf(id) ?? [])) {
      /** @type {{sets: {label: string, category: string}[]}} */
      const { sets } = await client.online.query("actor.sets", { actor: preparedData(actor) });
      for (const { label, category } of sets) matched.set(label, category);
    }
  }

  void task.run(readMatches);
  live.on("update", ({ seq, changes }) => void (changes.table && task.run(readMatches, "", seq)));
  return live;
}

/** @param {[label: string, category: string]} match */
function choice([label, category]) {
  const categories = [...new Set([...(settings()?.categories ?? []), ...ALWAYS_OFFERED, category])];
  const onchange = (/** @type {FieldEvent} */ { target }) => correct(label, target.value).catch(report);
  const options = categories.map((id) => /** @type {[string, string]} */ ([id, categoryName(id)]));
  return field(label, select({ value: category, onchange }, options), { class: "cr-grow" });
}

/** @param {string} label @param {string} category */
async function correct(label, category) {
  await client.online.intent("settings.set", { set_categories: { ...settings()?.set_categories, [label]: category } });
}
