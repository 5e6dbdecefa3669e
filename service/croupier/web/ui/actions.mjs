// Buttons and forms that send something. A double click counts once, each shows that it is waiting for its answer, and
// none works while offline.

import { h } from "./dom.mjs";
import { shieldSpot } from "./double-tap.mjs";
import { icon } from "./icons.mjs";
import { t } from "./text.mjs";

/** @import { Child, Props } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Json } from "../client/types.js" */
/**
 * @typedef {object} Tool A small form behind a button.
 * @property {string} label
 * @property {string} [key] Tells it from the others in its toolbar, in any language. Without one, its label does.
 * @property {boolean} [rare] It is in the toolbar's menu.
 * @property {Child} [cost]
 * @property {string | false | null} [reason] Why it cannot be used now.
 * @property {(done: () => void) => Child} [render]
 * @property {() => unknown} [onOpen] Called when its button opens the form.
 * @property {() => unknown} [act] In place of `render`, for a tool that needs no form.
 */
/**
 * @typedef {object} ActionOptions
 * @property {string | false | null} [reason] Disables the button, and is shown beside it.
 * @property {boolean} [repeats] Every click counts, however quick, as on a stepper.
 */

/** Mark an element as busy until `work` has settled. @param {Element} element @param {() => unknown} work */
export async function showBusy(element, work) {
  const isMarked = element.hasAttribute("aria-busy");
  element.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    if (!isMarked) element.removeAttribute("aria-busy");
  }
}

/**
 * It is only marked as disabled, since a disabled button would lose the focus.
 * @param {Seat} seat
 * @param {Child} label
 * @param {(() => unknown) | null} act Null submits the form around it.
 * @param {Props & ActionOptions} [props]
 */
export function action(seat, label, act, { disabled, reason, repeats, ...props } = {}) {
  const isOff = Boolean(disabled || reason) || !seat.canSend;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (isOff || (event.detail > 1 && !repeats)) return event.preventDefault();
    if (repeats) return act?.();
    shieldSpot(event);
    if (act) showBusy(/** @type {Element} */ (event.currentTarget), act);
  };
  const described = reason ? { "aria-description": reason } : {};
  const pressable = h(
    "button",
    { type: act ? "button" : "submit", "aria-disabled": isOff || undefined, onclick, ...described, ...props },
    label,
  );
  return reason ? h("span.cr-barred", { key: props.key }, pressable, h("small.cr-reason", null, reason)) : pressable;
}

/** @param {Seat} seat @param {Child} label @param {Props & ActionOptions} [props] */
export function submit(seat, label, props) {
  return action(seat, label, null, { class: "cr-primary", ...props });
}

/**
 * − and + around a value. Every click is sent, however quick.
 * @param {Seat} seat
 * @param {Child} value
 * @param {(add: number) => [name: string, args: Json]} intent
 * @param {{less: string, more: string, isLeast?: boolean, isMost?: boolean}} ends The buttons' names, and whether each is off.
 */
export function stepper(seat, value, intent, { less, more, isLeast, isMost }) {
  /** @param {string} sign @param {number} add @param {string} label @param {boolean | undefined} disabled */
  const step = (sign, add, label, disabled) =>
    action(seat, sign, () => seat.send(...intent(add), { repeats: true }), {
      "aria-label": label,
      disabled,
      repeats: true,
    });
  return h("span.cr-stepper", null, step("−", -1, less, isLeast), value, step("+", 1, more, isMost));
}

/** A button that only changes what is shown. @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @param {Child} label @param {{accept: string, multiple?: boolean}} kinds @param {(files: File[]) => void} take @param {Props} [props] */
export function fileButton(label, kinds, take, props) {
  const choose = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", ...kinds });
    input.onchange = () => take([...(input.files ?? [])]);
    input.click();
  };
  return button(label, choose, props);
}

/**
 * @param {string} label
 * @param {(values: Record<string, string>) => unknown} send Gets the fields that have a `name`.
 * @param {...Child} children
 */
export function form(label, send, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    showBusy(element, () => send(Object.fromEntries(values)));
  };
  return h("form.cr-stack", { key: label, "aria-label": label, onsubmit }, children);
}

/** Fields side by side, wrapping when narrow. @param {...Child} children */
export function line(...children) {
  return h("div.cr-fields", null, children);
}

