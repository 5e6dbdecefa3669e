// Describe elements with `h`, then `render` them. Rendering again changes only what differs, so focus, scrolling and
// half-filled fields survive. Strings always become text nodes: nothing here parses markup.

import { Rendered } from "./rendered.mjs";

/** @typedef {Event & {target: HTMLInputElement & Pick<HTMLSelectElement, "selectedIndex">}} FieldEvent */
/**
 * @typedef {{
 *   key?: unknown,
 *   style?: Record<string, string | undefined>,
 *   mounted?(element: HTMLElement): unknown,
 *   onclick?(event: MouseEvent): unknown,
 *   oninput?(event: FieldEvent): unknown,
 *   onchange?(event: FieldEvent): unknown,
 *   [attribute: string]: unknown,
 * }} Props
 */
/** @typedef {{tag: string, props: Props, children: Part[]}} Described */
/** @typedef {Described | Node | string} Part */
/** @typedef {Part | number | boolean | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number}} Children A nested list. */

// Without this attribute, Foundry takes Tab, Space and Enter for its own shortcuts while one of these has the focus.
const TAKES_KEYS = ["button", "a", "summary"];

/** The name and the classes in each `tag` that `h` has seen. @type {Map<string, {name: string, classes: string}>} */
const parsedTags = new Map();
/** @type {WeakMap<Element, Rendered>} */
const roots = new WeakMap();

/**
 * Describe an element. `tag` may carry classes, as in "button.cr-primary". Props are attributes, except: `key` (its
 * identity among siblings), `on<event>` (a listener), `class` (a string or a list), `style` (an object) and `mounted`
 * (called once with the element, when it is in the page). Empty and boolean children are skipped; a real Node is
 * placed as it is.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Described}
 */
export function h(tag, props, ...children) {
  const { name, classes } = parsedTags.get(tag) ?? parseTag(tag);
  /** @type {Props} */
  const all = { ...props };
  all.class = (props?.class ? [classes, props.class].flat().filter(Boolean).join(" ") : classes) || undefined;
  if (TAKES_KEYS.includes(name)) all["data-keyboard-focus"] = "true";
  return { tag: name, props: all, children: flatten(children) };
}

/** The same element with more props, and with their classes added to its own. @param {Described} described @param {Props} props */
export function withProps({ tag, props: own, children }, props) {
  return h(tag, { ...own, ...props, class: [own.class, props.class].flat() }, children);
}

/**
 * Make `parent`'s children match the description. A node that others put there after the first time is left alone.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  let root = roots.get(parent);
  if (!root) {
    parent.replaceChildren();
    roots.set(parent, (root = new Rendered(parent)));
  }
  root.setChildren(flatten(children));
}

/**
 * A real element, for code that keeps hold of it.
 * @param {Described} described
 * @returns {HTMLElement}
 */
export function build(described) {
  const element = document.createElement(described.tag);
  const root = new Rendered(element);
  roots.set(element, root);
  root.update(described);
  return element;
}

/** @param {string} tag */
function parseTag(tag) {
  const [name, ...classes] = tag.split(".");
  const parsed = { name, classes: classes.join(" ") };
  parsedTags.set(tag, parsed);
  return parsed;
}

/** @param {Child[]} children @param {Part[]} [parts] */
function flatten(children, parts = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, parts);
    else if (typeof child === "number") parts.push(String(child));
    else if (child && child !== true) parts.push(/** @type {Part} */ (child));
  }
  return parts;
}
