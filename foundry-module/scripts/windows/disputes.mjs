// Sheets that were edited while the service was away. The GM sees both values and chooses.

import { button } from "../../web/ui/actions.mjs";
import { h } from "../../web/ui/dom.mjs";
import { Live } from "../../web/ui/live.mjs";
import { t } from "../../web/ui/text.mjs";
import { isAdoptable, isDisputed, sheetValue, tableValue } from "../actors/documents.mjs";
import { actorOf, idOf } from "../actors/identity.mjs";
import { keepSheetValue, overrule } from "../actors/mirror.mjs";
import { client } from "../connection/client.mjs";
import { report } from "../notices.mjs";
import { WidgetWindow } from "./widget-window.mjs";

/** @import { Field, FieldValue } from "../types.js" */
/** @typedef {{key: string, title: string, actor: Actor.Implementation, field: Field, held: FieldValue}} Dispute */

/** Empty unless this user is a GM. @returns {Dispute[]} */
export function disputes() {
  const { view, system } = client;
  if (!view || !system || !client.isGm) return [];
  return Object.values(view.characters).flatMap(({ id, name }) => {
    const actor = actorOf(id);
    if (!actor) return [];
    return system.fields
      .filter((field) => isDisputed(actor, field, view) && !isAdoptable(actor, field, view))
      .map((field) => ({
        key: `${id} ${field.name}`,
        title: t("foundry.disputes.heading", { name, field: field.title(view.table) }),
        actor,
        field,
        held: tableValue(actor, field, view) ?? "",
      }));
  });
}

/** @extends {WidgetWindow<Live>} */
class DisputesWindow extends WidgetWindow {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-disputes",
    window: { title: "CROUPIER.foundry.disputes.title" },
    position: { width: 480 },
  };

  /** @override */
  makeWidget() {
    return new Live(() => [h("p", null, t("foundry.disputes.hint")), disputes().map(choice)]);
  }
}

/** @type {DisputesWindow | undefined} */
let disputesWindow;

export function openDisputes() {
  void (disputesWindow ??= new DisputesWindow()).show();
}

export function followDisputes() {
  /** @type {string[]} */
  let known = [];
  function review() {
    if (!client.view) return;
    const old = known;
    known = disputes().map(({ key }) => key);
    if (known.some((key) => !old.includes(key))) openDisputes();
    else if (old.length && !known.length) void disputesWindow?.close();
    disputesWindow?.widget?.redraw();
  }
  client.on("view", review);
  Hooks.on("updateActor", review);
}

/** @param {Dispute} dispute */
function choice({ key, title, actor, field, held }) {
  const shown = (/** @type {FieldValue} */ value) => ({ value: field.label?.(value) ?? value });
  const keepSheet = async () => keepSheetValue(actor, field, t("foundry.actors.edited"));
  const keepService = () => overrule(idOf(actor), field);
  /** @param {string} label @param {() => Promise<void>} settle */
  const option = (label, settle) => button(label, () => settle().catch(report), { class: "cr-grow" });
  return h(
    "section.cr-card.cr-stack",
    { key, "aria-label": title },
    h("h2", null, title),
    h(
      "div.cr-row",
      null,
      option(t("foundry.disputes.keep_sheet", shown(sheetValue(actor, field))), keepSheet),
      option(t("foundry.disputes.keep_service", shown(held)), keepService),
    ),
  );
}