/**
 * A tool that fills in a draft and sends it. The draft is cleared only once it has been accepted.
 * @template {object} T
 * @param {Seat} seat
 * @param {object} tool
 * @param {string} tool.key
 * @param {string} tool.label
 * @param {boolean} [tool.rare]
 * @param {Child} [tool.cost]
 * @param {Tool["reason"]} [tool.reason]
 * @param {string} [tool.hint]
 * @param {() => T} tool.blank
 * @param {(draft: T) => Child} tool.fields With the submit button.
 * @param {(draft: T) => Promise<unknown>} tool.send Gives something truthy when accepted.
 * @returns {Tool}
 */
export function formTool(seat, { key, label, rare, cost, reason, hint, blank, fields, send }) {
  return {
    key,
    label,
    rare,
    cost,
    reason,
    render(done) {
      const draft = seat.draft(key, blank);
      const finish = async () => {
        if (!(await seat.attempt(`tool:${key}`, () => send(draft)))) return;
        seat.forget(key);
        done();
      };
      return form(label, finish, hint && h("p.cr-muted", null, hint), fields(draft));
    },
  };
}

/**
 * A row of buttons, each of which opens its tool below the row. The rare ones are folded into one menu.
 * @param {Seat} seat
 * @param {string} key
 * @param {(Tool | false | null | undefined)[]} tools
 * @param {{quiet?: boolean, before?: Child, after?: Child}} [look] `before` and `after` share the row.
 */
export function toolbar(seat, key, tools, { quiet, before, after } = {}) {
  const state = seat.draft(`toolbar:${key}`, () => ({ open: "", showsMenu: false }));
  const idOf = (/** @type {Tool} */ tool) => tool.key ?? tool.label;
  const reveal = (/** @type {string} */ part) => seat.reveal(`[data-toolbar="${CSS.escape(key)}"] > ${part}`);
  const offered = tools.filter((tool) => !!tool);
  const open = offered.find((tool) => idOf(tool) === state.open && !tool.reason);
  const buttonOf = (/** @type {Tool} */ tool) => {
    const label = [tool.label, tool.cost && [" ", tool.cost]];
    const props = { key: idOf(tool), class: (quiet || tool.rare) && "cr-quiet" };
    if (tool.act || tool.reason) return action(seat, label, () => tool.act?.(), { ...props, reason: tool.reason });
    const toggle = () => {
      state.open = tool === open ? "" : idOf(tool);
      if (tool !== open) tool.onOpen?.();
      reveal(".cr-tool");
    };
    return button(label, toggle, { ...props, "aria-expanded": tool === open });
  };
  const rare = offered.filter((tool) => tool.rare);
  const toggleMenu = () => {
    state.showsMenu = !state.showsMenu;
    if (open?.rare) state.open = "";
    reveal(".cr-menu");
  };
  const menuProps = { key: "menu", class: ["cr-more", quiet && "cr-quiet"], "aria-expanded": state.showsMenu };
  const row = h(
    "div.cr-row",
    { class: quiet && "cr-flush" },
    before,
    offered.filter((tool) => !tool.rare).map(buttonOf),
    rare.length > 0 && button([t("more_tools"), icon("open")], toggleMenu, menuProps),
    after,
  );
  const done = () => seat.forget(`toolbar:${key}`);
  return (
    row.children.length > 0 &&
    h(
      "div.cr-toolbar",
      { key, "data-toolbar": key },
      row,
      state.showsMenu && rare.length > 0 && h("div.cr-menu", null, rare.map(buttonOf)),
      open && h("div.cr-tool", { key: idOf(open) }, open.render?.(done)),
    )
  );
}

/** The tools, each to go in its toolbar's menu. @param {(Tool | false | null | undefined)[]} tools */
export function rarely(tools) {
  return tools.map((tool) => tool && { ...tool, rare: true });
}

/** @param {Seat} seat @param {string} title @param {Child} consequence @returns {Promise<boolean | null>} */
export function confirm(seat, title, consequence) {
  return seat.dialog(title, (close) => [
    typeof consequence === "string" ? h("p", null, consequence) : consequence,
    h(
      "div.cr-row",
      null,
      action(seat, title, () => close(true), { class: "cr-primary" }),
      cancel(close),
    ),
  ]);
}

/** @param {(answer: null) => void} close */
export function cancel(close) {
  return button(t("cancel"), () => close(null), { key: "cancel" });
}

/** A titled card. @param {string} title @param {...Child} children */
export function section(title, ...children) {
  return h("section.cr-card.cr-stack", { key: title, "aria-label": title }, h("h2", null, title), children);
}
