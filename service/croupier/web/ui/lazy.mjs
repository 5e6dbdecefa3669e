// Code that is downloaded only when it is first needed.

import { h } from "./dom.mjs";
import { t } from "./text.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */

/**
 * @template Module
 * @param {Seat} seat @param {string} key @param {() => Promise<Module>} load @param {(module: Module) => Child} describe
 */
export function lazily(seat, key, load, describe) {
  const state = seat.draft(`module:${key}`, () => {
    /** @type {{module?: Module, hasFailed?: boolean, tool?: Element | null}} */
    const loading = {};
    load()
      .then(
        (module) => (loading.module = module),
        () => (loading.hasFailed = true),
      )
      .then(() => {
        seat.redraw();
        // The tool that asked for it was brought into sight while it was still empty.
        requestAnimationFrame(() => loading.tool?.scrollIntoView({ block: "nearest" }));
      });
    return loading;
  });
  if (state.module) return describe(state.module);
  return state.hasFailed
    ? h("p.cr-notice.cr-bad", { role: "alert" }, t("connection.no_controls"))
    : h("p.cr-muted", { mounted: (note) => (state.tool = note.closest(".cr-tool")) }, t("connection.loading"));
}
