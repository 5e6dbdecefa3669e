// A tool whose form is downloaded when it is first opened.

import { lazily } from "../../../web/ui/lazy.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Seat } from "./types.js" */

/**
 * @template Module
 * @param {Seat} seat @param {Tool & {key: string}} tool
 * @param {() => Promise<Module>} load @param {(module: Module) => Pick<Tool, "render">} loaded The whole tool.
 * @returns {Tool}
 */
export function lazyTool(seat, tool, load, loaded) {
  return { ...tool, render: (done) => lazily(seat, tool.key, load, (module) => loaded(module).render?.(done)) };
}
