// The entry file: it wires each part of the module to Foundry's hooks.

import { useStyleLayer } from "../web/ui/games.mjs";
import { useText } from "../web/ui/text.mjs";
import { followMirrorDuty } from "./actors/mirror.mjs";
import { followRoster } from "./actors/roster.mjs";
import { catchSheetEdits } from "./actors/sheet-edits.mjs";
import { catchStatusRemovals } from "./actors/statuses.mjs";
import { l5r } from "./adapters/l5r/adapter.mjs";
import { adapters, systemOf } from "./adapters/registry.mjs";
import { worldTrigger } from "./adapters/world-trigger/adapter.mjs";
import { offerApi } from "./api.mjs";
import { renderCard, followCards } from "./chat/cards.mjs";
import { animateDice } from "./chat/dice.mjs";
import { followScribeDuty } from "./chat/scribe.mjs";
import { typedText } from "./compat.mjs";
import { client } from "./connection/client.mjs";
import { isCopy } from "./connection/copies.mjs";
import { followVersions } from "./connection/versions.mjs";
import { followSignIns } from "./connection/vouching.mjs";
import { followHotbarDrops } from "./hotbar.mjs";
import { migratePairing } from "./migration.mjs";
import { registerMenu, registerSettings } from "./settings.mjs";
import { followDisputes } from "./windows/disputes.mjs";
import { followPlay, openPlay, togglePlay } from "./windows/play.mjs";
import { followSelfTest, SelfTestWindow } from "./windows/self-test.mjs";
import { followCopies, SetupWindow } from "./windows/setup.mjs";
import { followStatus, statusMark } from "./windows/status-mark.mjs";

adapters.push(l5r, worldTrigger);
// Foundry puts a module's styles in this layer. A game's styles would otherwise outrank all of ours.
useStyleLayer("modules");

Hooks.once("init", () => {
  registerSettings({
    onService: () => client.connect(),
    onWorld: () => void (isCopy() !== client.isCopy && client.connect()),
  });
  registerMenu("setup", "fa-plug", SetupWindow, { restricted: false });
  registerMenu("self_test", "fa-stethoscope", SelfTestWindow, { restricted: true });
  game.keybindings.register("croupier", "panel", {
    name: "CROUPIER.foundry.play.open",
    editable: [{ key: "KeyP", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: () => {
      togglePlay();
      return true;
    },
  });
});

Hooks.once("i18nInit", () => {
  // In a language that the module lacks, Foundry falls back on our English, whose plurals and lists then apply.
  const isTranslated = game.modules.get("croupier").languages.some(({ lang }) => lang === game.i18n.lang);
  useText((key) => game.i18n.localize(key), isTranslated ? game.i18n.lang : "en");
});

Hooks.once("ready", () => {
  followSignIns();
  followCopies();
  followVersions();
  followStatus();
  followRoster();
  followMirrorDuty();
  catchSheetEdits();
  catchStatusRemovals();
  followDisputes();
  followScribeDuty();
  followCards();
  animateDice();
  followPlay();
  followHotbarDrops();
  followSelfTest();
  for (const adapter of adapters) systemOf(adapter)?.install?.();
  offerApi();
  migratePairing(() => client.connect());
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens?.tools) return;
  tokens.tools.croupier = {
    name: "croupier",
    title: "CROUPIER.foundry.play.open",
    icon: "fa-solid fa-dice",
    order: Object.keys(tokens.tools).length + 1,
    button: true,
    onChange: togglePlay,
  };
});

Hooks.on("chatMessage", (_log, message) => {
  const [command] = typedText(message).toLowerCase().split(/\s/);
  if (command !== "/croupier" && !adapters.some((adapter) => adapter.command === command)) return true;
  void openPlay();
  return false;
});

Hooks.on("renderChatMessageHTML", renderCard);
Hooks.on("renderPlayers", (_players, element) => element.prepend(statusMark.element));
