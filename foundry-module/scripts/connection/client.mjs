// This tab's connection to the table. It is replaced when the world is paired anew, and listeners stay.

import { systemAdapter } from "../adapters/registry.mjs";
import { keepSignIn, signInFor, worldService } from "../settings.mjs";
import { isCopy } from "./copies.mjs";
import { FoundryConnection, notConnected } from "./foundry-connection.mjs";

/** @import { Connection } from "../../web/client/connection.mjs" */
/** @import { Status, View } from "../../web/client/types.js" */
/** @import { ClientEvents, Duties, Service } from "../types.js" */

/** @type {Duties} */
const NO_DUTIES = { scribe: false, mirror: [] };

class TableClient {
  /** @type {Connection | null} */
  connection = null;
  /** @type {Service | null} */
  service = null;
  /** Set while this browser waits to be let in. @type {{request: string, code: string} | null} */
  enrolment = null;
  /** Whether this world is a copy of the paired one. It then does not connect. */
  isCopy = false;
  duties = NO_DUTIES;

  /** @type {View | null} */
  #before = null;
  #events = new EventTarget();

  /** @returns {Status | "unpaired" | "waiting"} */
  get status() {
    return this.enrolment ? "waiting" : (this.connection?.status ?? "unpaired");
  }

  /** The view, but only while it is known to be current. */
  get view() {
    return this.status === "online" ? (this.connection?.view ?? null) : null;
  }

  /** What the table's game does with this world's actors, while it is connected. */
  get system() {
    return systemAdapter(this.view);
  }

  get isGm() {
    return this.connection?.you?.role === "gm";
  }

  /** True in one GM's tab at a time: the one that does what must happen once. */
  get isActiveGm() {
    return this.isGm && this.duties.scribe;
  }

  /** The connection, for a request that must not wait for one. */
  get online() {
    if (!this.connection || this.status !== "online") throw notConnected();
    return this.connection;
  }

  /**
   * @template {keyof ClientEvents} Type
   * @param {Type} type
   * @param {(detail: ClientEvents[Type]) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(type, listener) {
    const handle = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, handle);
    return () => this.#events.removeEventListener(type, handle);
  }

  /** Connect to the world's service: with this browser's token if it has one, or else asking to enrol. */
  connect() {
    const old = this.connection;
    this.service = worldService();
    this.isCopy = isCopy();
    this.connection = this.service && !this.isCopy ? this.#open(this.service) : null;
    old?.close();
    this.#emit("connection");
    this.#statusChanged();
  }

  async signInAgain() {
    if (this.service) await keepSignIn(this.service, null);
    this.connect();
  }

  /** @param {Service} service */
  #open(service) {
    const token = signInFor(service)?.token;
    const who = token ? { token } : { enrol: { table: service.table, user: game.user.id, name: game.user.name } };
    const hello = { ...who, presence: true, foundry: true, language: game.i18n.lang };
    const connection = new FoundryConnection(service.url, hello);
    /** @type {Connection["on"]} */
    const on = (type, listener) => connection.on(type, (detail) => connection === this.connection && listener(detail));

    on("status", () => this.#statusChanged());
    on("enrolling", ({ request, code }) => {
      this.enrolment = { request: String(request), code: String(code) };
      this.#emit("status");
    });
    on("snapshot", (frame) => {
      if (frame.token) void keepSignIn(service, { token: frame.token });
      this.#emit("snapshot");
    });
    on("duties", ({ scribe, mirror }) => {
      this.duties = /** @type {Duties} */ ({ scribe, mirror });
      this.#emit("duties");
    });
    on("update", (frame) => this.#emit("update", { ...frame, before: this.#before, view: connection.view }));
    on("view", (view) => {
      this.#before = view;
      this.#emit("view");
    });
    on("card", (frame) => this.#emit("card", frame));
    return connection;
  }

  #statusChanged() {
    Object.assign(this, { enrolment: null, duties: NO_DUTIES });
    this.#emit("status");
  }

  /** @param {keyof ClientEvents} type @param {unknown} [detail] */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export const client = new TableClient();
