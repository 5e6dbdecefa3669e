// A floating "Your move", for as long as what waits for the user has scrolled out of sight.

import { button } from "../actions.mjs";
import { t } from "../text.mjs";
import { yourMoves } from "../your-move.mjs";
import { scrollerOf } from "./attention.mjs";

/** @import { Seat } from "../seat.mjs" */

// Bars cover the top and the bottom of a phone's screen.
const UNCOVERED = "-140px 0px -90px";

/** A card comes before a banner. @param {Seat} seat */
function waitingElement({ element }) {
  return element.querySelector(".cr-now .cr-yours") ?? element.querySelector(".cr-yours");
}

/** @param {Seat} seat */
export function yourMoveButton(seat) {
  const count = yourMoves(seat.connection).length;
  const show = () => {
    const waiting = waitingElement(seat);
    // The card may be taller than the screen.
    for (const part of [waiting, waiting?.querySelector(".cr-primary")]) part?.scrollIntoView({ block: "nearest" });
  };
  const label = count > 1 ? t("player.your_moves", { count }) : t("player.your_move");
  return count > 0 && button(label, show, { class: "cr-your-move cr-turn" });
}

/** Tells the style sheet when to show the button. @param {Seat} seat @returns {() => void} Call it after each render. */
export function watchWaitingCard(seat) {
  /** @type {Element | null} */
  let watched = null;
  /** @type {IntersectionObserver | undefined} */
  let observer;
  const showCue = (/** @type {boolean} */ on) => seat.element.classList.toggle("cr-move-unseen", on);
  const follow = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    const isInSight = Boolean(entries.at(-1)?.isIntersecting);
    showCue(!isInSight);
    // A turn is played in the form and on the cards, so its banner has to be seen only once after each roll.
    if (isInSight && !watched?.closest(".cr-now")) observer?.disconnect();
  };
  seat.signal.addEventListener("abort", () => observer?.disconnect());
  return () => {
    const waiting = waitingElement(seat);
    if (waiting === watched) return;
    observer?.disconnect();
    watched = waiting;
    if (!waiting) return void showCue(false);
    observer = new IntersectionObserver(follow, { root: scrollerOf(seat.element), rootMargin: UNCOVERED });
    observer.observe(waiting);
  };
}
