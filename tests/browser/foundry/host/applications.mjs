/** The little of ApplicationV2 that a window with its own DOM needs. */

import { Hooks } from "./hooks.mjs";
import { merge } from "./utils.mjs";

export const instances = new Map();
let topmost = 100;
let made = 0;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["application"], window: {}, position: {} };
  element = undefined;
  minimized = false;
  #turn = Promise.resolve();

  constructor(options = {}) {
    const chain = [options];
    for (let each = new.target; each.DEFAULT_OPTIONS; each = Object.getPrototypeOf(each)) {
      chain.unshift(each.DEFAULT_OPTIONS);
    }
    this.options = chain.reduce((all, each) => merge(all, each));
    this.options.classes = [...new Set(chain.flatMap((each) => each.classes ?? []))];
    this.options.id ??= `app-${++made}`;
    this.position = { ...this.options.position };
  }

  get id() {
    return this.options.id;
  }

  get rendered() {
    return Boolean(this.element);
  }

  render(options = {}) {
    return (this.#turn = this.#turn.then(() => this.#render(options === true ? { force: true } : options)));
  }

  async #render(options) {
    if (!this.rendered && !options.force) return this;
    const result = await this._renderHTML({}, options);
    if (!this.rendered) this.#frame();
    this._replaceHTML(result, this.element.querySelector(".window-content"), options);
    if (options.force) this.bringToFront();
    Hooks.callAll(`render${this.constructor.name}`, this, this.element);
    return this;
  }

  #frame() {
    const { id, classes, window } = this.options;
    const title = make("h1", { className: "window-title" }, game.i18n.localize(window.title));
    const close = make("button", { ariaLabel: "Close window", onclick: () => this.close() }, "×");
    const content = make("section", { className: ["window-content", ...(window.contentClasses ?? [])].join(" ") });
    const header = make("header", { className: "window-header" }, title, close);
    instances.get(id)?.element.remove();
    this.element = make("div", { id, className: classes.join(" ") }, header, content);
    for (const type of ["click", "auxclick"]) this.element.addEventListener(type, (event) => this.#act(event));
    document.body.append(this.element);
    const left = Math.min(240 + 40 * instances.size, innerWidth - 310 - this.position.width);
    this.setPosition({ left, top: 16, ...this.position });
    instances.set(id, this);
  }

  #act(event) {
    const target = event.target.closest("[data-action]");
    const action = this.options.actions?.[target?.dataset.action];
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : (action ?? {});
    if (buttons?.includes(event.button)) handler.call(this, event, target);
  }

  /** As when the user drags or resizes it. */
  setPosition(position) {
    for (const [side, pixels] of Object.entries(Object.assign(this.position, position))) {
      this.element.style[side] = pixels === "auto" ? pixels : `${pixels}px`;
    }
    this._onPosition(this.position);
  }

  _onPosition() {}

  bringToFront() {
    this.element.style.zIndex = ++topmost;
  }

  close() {
    return (this.#turn = this.#turn.then(() => {
      if (!this.rendered) return this;
      this.element.remove();
      this.element = undefined;
      instances.delete(this.options.id);
      this._onClose({});
      return this;
    }));
  }

  _onClose() {}
}
