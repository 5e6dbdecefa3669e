// The answers to queries that are asked while rendering: previews, and the odds of pools.

import { randomId } from "../client/frames.mjs";

/** @import { Connection, Refusal } from "../client/connection.mjs" */
/** @import { Json, Update } from "../client/types.js" */
/** @template [T=Json] @typedef {{data?: T, error?: Refusal, isCurrent: boolean}} Answer */
/** @typedef {{key: string, data?: Json, error?: Refusal, isSettled: boolean, isStale?: boolean}} Question */

const ODDS_KEPT = 100;

export class Answers {
  /** @type {Map<string, {asked: Question, shown?: Question}>} */
  #slots = new Map();
  /** By the pool and the table's settings, which are all that odds rest on. Oldest first. @type {Map<string, Question>} */
  #odds = new Map();
  /** The service watches previews by the names of their slots, and several seats may share a connection. */
  #prefix = `${randomId().slice(0, 6)}:`;
  #connection;
  #onAnswer;

  /** @param {Connection} connection @param {() => void} onAnswer */
  constructor(connection, onAnswer) {
    this.#connection = connection;
    this.#onAnswer = onAnswer;
  }

  /**
   * Until the answer comes, the slot's previous one stands in, so that nothing flickers.
   * @template [T=Json]
   * @param {string} slot @param {"preview" | "odds"} name @param {Json} args
   * @returns {Answer<T>}
   */
  get(slot, name, args) {
    const watch = this.#prefix + slot;
    const key = JSON.stringify(name === "odds" ? [args, this.#connection.view?.table.settings] : args);
    const before = this.#slots.get(watch);
    let asked = this.#odds.get(key) ?? before?.asked;
    // A slot has one question under way at most, so typing quickly sends few.
    if (!asked || (asked.isSettled && (asked.key !== key || asked.isStale))) {
      asked = this.#ask(key, name, name === "odds" ? args : { ...args, watch });
    }
    const shown = [asked, before?.asked, before?.shown].find((each) => each?.isSettled);
    this.#slots.set(watch, { asked, shown });
    return { data: /** @type {T} */ (shown?.data), error: shown?.error, isCurrent: asked.isSettled };
  }

  /** Have these slots ask again, as an update's `stale` names them. By default, all. @param {Update["stale"]} [slots] */
  expire(slots) {
    for (const [watch, { asked }] of this.#slots) {
      if (!this.#odds.has(asked.key) && (slots?.includes(watch) ?? true)) asked.isStale = true;
    }
  }

  /** @param {string} key @param {string} name @param {Json} args */
  #ask(key, name, args) {
    /** @type {Question} */
    const question = { key, isSettled: false };
    const keep = (/** @type {Json} */ data) => {
      question.data = data;
      if (name === "odds") this.#odds.set(key, question);
      if (this.#odds.size > ODDS_KEPT) this.#odds.delete([...this.#odds.keys()][0]);
    };
    this.#connection
      .query(name, args)
      .then(keep, (error) => (question.error = error))
      .then(() => {
        question.isSettled = true;
        this.#onAnswer();
      });
    return question;
  }
}
