// The panel: the shared controls in a Foundry window, told of Foundry's targets and roll mode.

import { loadGame } from "../../web/ui/games.mjs";
import { gmPanel } from "../../web/ui/gm-panel.mjs";
import { playerPanel } from "../../web/ui/player-panel.mjs";
import { t } from "../../web/ui/text.mjs";
import { alertOnMove, yourMoves } from "../../web/ui/your-move.mjs";
import { actorOf, characterOf, portraitOf, targetedTokens } from "../actors/identity.mjs";
import { introduce, introduceTargets } from "../actors/roster.mjs";
import { rollPrivacy } from "../compat.mjs";
import { client } from "../connection/client.mjs";
import { dragSaved } from "../hotbar.mjs";
import { warn } from "../notices.mjs";
import { openSetup } from "./setup.mjs";
import { WidgetWindow } from "./widget-window.mjs";

/** @import { Panel, PlayOptions, Prefill } from "../../web/client/types.js" */

const SIZE = { width: 420, height: 720 };
// Beside the sidebar, which leaves the middle of the map free.
const FIRST_PLACE = { top: 16, fromRight: 360 };
const SAVE_PLACE_AFTER_MS = 300;

/** @type {PlayOptions} */
export const PLAY_OPTIONS = {
  compact: true,
  onDragSaved: dragSaved,
  portraitOf(character) {
    const actor = actorOf(character);
    return actor && portraitOf(actor);
  },
  async beforeRoll(character) {
    const privacy = rollPrivacy();
    if (privacy === "blind") {
      warn(t("foundry.play.no_blind"));
      return null;
    }
    await introduce(actorOf(character));
    return { secret: privacy === "secret", target: targets()[0], targets: targets() };
  },
};

/** @extends {WidgetWindow<Panel>} */
class PlayWindow extends WidgetWindow {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-play",
    window: { title: "CROUPIER.foundry.play.title" },
  };

  isGms = client.isGm;
  /** @type {string[]} */
  targets = [];

  #savePlace = foundry.utils.debounce(() => {
    const { left, top, width, height } = this.position;
    // A minimised window's size is not the one to come back to.
    if (!this.rendered || this.minimized || typeof width !== "number" || typeof height !== "number") return;
    void game.settings.set("croupier", "panel", { left, top, width, height });
  }, SAVE_PLACE_AFTER_MS);

  /** @override */
  _onPosition() {
    this.#savePlace();
  }

  /** @override */
  makeWidget() {
    const connection = /** @type {NonNullable<typeof client.connection>} */ (client.connection);
    this.isGms = client.isGm;
    this.targets = [];
    return (this.isGms ? gmPanel : playerPanel)(connection, PLAY_OPTIONS);
  }

  /** Only a change is passed on, so that targets chosen in the form stay. */
  followTargets() {
    const now = targets();
    if (!this.widget || String(now) === String(this.targets)) return;
    this.targets = now;
    this.widget.setTargets(now);
  }
}

/** @type {PlayWindow | undefined} */
let playWindow;

/**
 * Show the panel, or the connection window if this browser is not signed in.
 * @param {Prefill} [prefill] Opens a roll form. With no character, it is the selected token's.
 */
export async function openPlay(prefill = {}) {
  if (!client.connection?.view || client.status === "refused") return openSetup();
  // An open panel may hold a half-filled form, which only a prefill may replace.
  const isUntouched = playWindow?.rendered && !Object.values(prefill).some(Boolean);
  const selected = isUntouched ? undefined : canvas.tokens?.controlled[0]?.document;
  await introduce(prefill.character ? actorOf(prefill.character) : selected?.actor);
  for (const id of [prefill.target, ...(prefill.targets ?? [])]) await introduce(actorOf(id));
  await introduceTargets();
  const character = prefill.character ?? (selected && ownCharacter(selected));
  await show();
  const given = Object.entries({ ...prefill, character }).filter(([, value]) => value !== undefined && value !== null);
  if (given.length) playWindow?.widget?.openRoll(Object.fromEntries(given));
}

async function show() {
  const first = { ...SIZE, top: FIRST_PLACE.top, left: Math.max(0, innerWidth - FIRST_PLACE.fromRight - SIZE.width) };
  playWindow ??= new PlayWindow({ position: { ...first, ...game.settings.get("croupier", "panel") } });
  await playWindow.show();
  playWindow.followTargets();
}

export function togglePlay() {
  void (playWindow?.rendered ? playWindow.close() : openPlay());
}

export function followPlay() {
  /** @type {string[]} */
  let awaited = [];
  /** The roll that this user has just acted on, perhaps from its chat card. @type {string | undefined} */
  let ownRoll;
  client.on("connection", () => {
    if (client.connection) alertOnMove(client.connection);
    void playWindow?.close();
  });
  client.on("update", ({ user, roll }) => void (ownRoll = user === client.connection?.you?.user ? roll : undefined));
  client.on("view", async () => {
    // A game's controls say what else waits for a player, such as their turn.
    if (client.view) await loadGame(client.view.table.game).catch(() => {});
    const old = awaited;
    awaited = client.connection && !client.isGm ? yourMoves(client.connection) : [];
    const isCalled = awaited.some((id) => !old.includes(id) && id !== ownRoll);
    const changedRole = Boolean(playWindow?.rendered && playWindow.isGms !== client.isGm);
    if (changedRole) await playWindow?.close();
    if (changedRole || isCalled) await show();
    playWindow?.followTargets();
  });
  Hooks.on("targetToken", () => playWindow?.followTargets());
}

/** The characters that this user's targeted tokens stand for. */
function targets() {
  const { view } = client;
  const ids = view ? targetedTokens().flatMap((token) => characterOf(token, view) ?? []) : [];
  return [...new Set(ids)];
}

/** @param {TokenDocument.Implementation} token */
function ownCharacter(token) {
  const view = client.connection?.view;
  const id = view ? characterOf(token, view) : undefined;
  return id && view?.sheets[id] ? id : undefined;
}
