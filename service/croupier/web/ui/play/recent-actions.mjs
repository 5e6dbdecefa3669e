// The table's latest actions: read once on connecting, and then kept current from the updates.

/** @import { Seat } from "../seat.mjs" */
/** @import { Action } from "../../client/types.js" */

const READ = 30;
const KEPT = 100;
const NEW_SCENE = ["scene", "session"];

export class RecentActions {
  /** Oldest first. Replaced on each change, never altered. @type {Action[]} */
  actions = [];
  #seat;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    seat.on("snapshot", () => this.#load());
    seat.on("update", ({ changes, ...action }) => action.events.length > 0 && this.#add(action));
    this.#load();
  }

  /** The seq at which this scene began, or 0 if that was before these actions. */
  get sceneStart() {
    return this.actions.findLast(({ undone, events }) => !undone && events.some(({ type }) => NEW_SCENE.includes(type)))?.seq ?? 0;
  }

  /** @param {Action} action */
  #add(action) {
    const undone = action.events.flatMap((event) => event.seqs ?? []);
    const earlier = this.actions.map((each) => (undone.includes(each.seq) ? { ...each, undone: true } : each));
    this.actions = [...earlier, action].slice(-KEPT);
  }

  async #load() {
    const { connection, isGm } = this.#seat;
    this.actions = [];
    if (!connection.view) return;
    /** @type {Promise<{actions: Action[]}>} */
    const asked = connection.query("history", { limit: READ, undoable: isGm || undefined });
    const page = await asked.catch(() => null);
    if (!page) return;
    const newest = page.actions.at(-1)?.seq ?? 0;
    this.actions = [...page.actions, ...this.actions.filter(({ seq }) => seq > newest)];
    this.#seat.redraw();
  }
}
