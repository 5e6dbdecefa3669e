// One user's connection to the service: it keeps the view current, reconnects, and resends whatever has no result.

import { framesOf, Outbox, randomId } from "./frames.mjs";
import { t, worded } from "../ui/text.mjs";

/** @import { Detail, Frame, Frames, Json, Limits, Presence, RefusalFrame, Result } from "./types.js" */
/** @import { Snapshot, Status, Update, View, You } from "./types.js" */
/** @typedef {{faces?: number[], onProgress?: (done: number, total: number) => void}} RequestOptions */
/**
 * @typedef {object} Pending
 * @property {Json & {id: string}} frame
 * @property {(result: Result) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {RequestOptions["onProgress"]} onProgress
 * @property {Refusal} [delay]
 * @property {ReturnType<typeof setTimeout>} [deadline]
 * @property {ReturnType<typeof setTimeout>} [retry]
 */

const PROTOCOL = 1;
const FINAL_CLOSE_CODES = [4400, 4401];
const TOO_MANY = 4429;
const RETRIED_ERRORS = ["rate_limited", "unavailable"];
const FIRST_BACKOFF_MS = 400;
const LONGEST_BACKOFF_MS = 15_000;
const LONGEST_SILENCE_MS = 50_000; // A beat comes every 20 seconds.
const GIVE_UP_MS = 10 * 60_000;
const SECTIONS = ["characters", "sheets", "uses", "rolls", "offers", "users", "saved", "portraits", "removed", "tallies"];

/** The service said no, or never answered. `message` is a sentence for the user; `error` is all that it sent. */
export class Refusal extends Error {
  /** @param {RefusalFrame} error */
  constructor(error) {
    super(worded(error));
    this.code = error.code;
    this.error = error;
  }
}

/**
 * The socket of the service at an http(s) address, keeping its path prefix.
 * @param {string | URL} serviceUrl
 */
export function socketUrl(serviceUrl) {
  const { protocol, host, pathname } = new URL(serviceUrl);
  return `${["https:", "wss:"].includes(protocol) ? "wss" : "ws"}://${host}${pathname.replace(/\/+$/, "")}/ws`;
}

/**
 * Events: "status"; "sending", when `isSending` or `delay` changes; "view", after each snapshot and update; and each
 * frame under its own type, as `detail`, once it has been applied. It starts connecting at once, and no event fires before
 * the constructor has returned.
 */
export class Connection extends EventTarget {
  /** @type {Status} */
  status = "connecting";
  /** Why it was last closed. @type {{code: number, reason: string} | null} */
  problem = null;
  /** @type {You | null} */
  you = null;
  /** Null until the first snapshot, and for the host. Replaced on each change, never altered. @type {View | null} */
  view = null;
  /** The latest snapshot frame, for its other fields. @type {Snapshot | null} */
  snapshot = null;
  /** @type {Limits | null} */
  limits = null;
  /** Filled only if the hello asked for `presence`. @type {Presence} */
  presence = { online: [], waiting: [] };
  seq = 0;
  /** The seq of the action that this user can take back. @type {number | null} */
  takeBack = null;
  /** For a GM, the oldest seq that undo reaches. */
  undoFrom = 0;

