// A Foundry window around one widget, which redraws itself for as long as the window is open.

/** @import { Widget } from "../../web/client/types.js" */

/** @template {Widget} [W=Widget] */
export class WidgetWindow extends foundry.applications.api.ApplicationV2 {
  /** @override @type {foundry.applications.api.ApplicationV2.DefaultOptions} */
  static DEFAULT_OPTIONS = { window: { contentClasses: ["croupier", "cr-window"], resizable: true } };

  /** @type {W | null} */
  widget = null;

  /** @abstract @returns {W | Promise<W>} */
  makeWidget() {
    throw new Error("A window must say what it shows.");
  }

  async show() {
    await this.render({ force: true });
  }

  /** @override */
  async _renderHTML() {
    this.widget ??= await this.makeWidget();
    return this.widget.element;
  }

  /** The element is placed only once, since moving it would drop the focus. @override @param {HTMLElement} element @param {HTMLElement} content */
  _replaceHTML(element, content) {
    if (element.parentNode !== content) content.replaceChildren(element);
  }

  /** @override */
  _onClose() {
    this.widget?.destroy();
    this.widget = null;
  }
}
