// The answers to queries that are asked while rendering, such as previews. Each is kept until an update makes it stale.

/** @import { Connection, Refusal } from "../client/connection.mjs" */
/** @import { Json, Reads, Update } from "../client/types.js" */
/** @template [T=Json] @typedef {{data?: T, error?: Refusal, isCurrent: boolean}} Answer */
/**
 * @typedef {object} Question
 * @property {string} name
 * @property {Json} [data]
 * @property {Refusal} [error]
 * @property {boolean} isSettled
 * @property {Update["changes"][]} missed The changes that came while it was under way.
 */

const MOST_KEPT = 200;

export class Answers {
  /** By the query and its args, oldest first. @type {Map<string, Question>} */
  #questions = new Map();
  /** @type {Map<string, {asked: Question, shown?: Question}>} */
  #slots = new Map();
  #connection;
  #onAnswer;
  #settings;

  /** @param {Connection} connection @param {() => void} onAnswer */
  constructor(connection, onAnswer) {
    this.#connection = connection;
    this.#onAnswer = onAnswer;
    this.#settings = this.#currentSettings();
  }

  /**
   * Until the answer comes, the slot's previous one stands in, so that nothing flickers.
   * @template [T=Json]
   * @param {string} slot @param {string} name @param {Json} args
   * @returns {Answer<T>}
   */
  get(slot, name, args) {
    const key = JSON.stringify([name, args]);
    const before = this.#slots.get(slot);
    // A slot has one question under way at most, so typing quickly sends few.
    const isWaiting = before && !before.asked.isSettled;
    const asked = this.#questions.get(key) ?? (isWaiting ? before.asked : this.#ask(key, name, args));
    const shown = [asked, before?.asked, before?.shown].find((each) => each?.isSettled);
    this.#slots.set(slot, { asked, shown });
    return { data: /** @type {T} */ (shown?.data), error: shown?.error, isCurrent: asked.isSettled };
  }

  /** Forget the answers that these changes make stale. @param {Update["changes"]} changes */
  takeChanges(changes) {
    if (changes.table && this.#settings !== this.#currentSettings()) return this.clear();
    for (const [key, question] of this.#questions) {
      if (!question.isSettled) question.missed.push(changes);
      else if (isStale(question, changes)) this.#questions.delete(key);
    }
  }

  clear() {
    this.#questions.clear();
    this.#settings = this.#currentSettings();
  }

  #currentSettings() {
    return JSON.stringify(this.#connection.view?.table.settings);
  }

  /** @param {string} key @param {string} name @param {Json} args */
  #ask(key, name, args) {
    /** @type {Question} */
    const question = { name, isSettled: false, missed: [] };
    this.#questions.set(key, question);
    if (this.#questions.size > MOST_KEPT) this.#questions.delete([...this.#questions.keys()][0]);
    this.#connection
      .query(name, args)
      .then(
        (data) => (question.data = data),
        (error) => (question.error = error),
      )
      .then(() => {
        question.isSettled = true;
        if (question.missed.splice(0).some((changes) => isStale(question, changes))) this.#questions.delete(key);
        this.#onAnswer();
      });
    return question;
  }
}

/**
 * Odds rest only on the table's settings. Any other answer lists what the service read for it, or else rests on everything.
 * @param {Question} question @param {Update["changes"]} changes
 */
function isStale({ name, data, error }, changes) {
  if (name === "odds" && data) return false;
  const reads = /** @type {Reads | undefined} */ (data?.reads ?? error?.error.reads);
  if (!reads) return Object.keys(changes).length > 0;
  return Object.entries(reads).some(
    ([section, ids]) => section in changes && (ids === null || ids.some((id) => id in changes[section])),
  );
}
