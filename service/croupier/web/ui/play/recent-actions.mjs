// The table's latest actions: read once on connecting, and then kept current from the updates.

/** @import { Seat } from "../seat.mjs" */
/** @import { Action } from "../../client/types.js" */

const READ = 30;
const KEPT = 100;

/** @param {Seat} seat @returns {() => Action[]} Oldest first. */
export function followActions(seat) {
  const { connection } = seat;
  /** @type {Action[]} */
  let actions = [];

  async function load() {
    actions = [];
    if (!connection.view) return;
    const args = { limit: READ, undoable: seat.isGm || undefined };
    /** @type {Promise<{actions: Action[]}>} */
    const asked = connection.query("history", args);
    const page = await asked.catch(() => null);
    if (!page) return;
    const newest = page.actions.at(-1)?.seq ?? 0;
    actions = [...page.actions, ...actions.filter(({ seq }) => seq > newest)];
    seat.redraw();
  }

  seat.on("snapshot", load);
  seat.on("update", ({ changes, ...action }) => {
    if (!action.events.length) return;
    const undone = action.events.flatMap((event) => event.seqs ?? []);
    actions = [...actions.map((each) => (undone.includes(each.seq) ? { ...each, undone: true } : each)), action];
    actions = actions.slice(-KEPT);
  });
  load();
  return () => actions;
}
