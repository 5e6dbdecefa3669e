// Scene end, Reset Void and Sleep in the system's toolbox. Each edits actors one by one, and those edits reach the
// table as any sheet's do. Only a scene's end is more than that.

import { ask } from "../../../web/ui/dialog.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { Task } from "../../../web/ui/task.mjs";
import { t, worded } from "../../../web/ui/text.mjs";
import { mirrorIsIdle } from "../../actors/mirror.mjs";
import { withEdits } from "../../actors/sheet-edits.mjs";
import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";
import { systemApi } from "./system.mjs";

/** @import { Labelled } from "../../../web/client/wire.js" */
/** @import { ToolboxAction } from "./types.js" */

/** By the toolbox's name for the button. Each is given the system's own handler. @type {Record<string, (original: () => Promise<unknown>) => Promise<void>>} */
export const BUTTONS = {
  scene_end: endScene,
  reset_void: (original) => withEdits({ reason: t("foundry.l5r.reset_void") }, original),
  sleep: (original) => withEdits({ reason: t("foundry.l5r.sleep") }, original),
};

const task = new Task(() => {});

/** The system opens its toolbox a moment after Foundry is ready, and looks the class up then. */
export function takeToolboxButtons() {
  const system = systemApi();
  if (!system.GmToolbox) return;
  const { actions: own = {} } = system.GmToolbox.DEFAULT_OPTIONS;
  const actions = Object.keys(BUTTONS).flatMap((name) => (own[name] ? [[name, wrapped(name, own[name])]] : []));

  system.GmToolbox = class extends system.GmToolbox {
    /** @override */
    static DEFAULT_OPTIONS = { actions: Object.fromEntries(actions) };
  };
}

/** @param {string} name @param {ToolboxAction} action @returns {ToolboxAction} */
function wrapped(name, { buttons, handler }) {
  return {
    buttons,
    async handler(event, target) {
      const original = () => handler.call(this, event, target);
      if (!client.system || !client.isGm) return original();
      // A double click must not end two scenes.
      return event.detail > 1 ? undefined : task.run(() => BUTTONS[name](original).catch(report));
    },
  };
}

/** The GM is first told what would be lost. @param {() => Promise<unknown>} original */
async function endScene(original) {
  /** @type {{lapsed?: string[], losses?: Labelled[]}} */
  const { lapsed, losses = [] } = await client.online.query("preview", { name: "scene.end" });
  const count = (lapsed ?? Object.keys(client.view?.offers ?? {})).length;
  const lost = [...(count ? [t("foundry.l5r.end_scene.drops", { count })] : []), ...losses.map((loss) => worded(loss))];
  const [title, body] = [t("foundry.l5r.end_scene.title"), lost.map((text) => h("p", null, text))];
  if (lost.length && !(await ask({ title, body, confirm: title }))) return;
  await client.online.intent("scene.end");
  await mirrorIsIdle();
  // The system's own button still runs, for the actors that are not at the table.
  await withEdits("dropped", original);
}
