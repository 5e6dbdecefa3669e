// Describe elements with `h`, then `render` them. Rendering again changes only what differs, so focus, scrolling and
// half-filled fields survive. Strings always become text nodes: nothing here parses markup.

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

const SVG = "http://www.w3.org/2000/svg";
// The user changes these too, so they are written only when the description changes.
const LIVE_PROPERTIES = ["value", "checked", "open"];
// Without this attribute, Foundry takes Tab, Space and Enter for its own shortcuts while one of these has the focus.
const TAKES_KEYS = ["button", "a", "summary"];

/** @type {WeakMap<Node, Described>} */
const renderedFrom = new WeakMap();
let ignoresKeys = false;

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
  const [name, ...classes] = tag.split(".");
  const className = [classes, props?.class].flat().filter(Boolean).join(" ");
  const keys = TAKES_KEYS.includes(name) ? { "data-keyboard-focus": "true" } : null;
  return { tag: name, props: { ...keys, ...props, class: className || undefined }, children: flatten(children) };
}

/** The same element with more props, and with their classes added to its own. @param {Described} described @param {Props} props */
export function withProps({ tag, props: own, children }, props) {
  return h(tag, { ...own, ...props, class: [own.class, props.class].flat() }, children);
}

/**
 * Make `parent`'s children match the description.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const parts = flatten(children);
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const old = node.nodeType === Node.TEXT_NODE ? "" : renderedFrom.get(node);
    if (old === undefined || parts.includes(node)) continue;
    const alike = spare.get(identity(old));
    if (alike) alike.push(node);
    else spare.set(identity(old), [node]);
  }
  const nodes = parts.map((part) =>
    isNode(part) ? part : (spare.get(identity(part))?.shift() ?? create(parent, part)),
  );

  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  place(parent, nodes);
  parts.forEach((part, index) => {
    const node = nodes[index];
    if (typeof part === "string") {
      if (node.nodeValue !== part) node.nodeValue = part;
    } else if (!isNode(part)) update(/** @type {HTMLElement} */ (node), part);
  });
}

/**
 * As `render`, when only the wording has changed. Many keys are labels, so elements are matched by position instead.
 * @type {typeof render}
 */
export function renderInPlace(parent, ...children) {
  ignoresKeys = true;
  try {
    render(parent, ...children);
  } finally {
    ignoresKeys = false;
  }
}

/**
 * A real element, for code that keeps hold of it.
 * @param {Described} described
 * @returns {HTMLElement}
 */
export function build(described) {
  const element = document.createElement(described.tag);
  update(element, described);
  return element;
}

/** @param {Child[]} children @returns {Part[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return String(child);
    return child && child !== true ? /** @type {Part} */ (child) : [];
  });
}

/** Not `instanceof`: an element may belong to another window. @param {Part} part @returns {part is Node} */
function isNode(part) {
  return typeof part === "object" && "nodeType" in part;
}

/** Without a key, siblings are told apart by tag, type and first class. @param {Described | string} part */
function identity(part) {
  if (typeof part === "string") return "text";
  const { key, type, class: classes } = part.props;
  return key === undefined || ignoresKeys ? `${part.tag} ${type} .${String(classes).split(" ")[0]}` : `${part.tag} #${key}`;
}

/** @param {Element} parent @param {Described | string} part @returns {Node} */
function create(parent, part) {
  const page = parent.ownerDocument;
  if (typeof part === "string") return page.createTextNode(part);
  const isSvg = part.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? page.createElementNS(SVG, part.tag) : page.createElement(part.tag);
}

/** Put nodes in order. Moving a node drops its focus, so the others move around it. @param {Element} parent @param {Node[]} nodes */
function place(parent, nodes) {
  let next = parent.firstChild;
  for (const node of nodes) {
    const holdsFocus = node.parentNode === parent && node.contains(parent.ownerDocument.activeElement);
    if (node === next || holdsFocus) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {HTMLElement} element @param {Described} described */
function update(element, described) {
  const before = renderedFrom.get(element);
  if (before === described) return;
  renderedFrom.set(element, described);
  const [old, { props }] = [before?.props ?? {}, described];
  const changed = Object.keys({ ...old, ...props }).filter((name) => old[name] !== props[name]);
  for (const name of changed) {
    if (!LIVE_PROPERTIES.includes(name)) write(element, name, props[name], old[name]);
  }
  // An element that is described as empty is left alone, so a listener may write a message there.
  if (described.children.length || before?.children.length) render(element, described.children);
  // After the children, because a select needs its options before it can take a value.
  for (const name of changed.filter((each) => LIVE_PROPERTIES.includes(each))) {
    const value = name === "value" ? String(props[name] ?? "") : Boolean(props[name]);
    const isOption = described.tag === "option";
    if (isOption || Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
  if (!before && props.mounted) queueMicrotask(() => props.mounted?.(element));
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value @param {unknown} old */
function write(element, name, value, old) {
  if (name === "key" || name === "mounted") return;
  if (name.startsWith("on")) {
    const type = name.slice(2).toLowerCase();
    if (old) element.removeEventListener(type, /** @type {EventListener} */ (old));
    if (value) element.addEventListener(type, /** @type {EventListener} */ (value));
  } else if (name === "style") {
    // Through the object model, which a strict content security policy allows.
    const [was, is] = /** @type {Props["style"][]} */ ([old, value]);
    for (const property of Object.keys({ ...was, ...is })) element.style.setProperty(property, is?.[property] ?? "");
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}
