// On a narrow screen, other people's cards stand below the controls. Their dice are most of what an action costs a
// phone, so they are folded to lines until the user scrolls down to them.

import { h } from "../dom.mjs";
import { scrollerOf } from "./attention.mjs";

/** @import { Seat } from "../seat.mjs" */

// All that has scrolled away at the top counts as reached, or folding it would move what is in sight.
const REACHED = "100000px 0px 60px";

/** Whether the cards are out of sight, and the marker that finds this out, to stand before them. @param {Seat} seat */
export function belowControls(seat) {
  const state = seat.draft("below-controls", () => ({ isUnseen: false }));
  /** @param {IntersectionObserverEntry[]} entries */
  const follow = (entries) => {
    // The marker has a width only on a phone, and while the panel is shown.
    const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
    state.isUnseen = !isIntersecting && boundingClientRect.width > 0;
    seat.redraw();
  };
  const mounted = (/** @type {HTMLElement} */ marker) => {
    const observer = new IntersectionObserver(follow, { root: scrollerOf(seat.element), rootMargin: REACHED });
    observer.observe(marker);
    seat.signal.addEventListener("abort", () => observer.disconnect());
  };
  return { state, marker: h("div.cr-below-controls", { key: "below-controls", mounted }) };
}
