// Whether the table waits for this user, and the sound and notification that they may switch on for it.

import { gameOf } from "./games.mjs";
import { recall } from "./memory.mjs";
import { t } from "./text.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Offer, View } from "../client/types.js" */
/** @import { Wait } from "./games.js" */
/** @typedef {{sound?: boolean, notification?: boolean}} Alerts */

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.16;

/** Every card and row asks what waits, so it is found once for each view. @type {{view: View, game: object, waits: Wait[]} | undefined} */
let latest;
/** @type {AudioContext | undefined} */
let audio;

/** Whether a player has this character, as far as the view shows. @param {View} view @param {string} id */
export function hasPlayer({ characters, users }, id) {
  return Boolean(characters[id]?.owners?.some((user) => users[user]?.role === "player" && !users[user].revoked));
}

/** Whether a character's moves are this user's. A GM's are those that no player has. @param {Connection} connection @param {string} id */
export function playsCharacter({ view, you }, id) {
  return Boolean(view?.sheets[id] && (you?.role !== "gm" || !hasPlayer(view, id)));
}

/** All that waits for someone: open rolls, offers, and what the game adds. @param {View} view @returns {Wait[]} */
export function waitsOf(view) {
  const game = gameOf(view.table.game);
  if (latest?.view !== view || latest.game !== game) latest = { view, game, waits: findWaits(view) };
  return latest.waits;
}

/** @param {View} view */
function findWaits(view) {
  const ofOffer = (/** @type {Offer} */ { id, moves }) => ({
    id,
    characters: moves.flatMap(({ who }) => (who === "gm" ? [] : who)),
    isGms: moves.some(({ who }) => who === "gm"),
  });
  return [
    ...Object.values(view.rolls).flatMap(({ id, open, waiting_on: characters }) => (open ? { id, characters } : [])),
    ...Object.values(view.offers).map(ofOffer),
    ...gameOf(view.table.game).awaited(view),
  ];
}

/** The ids of all that waits for this user. @param {Connection} connection */
export function yourMoves(connection) {
  const { view, you } = connection;
  const isMine = (/** @type {Wait} */ { characters, isGms }) =>
    (isGms && you?.role === "gm") || characters.some((id) => playsCharacter(connection, id));
  return [...new Set((view ? waitsOf(view) : []).filter(isMine).map(({ id }) => id))];
}

/** @param {Connection} connection @returns {Alerts} */
export function alertsOf(connection) {
  return recall(connection, "alerts", {});
}

/**
 * Alert the user, as they have chosen, whenever someone else gives them a move.
 * @param {Connection} connection
 * @returns {() => void} Stops.
 */
export function alertOnMove(connection) {
  let known = yourMoves(connection);
  const gestures = new AbortController();
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, () => alertsOf(connection).sound && resumedAudio(), { signal: gestures.signal, capture: true });
  }
  const stops = [
    () => gestures.abort(),
    connection.on("snapshot", () => (known = yourMoves(connection))),
    connection.on("update", ({ user }) => {
      const before = known;
      known = yourMoves(connection);
      if (user === connection.you?.user || known.every((id) => before.includes(id))) return;
      const { sound, notification } = alertsOf(connection);
      if (sound) chime();
      if (notification && !document.hasFocus()) notify(connection);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** iOS plays only from a context that a touch has resumed, and suspends it again whenever the page is hidden. */
function resumedAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

export function chime() {
  const audio = resumedAudio();
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * NOTE_SECONDS);
  });
}

/** @param {Connection} connection */
function notify({ view }) {
  try {
    new Notification(t("player.your_move"), { body: view?.table.name, tag: "croupier" }).onclick = () => focus();
  } catch {
    // Chrome on Android shows notifications only from a service worker.
  }
}
