// One user's place at a table, from which every control is rendered: the view, whom they act for, and their drafts.
// Controls are plain functions of a Seat. They change their draft in a listener, and the Seat renders them again.

import { h } from "./dom.mjs";
import { Drafts } from "./drafts.mjs";
import { gameOf, isLoaded, loadGame } from "./games.mjs";
import { Memos } from "./memos.mjs";
import { recall, remember } from "./memory.mjs";
import { Sender } from "./sender.mjs";
import { language, t } from "./text.mjs";
import { hasPlayer, playsCharacter } from "./your-move.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Child } from "./dom.mjs" */
/** @import { Lifetimes } from "./drafts.mjs" */
/** @import { Part } from "./games.js" */
/** @import { ArgsOf, Json, Move, PlayOptions, Result, View, Wire } from "../client/types.js" */

/** @template {Wire} [W=Wire] */
export class Seat extends Sender {
  /** The character whose controls are shown. @type {string | null} */
  chosen = null;
  /** The characters whom the page around the panel has targeted. @type {string[]} */
  targets = [];
  /** The roll that this user last made, or made a move on. @type {string | null} */
  lastRoll = null;
  memos = new Memos();

  /** The players' characters that a GM acts for, each until this roll closes. @type {Map<string, string>} */
  #standIns = new Map();
  #hasFailedToLoad = false;

  /** @param {Connection} connection @param {(seat: Seat) => Child} describe @param {PlayOptions} [options] */
  constructor(connection, describe, options = {}) {
    super(connection, () => this.#content(describe));
    this.options = options;
    this.drafts = new Drafts(connection);
  }

  get view() {
    return /** @type {View<W>} */ (this.connection.view); // Nothing is rendered before there is one.
  }

  get game() {
    return gameOf(this.view.table.game);
  }

  /** The game's branch of the catalogue. */
  get textRoot() {
    return this.view.table.game.replaceAll("-", "_");
  }

  get isGm() {
    return this.connection.you?.role === "gm";
  }

  /** The first of `targets`. */
  get target() {
    return this.targets.at(0) ?? null;
  }

  get canSend() {
    return this.connection.status === "online" && (this.isGm || !this.view.table.settings.paused);
  }

  get mayRollByHand() {
    return this.isGm || this.view.table.settings.physical_dice;
  }

  get rollsByHand() {
    return this.mayRollByHand && recall(this.connection, "real-dice", /** @type {boolean} */ (false));
  }

  set rollsByHand(on) {
    remember(this.connection, "real-dice", on);
  }

  /** @param {string} id */
  nameOf(id) {
    return (this.view.characters[id] ?? this.view.removed[id])?.name ?? t("someone");
  }

  /** A GM may act for anyone, but is offered a player's moves only after choosing to. @param {string} id */
  actsFor(id) {
    if (playsCharacter(this.connection, id)) return true;
    const isStandIn = this.view.rolls[this.#standIns.get(id) ?? ""]?.open;
    return this.isGm && id in this.view.sheets && (id === this.chosen || Boolean(isStandIn));
  }

  /** Act for a player's character for as long as a roll is open. @param {string} id @param {string} roll */
  standIn(id, roll) {
    this.#standIns.set(id, roll);
    this.lastRoll = roll;
    this.redraw();
  }

  /** A button's label, which names the character when a GM would make a player's move. @param {string} label @param {string} id */
  forWhom(label, id) {
    return this.isGm && hasPlayer(this.view, id) ? t("gm.move_for", { move: label, name: this.nameOf(id) }) : label;
  }

  /** @param {Move} move */
  mayMake({ who }) {
    return who === "gm" ? this.isGm : who.some((id) => this.actsFor(id));
  }

  /** The moves of one name that are this user's to make. @template {Move} [M=Move] @param {{moves: Move[]}} entry @param {string} name */
  movesOf({ moves }, name) {
    return /** @type {M[]} */ (moves.filter((move) => move.name === name && this.mayMake(move)));
  }

  /**
   * What the user has entered so far under `key`. It outlives updates, until it is forgotten.
   * @template T
   * @param {string} key @param {() => T} blank
   */
  draft(key, blank) {
    return this.drafts.get(key, blank);
  }

  /**
   * A roll form's draft, in which each field lasts as long as `lifetimes` says.
   * @template {object} Habits @template {object} Scene @template {object} Once
   * @param {string} key @param {Lifetimes<Habits, Scene, Once>} lifetimes
   */
  choices(key, lifetimes) {
    return /** @type {Habits & Scene & Once} */ (this.drafts.choices(key, lifetimes));
  }

  /** @param {string} key */
  forget(key) {
    this.drafts.forget(key);
    this.redraw();
  }

  /**
   * Send an intent, first asking for its faces if the user rolls by hand. A refusal is shown, not thrown. While one is
   * under way, the same again is ignored, whatever its reason.
   * @template {string} Name
   * @param {Name} name
   * @param {ArgsOf<W, Name>} [args]
   * @param {{rolls?: boolean, repeats?: boolean}} [options] Whether it may roll dice, and whether every call counts.
   * @returns {Promise<Result | null>} Null if nothing was done.
   */
  send(name, args, { rolls = this.game.rolling.includes(name), repeats = false } = {}) {
    const sent = /** @type {Json} */ (args ?? {});
    const key = repeats ? Symbol() : JSON.stringify([name, { ...sent, reason: undefined }]);
    return this.attempt(key, async () => {
      const result = await (rolls && this.rollsByHand
        ? (await import("./face-entry.mjs")).sendWithFaces(this, name, sent)
        : this.connection.intent(name, sent));
      const roll = result?.data.roll ?? sent.roll;
      if (result && typeof roll === "string") this.lastRoll = roll;
      return result;
    });
  }

  /** What stands in for controls that are still loading. Null once they are there. @param {...Part} parts */
  loading(...parts) {
    const { game } = this.view.table;
    if (isLoaded(game, ...parts)) return null;
    if (this.#hasFailedToLoad) return h("p.cr-notice.cr-bad", { role: "alert" }, t("connection.no_controls"));
    loadGame(game, ...parts)
      .catch(() => (this.#hasFailedToLoad = true))
      .then(this.redraw);
    return h("p.cr-empty", null, t("connection.waiting"));
  }

  /** Settles once the game's controls are there, or have failed to load. */
  async whenLoaded() {
    if (this.connection.view) await loadGame(this.view.table.game).catch(() => {});
  }

  /** Bring something into sight, once it is rendered. Only ever in answer to the user. @param {string} selector */
  reveal(selector) {
    this.redraw();
    // Not before the frame, since a form that has been sent may yet close.
    requestAnimationFrame(() => this.element.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {(seat: Seat) => Child} describe */
  #content(describe) {
    if (!this.connection.view) return h("p.cr-empty", null, t("connection.waiting"));
    const { game } = this.view.table;
    if (this.element.dataset.game !== game) this.element.dataset.game = game;
    this.memos.start([this.game, this.isGm, this.canSend, language()]);
    const content = (this.isGm ? this.loading("gm") : this.loading()) ?? describe(this);
    this.drafts.store();
    return content;
  }
}
