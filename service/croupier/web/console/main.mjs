// Decides what the page shows: the way in, or the console for one link.

import { Connection } from "../client/connection.mjs";
import { build, h } from "../ui/dom.mjs";
import { loadGame } from "../ui/games.mjs";
import { redrawAll } from "../ui/live.mjs";
import { hasText, t, worded } from "../ui/text.mjs";
import * as keyring from "./keyring.mjs";
import { loadGameText, loadLanguage, wantedLanguage } from "./language.mjs";
import { routesOf } from "./screens.mjs";
import { shell } from "./shell.mjs";
import { followUpgrade } from "./upgrade.mjs";
import { connecting, welcome } from "./welcome.mjs";

/** @import { Widget } from "../client/types.js" */
/** @import { Key } from "./keyring.mjs" */
/** @typedef {{connection: Connection, token: string, seat?: string}} Session It has a `seat` once its link is saved. */
/**
 * @typedef {object} App
 * @property {(token: string) => void} open Sign in with a token.
 * @property {() => void} leave Go back to the list of saved links.
 * @property {() => void} reword Put all that is shown in the language now wanted, keeping what is typed.
 */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Widget | undefined} */
let shown;
/** @type {Session | undefined} */
let session;
const text = loadLanguage();
let latestShow = 0;

/** @type {App} */
const app = {
  open(token) {
    endSession();
    keyring.holdUntried(token);
    const hello = { token, presence: true, language: wantedLanguage() };
    const connection = new Connection(new URL(".", location.href), hello);
    const opened = (session = { connection, token });
    /** @type {string | undefined} */
    let role;
    show(() => connecting(connection, app));
    connection.on("snapshot", ({ you }) => {
      // A change of role arrives as a snapshot, and brings other screens.
      if (you.role !== role) enter(opened);
      role = you.role;
    });
    connection.on("view", () => session?.seat && keyring.amend(token, keyOf(connection, token)));
    connection.on("status", (status) => {
      if (status !== "refused") return;
      endSession();
      keyring.amend(token, { isRefused: true });
      show(() => welcome(app, connection.problem?.reason ?? ""));
    });
  },

  leave() {
    endSession();
    history.replaceState(null, "", location.pathname);
    show(() => welcome(app));
  },

  async reword() {
    try {
      await Promise.all([loadLanguage(), ...(session ? gamesOf(session.connection) : []).map(loadGameText)]);
    } catch {
      // The switch goes back to the language that the page is still in.
    }
    redrawAll();
  },
};

/** The ids of the games whose text a connection's screens need. @param {Connection} connection */
function gamesOf({ view, snapshot }) {
  return view ? [view.table.game] : /** @type {{id: string}[]} */ (snapshot?.games ?? []).map(({ id }) => id);
}

function endSession() {
  session?.connection.close();
  session = undefined;
  keyring.holdUntried(null);
}

/**
 * Fetch all that the first screen needs side by side, and then show it.
 * @param {Session} opened
 */
function enter(opened) {
  const { connection, token } = opened;
  const game = connection.view?.table.game;
  const controls = game && (connection.you?.role === "gm" ? loadGame(game, "gm") : loadGame(game));
  const files = [routesOf(connection)[0].load(), controls, ...gamesOf(connection).map(loadGameText)];
  show(() => {
    const key = keyOf(connection, token);
    if (!opened.seat) keyring.remember(key);
    opened.seat = key.seat;
    if (game) document.body.dataset.game = game;
    return shell(connection, app, token);
  }, files);
}

/**
 * @param {() => Widget} make
 * @param {unknown[]} [files] What it waits for, apart from the text.
 */
async function show(make, files = []) {
  const turn = ++latestShow;
  const isLoaded = await Promise.all([text, ...files]).then(
    () => true,
    () => false,
  );
  if (turn !== latestShow) return;
  shown?.destroy();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  delete document.body.dataset.game;
  shown = isLoaded ? make() : notLoaded();
  root.replaceChildren(shown.element);
}

/** @returns {Widget} */
function notLoaded() {
  followUpgrade(false);
  // What failed to load may be the catalogue itself.
  const message = hasText("console.not_loaded") ? t("console.not_loaded") : "Croupier could not be loaded. Reload.";
  return { element: build(h("main.doorway", null, h("p.cr-notice.cr-bad", { role: "alert" }, message))), destroy() {} };
}

/**
 * @param {Connection} connection
 * @param {string} token
 * @returns {Key}
 */
function keyOf({ view, you }, token) {
  if (!view || !you) return { token, seat: keyring.HOST_SEAT, title: "" };
  const { id, name, title, title_label: label } = view.table;
  const user = { name: you.name, role: you.role };
  return { token, seat: keyring.seatOf(id, you.user), title: name, subtitle: worded({ ...label, text: title }), user };
}

/** Forgetting a link in one tab signs the others out. */
function leaveIfForgotten() {
  if (session?.seat && !keyring.savedKeys().some(({ seat }) => seat === session?.seat)) app.leave();
}

addEventListener("storage", leaveIfForgotten);
addEventListener("pageshow", leaveIfForgotten);
// Pasting another link over this page changes only its fragment.
addEventListener("hashchange", () => {
  const pasted = keyring.takeTokenFromAddress();
  if (pasted) app.open(pasted);
});

const first = keyring.takeTokenFromAddress() ?? keyring.currentToken();
if (first) app.open(first);
else show(() => welcome(app));
