// An element that keeps itself current. Every screen, panel and dialog is one.

import { build, h, render } from "./dom.mjs";
import { inPlace } from "./rendered.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Child } from "./dom.mjs" */
/** @import { Detail } from "../client/types.js" */

const everyLive = new EventTarget();

/** Put every live element in the language that has just been loaded. What is typed in them stays. */
export function redrawAll() {
  everyLive.dispatchEvent(new Event("language"));
}

/** It is rendered again after each click or keystroke in it, so a listener only has to change the state. */
export class Live {
  #describe;
  #connection;
  #lifetime = new AbortController();
  #isDue = false;
  /** Aborts when this is destroyed. */
  signal = this.#lifetime.signal;
  /** How often a redraw was asked for, other than by the connection. Until it rises, nothing local has changed. */
  revision = 0;

  /**
   * @param {() => Child} describe It is first called a microtask later, so it may use what the caller makes meanwhile.
   * @param {{connection?: Connection, on?: string[], tag?: string}} [options] `on` lists the connection's events that
   *   change what is shown.
   */
  constructor(describe, { connection, on = ["view"], tag = "div.cr-stack" } = {}) {
    this.element = build(h(tag));
    this.#describe = describe;
    this.#connection = connection;
    for (const type of on) this.on(type, () => {});
    for (const type of ["click", "input", "change"]) this.element.addEventListener(type, this.redraw);
    everyLive.addEventListener("language", () => inPlace(() => this.#paint()), { signal: this.signal });
    this.redraw();
  }

  /** However often it is called in one task, the element is rendered once. */
  redraw = () => {
    this.revision += 1;
    this.#schedule();
  };

  /** Do something once what has changed is rendered. @param {() => void} work */
  afterRender(work) {
    this.#schedule();
    queueMicrotask(work);
  }

  /**
   * Follow one of the connection's events until this is destroyed, and redraw after each.
   * @template {string} Type
   * @param {Type} type @param {(detail: Detail<Type>) => void} listener
   */
  on(type, listener) {
    const stop = this.#connection?.on(type, (detail) => {
      listener(detail);
      this.#schedule();
    });
    if (stop) this.signal.addEventListener("abort", stop);
  }

  destroy() {
    this.#lifetime.abort();
  }

  #schedule() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (!this.signal.aborted) this.#paint();
    });
  }

  #paint() {
    const { element } = this;
    const focusPath = [];
    for (let node = element.ownerDocument.activeElement; node && element.contains(node); node = node.parentElement) {
      focusPath.push(/** @type {HTMLElement} */ (node));
    }
    render(element, this.#describe());

    // When the focused control has gone, the keyboard carries on from where it was.
    const survivor = focusPath.find((each) => each.isConnected);
    if (survivor && survivor !== focusPath[0]) {
      survivor.tabIndex = -1;
      survivor.focus({ preventScroll: true });
    }
  }
}
