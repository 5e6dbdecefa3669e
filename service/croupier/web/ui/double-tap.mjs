// The second half of a double tap. The service can answer between the two, and another button may then be at that spot.

import { build, h } from "./dom.mjs";

const SHIELD_MS = 400;

/** @type {{x: number, y: number, until: number}} */
let lastTap = { x: 0, y: 0, until: 0 };

/** Cover the spot of this click for a moment. A key press has no spot. @param {MouseEvent} event */
export function shieldSpot({ clientX: x, clientY: y, detail, currentTarget }) {
  if (!detail) return;
  lastTap = { x, y, until: performance.now() + SHIELD_MS };
  const pressed = /** @type {Element} */ (currentTarget);
  raiseShield(pressed.ownerDocument.body);
  const dialog = pressed.closest("dialog");
  if (dialog) raiseShield(dialog);
}

/** A modal dialog is above all else, so it needs a shield of its own. @param {Element} parent */
export function raiseShield(parent) {
  const left = lastTap.until - performance.now();
  if (left <= 0) return;
  const style = { position: "fixed", "z-index": "9999", width: "48px", height: "48px", "touch-action": "none" };
  const place = { left: `${lastTap.x - 24}px`, top: `${lastTap.y - 24}px` };
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // Keeps the focus where it is.
  const shield = build(h("div.cr-shield", { style: { ...style, ...place }, onmousedown }));
  parent.append(shield);
  setTimeout(() => shield.remove(), left);
}