  #url;
  #hello;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Outbox | null} */
  #outbox = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  #failures = 0;
  /** The next attempt while offline; otherwise the deadline for the next frame. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lifetime = new AbortController();

  /**
   * @param {string | URL} serviceUrl The service's http(s) address.
   * @param {Json} hello One of `token`, `pair` and `enrol`; optionally `presence`, `language` and `foundry`.
   */
  constructor(serviceUrl, hello) {
    super();
    this.#url = socketUrl(serviceUrl);
    this.#hello = hello;
    // A hidden tab's timers may run only once a minute.
    const { signal } = this.#lifetime;
    window.addEventListener("online", () => this.retryNow(), { signal });
    document.addEventListener("visibilitychange", () => this.retryNow(), { signal });
    queueMicrotask(() => this.#open());
  }

  /**
   * @template {string} Type
   * @param {Type} type
   * @param {(detail: Detail<Type>) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(type, listener) {
    const handle = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.addEventListener(type, handle);
    return () => this.removeEventListener(type, handle);
  }

  /**
   * Change the table. While offline it waits, for up to ten minutes. Rejects with a Refusal.
   * @template [Data=Json]
   * @param {string} name
   * @param {Json} [args]
   * @param {RequestOptions} [options]
   * @returns {Promise<Result<Data>>}
   */
  intent(name, args = {}, { faces, onProgress } = {}) {
    const result = this.#request({ type: "intent", name, args, faces }, onProgress);
    this.#emit("sending", {});
    return /** @type {Promise<Result<Data>>} */ (result.finally(() => this.#emit("sending", {})));
  }

  /** Why the service puts off an intent that is being sent again, such as a full disk. */
  get delay() {
    return [...this.#pending.values()].find((pending) => pending.delay)?.delay ?? null;
  }

  /** Whether an intent is waiting for its result. */
  get isSending() {
    return [...this.#pending.values()].some(({ frame }) => frame.type === "intent");
  }

  /**
   * Ask, and get the answer's `data`. Rejects with a Refusal.
   * @template [Data=Json]
   * @param {string} name
   * @param {Json} [args]
   * @param {RequestOptions} [options]
   * @returns {Promise<Data>}
   */
  async query(name, args = {}, { onProgress } = {}) {
    return /** @type {Data} */ ((await this.#request({ type: "query", name, args }, onProgress)).data);
  }

  /** Skip what is left of the wait before the next attempt. */
  retryNow() {
    if (this.status === "offline" && !this.#socket) this.#open();
  }

  close() {
    this.#end("closed");
  }

  #open() {
    if (this.#lifetime.signal.aborted) return;
    try {
      this.#socket = new WebSocket(this.#url);
    } catch (error) {
      // As when an https page asks for ws://. Trying again cannot help.
      this.problem = { code: 0, reason: error instanceof Error ? error.message : String(error) };
      this.#end("refused");
      return;
    }
    const socket = this.#socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, ...this.#hello }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#lost(code, reason);
    this.#expectFrame();
  }

  #expectFrame() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(1006, ""), LONGEST_SILENCE_MS);
  }

  #dropSocket() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = this.#outbox = null;
  }

  /** @param {number} code @param {string} reason */
  #lost(code, reason) {
    this.problem = { code, reason };
    if (FINAL_CLOSE_CODES.includes(code)) return this.#end("refused");
    this.#dropSocket();
    const backoff = code === TOO_MANY ? Infinity : FIRST_BACKOFF_MS * 2 ** this.#failures++;
    // Jitter, so that a restart is not met by every browser at once.
    this.#timer = setTimeout(() => this.#open(), Math.min(backoff, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2));
    this.#setStatus("offline");
  }

  /** @param {"refused" | "closed"} status */
  #end(status) {
    this.#lifetime.abort();
    this.#dropSocket();
    for (const id of [...this.#pending.keys()]) this.#settle(id)?.reject(this.#ended());
    this.#setStatus(status);
  }

  #ended() {
    return new Refusal({ code: "closed", message: this.problem?.reason || t("connection.closed") });
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#emit("status", status);
  }

  /** @param {string} type @param {unknown} detail */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    // The service ends an enrolment's long wait itself.
    if (frame.type === "enrolling") clearTimeout(this.#timer);
    else this.#expectFrame();
    if (frame.type === "update" && frame.seq !== this.seq + 1) return this.#lost(1006, "");

    if (frame.type === "snapshot") this.#takeSnapshot(frame);
    else if (frame.type === "update") this.#takeUpdate(frame);
    else if (frame.type === "result") this.#takeResult(frame);
    else if (frame.type === "progress") this.#takeProgress(frame);
    else if (frame.type === "presence") this.presence = { online: frame.online, waiting: frame.waiting ?? [] };
    this.#emit(frame.type, frame);
    if (frame.type === "snapshot" || frame.type === "update") this.#emit("view", this.view);
  }

  /** @param {Snapshot} frame */
  #takeSnapshot(frame) {
    if (frame.token) this.#hello = { ...this.#hello, pair: undefined, enrol: undefined, token: frame.token };
    Object.assign(this, { snapshot: frame, you: frame.you, limits: frame.limits, seq: frame.seq ?? 0, problem: null });
    const empty = Object.fromEntries(SECTIONS.map((name) => [name, {}]));
    this.view = frame.view?.table ? /** @type {View} */ ({ ...empty, ...frame.view }) : null;
    this.takeBack = frame.take_back ?? null;
    this.undoFrom = frame.undo_from ?? 0;
    this.#failures = 0;
    if (!this.#outbox && this.#socket) {
      this.#outbox = new Outbox(this.#socket, frame.limits);
      for (const pending of this.#pending.values()) this.#transmit(pending);
    }
    this.#setStatus("online");
  }

  /** @param {Update} frame */
  #takeUpdate({ seq, changes, take_back: takeBack, undo_from: undoFrom = this.undoFrom }) {
    /** @type {Record<string, object>} */
    const view = { ...this.view };
    for (const [section, entries] of Object.entries(changes)) {
      view[section] =
        section === "table"
          ? entries
          : Object.fromEntries(Object.entries({ ...view[section], ...entries }).filter(([, entry]) => entry !== null));
    }
    this.view = /** @type {View} */ (view);
    const name = this.you && this.view.users[this.you.user]?.name;
    if (this.you && name) this.you = { ...this.you, name };
    this.seq = seq;
    this.undoFrom = undoFrom;
    if (takeBack !== undefined) this.takeBack = takeBack;
  }

  /** @param {Frames["result"]} frame */
  #takeResult({ id, error, seq, action, data }) {
    const pending = this.#pending.get(id);
    if (!pending) return;
    if (!error) this.#settle(id)?.resolve({ seq, action, data: data ?? {} });
    else if (!RETRIED_ERRORS.includes(error.code)) this.#settle(id)?.reject(new Refusal(error));
    else {
      pending.retry = setTimeout(() => this.#transmit(pending), (error.retry_after ?? 1) * 1000);
      if (error.code === "unavailable") pending.delay = new Refusal(error);
      this.#emit("sending", {});
    }
  }

  /** @param {Frames["progress"]} frame */
  #takeProgress({ id, done, total }) {
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#setDeadline(pending);
    pending.onProgress?.(done, total);
  }

  /** @param {Json} request @param {RequestOptions["onProgress"]} onProgress @returns {Promise<Result>} */
  #request(request, onProgress) {
    if (this.#lifetime.signal.aborted) return Promise.reject(this.#ended());
    return new Promise((resolve, reject) => {
      const pending = { frame: { ...request, id: randomId() }, resolve, reject, onProgress };
      this.#pending.set(pending.frame.id, pending);
      this.#setDeadline(pending);
      this.#transmit(pending);
    });
  }

  /** @param {Pending} pending */
  #setDeadline(pending) {
    clearTimeout(pending.deadline);
    pending.deadline = setTimeout(() => {
      const message = t("connection.gave_up");
      this.#settle(pending.frame.id)?.reject(new Refusal({ code: "unavailable", message }));
    }, GIVE_UP_MS);
  }

  /** @param {Pending} pending */
  #transmit(pending) {
    clearTimeout(pending.retry);
    if (!this.#outbox || !this.limits) return;
    const frames = framesOf(pending.frame, this.limits.frame_bytes);
    if (frames.length === 1 || this.you?.role === "gm" || this.you?.role === "host") return this.#outbox.send(frames);
    const message = t("connection.too_large");
    this.#settle(pending.frame.id)?.reject(new Refusal({ code: "limit_reached", message }));
  }

  /** @param {string} id */
  #settle(id) {
    const pending = this.#pending.get(id);
    clearTimeout(pending?.deadline);
    clearTimeout(pending?.retry);
    this.#pending.delete(id);
    return pending;
  }
}
