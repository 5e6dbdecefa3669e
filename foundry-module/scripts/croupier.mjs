// The entry file: it wires each part of the module to Foundry's hooks.

import { followMirrorDuty } from "./foundry/actors/mirror.mjs";
import { followRoster } from "./foundry/actors/roster.mjs";
import { catchSheetEdits } from "./foundry/actors/sheet-edits.mjs";
import { ADAPTERS } from "./foundry/adapters/index.mjs";
import { offerApi } from "./foundry/api.mjs";
import { drawCard, followCards } from "./foundry/chat/cards.mjs";
import { animateDice } from "./foundry/chat/dice.mjs";
import { followScribeDuty } from "./foundry/chat/scribe.mjs";
import { typedText } from "./foundry/compat.mjs";
import { seat } from "./foundry/seat.mjs";
import { registerSettings } from "./foundry/settings.mjs";
import { followSignIns } from "./foundry/sign-in.mjs";
import { followDisputes } from "./foundry/windows/disputes.mjs";
import { followPlay, openPlay, togglePlay } from "./foundry/windows/play.mjs";
import { SetupWindow } from "./foundry/windows/setup.mjs";
import { followStatus, statusMark } from "./foundry/windows/status-mark.mjs";
import { useText } from "./table/text.mjs";

Hooks.once("init", () => {
  useText((key) => game.i18n.localize(key));
  registerSettings(() => seat.connect());
  game.settings.registerMenu("croupier", "setup", {
    name: "CROUPIER_MODULE.setup.title",
    label: "CROUPIER_MODULE.setup.open",
    hint: "CROUPIER_MODULE.setup.hint",
    icon: "fa-solid fa-plug",
    type: SetupWindow,
    restricted: false,
  });
  game.keybindings.register("croupier", "panel", {
    name: "CROUPIER_MODULE.play.open",
    editable: [{ key: "KeyP", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: () => {
      togglePlay();
      return true;
    },
  });
});

Hooks.once("ready", () => {
  followSignIns();
  followStatus();
  followRoster();
  followMirrorDuty();
  catchSheetEdits();
  followDisputes();
  followScribeDuty();
  followCards();
  animateDice();
  followPlay();
  ADAPTERS.find((adapter) => adapter.system === game.system.id)?.install?.();
  offerApi();
  seat.connect();
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens) return;
  tokens.tools.croupier = {
    name: "croupier",
    title: "CROUPIER_MODULE.play.open",
    icon: "fa-solid fa-dice",
    order: Object.keys(tokens.tools).length + 1,
    button: true,
    onChange: togglePlay,
  };
});

Hooks.on("chatMessage", (_log, message) => {
  const [command] = typedText(message).toLowerCase().split(/\s/);
  if (!ADAPTERS.some((adapter) => adapter.command === command)) return true;
  void openPlay();
  return false;
});

Hooks.on("renderChatMessageHTML", drawCard);
Hooks.on("renderPlayers", (_players, element) => element.prepend(statusMark));
