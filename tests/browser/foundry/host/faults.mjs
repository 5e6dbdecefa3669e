/** For each line of the self-test, a way in which a real Foundry or system might differ. Each gives its own undoing. */

import { Roll } from "./dice.mjs";
import { Actor, ChatMessage, Combatant } from "./documents.mjs";
import { Hooks } from "./hooks.mjs";

function replace(object, name, wrap) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value: wrap(own ? own.value : object[name]), configurable: true, writable: true });
  return () => (own ? Object.defineProperty(object, name, own) : delete object[name]);
}

/** Change each new message's data. */
const onMessage = (change) =>
  replace(ChatMessage, "create", (create) => (data, options) => create.call(ChatMessage, change(data), options));

const onRender = (listener) => {
  Hooks.on("renderChatMessageHTML", listener);
  return () => Hooks.off("renderChatMessageHTML", listener);
};

function withoutSetting(key) {
  const { settings } = game.settings;
  return replace(settings, "has", (has) => (each) => each !== key && has.call(settings, each));
}

const ignoreIds = () => onMessage((data) => ({ ...data, _id: undefined }));

export const FAULTS = {
  socket: () => replace(game.socket, "emit", () => () => {}),
  gm_message_id: ignoreIds,
  player_message_id: ignoreIds,
  duplicate_id: () => onMessage((data) => (game.messages.has(data._id) ? { ...data, _id: undefined } : data)),
  chat_text: () => onMessage((data) => ({ ...data, content: data.content.replace("&lt;b&gt;", "<b>") })),
  chat_buttons: () =>
    onRender((_message, html) =>
      queueMicrotask(() => {
        for (const button of html.querySelectorAll("button")) button.disabled = true;
      }),
    ),
  chat_theme: () => onRender((_message, html) => html.style.setProperty("color", "white")),
  dice: () => onMessage((data) => ({ ...data, rolls: [] })),
  silence: () => onMessage((data) => ({ ...data, sound: undefined })),
  style_layer() {
    const style = [...document.querySelectorAll("style")].find((each) => each.textContent.includes("foundry.css"));
    const text = style.textContent;
    style.textContent = text.replaceAll(" layer(modules)", "");
    return () => (style.textContent = text);
  },
  roll_mode: () => withoutSetting("core.rollMode"),
  sheet_edits: () =>
    replace(Hooks, "call", (call) => (name, document, changes, ...rest) => {
      return call(name, document, structuredClone(changes), ...rest);
    }),
  // The turn stays at its place in the order, whoever is there now.
  tracker: () => replace(Combatant.prototype, "update", () => Object.getPrototypeOf(Combatant.prototype).update),
  l5r_values: () => replace(Actor.implementation.prototype, "isPrepared", () => undefined),
  l5r_conditions: () => replace(CONFIG, "statusEffects", (all) => all.filter(({ id }) => id !== "prone")),
  l5r_sheet_click: () =>
    replace(CONFIG.Actor.sheetClass.prototype, "_replaceHTML", (place) => (skill, content) => {
      place(Object.assign(skill, { onclick: null }), content);
    }),
  l5r_toolbox: () => withoutSetting("l5r5e.initiative-difficulty-hidden"),
  l5r_roll: () => replace(CONFIG.Dice, "rolls", () => [Roll]),
  cortex_sheet: () => replace(CONFIG.Actor.sheetClass.prototype, "_replaceHTML", () => () => {}),
  cortex_pool: () => replace(game.cortexprime, "UserDicePool", () => ({})),
  clean_up: () => replace(Actor.prototype, "delete", () => async () => {}),
};
