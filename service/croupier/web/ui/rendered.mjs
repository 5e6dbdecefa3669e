// Bringing the page in line with a description, by changing only what differs from the last one.

/** @import { Described, Part, Props } from "./dom.mjs" */

const SVG = "http://www.w3.org/2000/svg";
// The user changes these too, so they are written only when the description changes.
const LIVE_PROPERTIES = ["value", "checked", "open"];

let ignoresKeys = false;

/** Render when only the wording has changed. Many keys are labels, so elements are matched by position. @param {() => void} render */
export function inPlace(render) {
  ignoresKeys = true;
  try {
    render();
  } finally {
    ignoresKeys = false;
  }
}

/** A node, with what it was last rendered from. Comparing with that is several times faster than reading the page. */
export class Rendered {
  /** @type {Part | undefined} */
  part;
  /** @type {Rendered[]} */
  children = [];

  /** @param {Node} node */
  constructor(node) {
    this.node = /** @type {HTMLElement} */ (node);
  }

  /** The one listener for all of its events, so that a new function in the description changes nothing in the page. @param {Event} event */
  handleEvent(event) {
    const listener = /** @type {Described} */ (this.part).props[`on${event.type}`];
    if (typeof listener === "function") listener(event);
  }

  /** @param {Part} part */
  update(part) {
    const before = this.part;
    if (part === before) return;
    this.part = part;
    if (typeof part === "string") this.node.nodeValue = part;
    else if (!isNode(part)) this.#updateElement(part, /** @type {Described | undefined} */ (before)?.props);
  }

  /** @param {Part[]} parts */
  setChildren(parts) {
    const { children } = this;
    if (parts.length !== children.length || !parts.every((part, index) => this.#fits(children[index], part))) {
      this.#rearrange(parts);
    }
    for (let index = 0; index < parts.length; index++) this.children[index].update(parts[index]);
  }

  /** @param {Described} described @param {Props | undefined} old */
  #updateElement({ tag, props, children }, old) {
    const changed = [];
    for (const name in props) if (props[name] !== old?.[name]) changed.push(name);
    for (const name in old) if (!(name in props)) changed.push(name);
    for (const name of changed) if (!LIVE_PROPERTIES.includes(name)) this.#write(name, props[name], old?.[name]);
    this.setChildren(children);
    // After the children, because a select needs its options before it can take a value.
    for (const name of changed) {
      if (!LIVE_PROPERTIES.includes(name)) continue;
      const value = name === "value" ? String(props[name] ?? "") : Boolean(props[name]);
      if (tag === "option" || Reflect.get(this.node, name) !== value) Reflect.set(this.node, name, value);
    }
    if (!old && props.mounted) queueMicrotask(() => props.mounted?.(this.node));
  }

  /** @param {string} name @param {unknown} value @param {unknown} old */
  #write(name, value, old) {
    const element = this.node;
    if (name === "key" || name === "mounted") return;
    if (name.startsWith("on")) {
      if (!old) element.addEventListener(name.slice(2), this);
    } else if (name === "style") {
      // Through the object model, which a strict content security policy allows.
      const [was, is] = /** @type {Props["style"][]} */ ([old, value]);
      for (const property in { ...was, ...is }) {
        if (was?.[property] !== is?.[property]) element.style.setProperty(property, is?.[property] ?? "");
      }
    } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }

  /** Whether a child can show this part where it is. @param {Rendered} child @param {Part} part */
  #fits({ node, part: old }, part) {
    // A browser that translates the page swaps text nodes for its own.
    if (typeof part === "string") return part === old || (typeof old === "string" && node.parentNode === this.node);
    if (isNode(part)) return part === old && node.parentNode === this.node;
    if (typeof old !== "object" || isNode(old) || old.tag !== part.tag) return false;
    const [was, is] = [old.props, part.props];
    return (was.key === is.key && was.type === is.type && was.class === is.class) || identity(old) === identity(part);
  }

  /** Give each part a child: one that showed the same thing before, or a new one. @param {Part[]} parts */
  #rearrange(parts) {
    const parent = this.node;
    if (this.children.some(({ part, node }) => typeof part === "string" && node.parentNode !== parent)) {
      parent.replaceChildren();
    }
    /** @type {Map<unknown, Rendered[]>} */
    const spare = new Map();
    for (const child of this.children) {
      const key = identity(/** @type {Part} */ (child.part));
      spare.set(key, [...(spare.get(key) ?? []), child]);
    }
    this.children = parts.map((part) => spare.get(identity(part))?.shift() ?? new Rendered(create(parent, part)));
    for (const { node } of [...spare.values()].flat()) if (node.parentNode === parent) node.remove();

    // Moving a node drops its focus, so the others move around the one that has it.
    let next = parent.firstChild;
    for (const { node } of this.children) {
      const staysPut = node === next || (node.parentNode === parent && node.contains(parent.ownerDocument.activeElement));
      if (staysPut) next = node.nextSibling;
      else parent.insertBefore(node, next);
    }
  }
}

/** Not `instanceof`: an element may belong to another window. @param {Part} part @returns {part is Node} */
function isNode(part) {
  return typeof part === "object" && "nodeType" in part;
}

/** Without a key, siblings are told apart by tag, type and first class. @param {Part} part */
function identity(part) {
  if (typeof part === "string") return "text";
  if (isNode(part)) return part;
  const { key, type, class: classes } = part.props;
  return key === undefined || ignoresKeys ? `${part.tag} ${type} .${String(classes).split(" ")[0]}` : `${part.tag} #${key}`;
}

/** @param {Element} parent @param {Part} part @returns {Node} */
function create(parent, part) {
  const page = parent.ownerDocument;
  if (typeof part === "string") return page.createTextNode(part);
  if (isNode(part)) return part;
  const isSvg = part.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? page.createElementNS(SVG, part.tag) : page.createElement(part.tag);
}
