// Where the user is about to tap, so that other people's actions do not move it.

/** @import { Seat } from "../seat.mjs" */

const LASTS_MS = 10_000;
const BLOCKS = ".cr-roll-form, .cr-character, .cr-card, .cr-tallies";

export class Attention {
  /** The card, form or row that was last touched, pointed at or typed in. @type {HTMLElement | null} */
  #block = null;
  #until = 0;

  /** @param {Seat} seat */
  constructor(seat) {
    const note = (/** @type {Event} */ { target }) => {
      this.#block = /** @type {Element} */ (target).closest(BLOCKS);
      this.#until = performance.now() + LASTS_MS;
    };
    for (const type of ["pointerdown", "pointermove", "keydown"]) seat.element.addEventListener(type, note);
    seat.on("update", ({ user }) => (user === seat.connection.you?.user ? this.release() : this.#holdInPlace(seat)));
  }

  get block() {
    return this.#block?.isConnected && performance.now() < this.#until ? this.#block : null;
  }

  /** The key of the block, if it is one of the cards on the table. */
  get card() {
    return this.block?.dataset.card;
  }

  release() {
    this.#block = null;
  }

  /** Scroll by as much as the coming render moves the block. Safari has no scroll anchoring of its own. @param {Seat} seat */
  #holdInPlace(seat) {
    const { block } = this;
    if (!block) return;
    const before = block.getBoundingClientRect().top;
    seat.afterRender(() => {
      const { top, height } = block.getBoundingClientRect();
      if (!height || Math.abs(top - before) < 1) return;
      (scrollerOf(block) ?? block.ownerDocument.defaultView)?.scrollBy(0, top - before);
    });
  }
}

/** What scrolls around an element, such as a Foundry window. Null if only the page does. @param {Element} element @returns {Element | null} */
export function scrollerOf({ parentElement: parent, ownerDocument: page }) {
  if (!parent || parent === page.body) return null;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}
