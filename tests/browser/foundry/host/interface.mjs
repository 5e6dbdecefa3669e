/** The chat log, the scene controls, the list of players, notices and keys. */

import { make } from "./applications.mjs";
import { ChatMessage } from "./documents.mjs";
import { Hooks } from "./hooks.mjs";

const byId = (id) => document.getElementById(id);

/** As in Foundry, a notice is HTML. */
const notify = (level) => (html) => byId("notifications").append(make("li", { className: level, innerHTML: html }));

export const ui = {
  notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") },
  chat: {
    async processMessage(text) {
      if (Hooks.call("chatMessage", ui.chat, text, {})) await ChatMessage.create({ content: text });
    },
  },
};

function renderMessage(message) {
  const header = make("header", { className: "message-header" }, message.speaker.alias ?? message.author.name);
  const content = make("div", { className: "message-content", innerHTML: message.content });
  const element = make("li", { id: `message-${message.id}`, className: "chat-message" }, header, content);
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  const old = byId(element.id);
  if (old) old.replaceWith(element);
  else byId("chat-log").append(element);
  requestAnimationFrame(() => (byId("chat-log").scrollTop = byId("chat-log").scrollHeight));
}

function renderChat() {
  for (const message of game.messages) renderMessage(message);
  // Foundry renders a message later than it calls the hooks of its change.
  for (const hook of ["createChatMessage", "updateChatMessage"]) {
    Hooks.on(hook, (message) => queueMicrotask(() => renderMessage(message)));
  }
  Hooks.on("createChatMessage", ({ sound }) => sound && globalThis.standIn.sounds.push(sound));
  Hooks.on("deleteChatMessage", (message) => byId(`message-${message.id}`).remove());
  byId("chat-message").addEventListener("keydown", ({ key, target }) => {
    if (key !== "Enter") return;
    ui.chat.processMessage(game.release.generation >= 14 ? make("p", {}, target.value).outerHTML : target.value);
    target.value = "";
  });
}

function renderControls() {
  const controls = { tokens: { name: "tokens", tools: { select: { name: "select", order: 1 } } } };
  Hooks.callAll("getSceneControlButtons", controls);
  for (const tool of Object.values(controls.tokens.tools).filter((each) => each.button)) {
    const onclick = (event) => tool.onChange(event, true);
    byId("scene-controls").append(make("button", { onclick }, game.i18n.localize(tool.title)));
  }
}

function renderPlayers() {
  const names = game.users.filter((user) => user.active).map((user) => user.name);
  byId("players").replaceChildren(make("p", {}, names.join(", ")));
  Hooks.callAll("renderPlayers", {}, byId("players"), {});
}

/** Keys go to the host unless the focused element takes them. */
function hasFocus() {
  const { dataset, form, tagName } = document.activeElement;
  if (dataset.keyboardFocus !== undefined) return dataset.keyboardFocus !== "false";
  return ["INPUT", "SELECT", "TEXTAREA"].includes(tagName) || (tagName === "BUTTON" && Boolean(form));
}

function renderHotbar() {
  const slot = make("button", { ariaLabel: "Hotbar slot 1" }, "1");
  slot.onclick = () => game.macros.get(game.user.hotbar[1]).execute();
  slot.ondragover = (event) => event.preventDefault();
  slot.ondrop = ({ dataTransfer }) =>
    void Hooks.call("hotbarDrop", {}, JSON.parse(dataTransfer.getData("text/plain")), "1");
  byId("hotbar").append(slot);
}

export const keybindings = {
  locked: false,
  register(scope, name, { editable, onDown }) {
    if (keybindings.locked) throw new Error("Keybindings must be registered in init");
    addEventListener("keydown", (event) => {
      const held = ["Alt", "Control", "Shift"].filter((modifier) => event.getModifierState(modifier));
      const matches = ({ key, modifiers = [] }) => key === event.code && String(held) === String(modifiers.toSorted());
      if (!hasFocus() && editable.some(matches)) onDown({ event });
    });
  },
};

export function renderInterface() {
  renderChat();
  renderControls();
  renderPlayers();
  renderHotbar();
  addEventListener("keydown", (event) => {
    if (event.code !== "Space" || hasFocus()) return;
    event.preventDefault();
    game.paused = !game.paused;
  });
  Hooks.on("userConnected", renderPlayers);
}
