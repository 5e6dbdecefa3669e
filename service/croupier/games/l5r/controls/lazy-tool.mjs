// A tool whose form is downloaded when it is first opened.

import { lazily } from "../../../web/ui/lazy.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Child } from "../../../web/ui/dom.mjs" */
/** @import { Seat } from "./types.js" */

/**
 * @template Module
 * @param {Seat} seat @param {Tool & {key: string}} tool
 * @param {() => Promise<Module>} load @param {(module: Module, done: () => void) => Child} render
 * @returns {Tool}
 */
export function lazyTool(seat, tool, load, render) {
  return { ...tool, render: (done) => lazily(seat, tool.key, load, (module) => render(module, done)) };
}
