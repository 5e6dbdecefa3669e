// What every game's roll form does alike: ask what the roll would cost and its odds, then send it and remember it.

import { line, submit } from "./actions.mjs";
import { h } from "./dom.mjs";
import { choiceField, selectField, spendReasonField } from "./fields.mjs";
import { recall, remember } from "./memory.mjs";
import { priced } from "./points.mjs";
import { saveButton, withoutOccasion } from "./saved.mjs";
import { messageOf } from "./task.mjs";
import { t } from "./text.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Json, Move, Repeatable, RollContext } from "../client/types.js" */
/** @import { PreviewView } from "../client/wire.js" */
/**
 * @template [Odds=Json]
 * @template [Preview=object]
 * @typedef {Partial<Omit<PreviewView & Preview, "odds">> & {odds?: Odds, refusal?: string}} Forecast
 */

const MOST_CHIPS = 5;

/**
 * An intent's preview, with the odds that it names. Neither is asked for again until it is stale.
 * @template [Odds=Json]
 * @template [Preview=object]
 * @param {Seat} seat @param {string} slot @param {string} name @param {Json} args
 * @param {{odds?: boolean}} [options]
 * @returns {Forecast<Odds, Preview>}
 */
export function forecast(seat, slot, name, args, { odds = true } = {}) {
  const { data, error, isCurrent } = seat.ask(`preview:${slot}`, "preview", { name, args });
  const pool = odds && /** @type {Json | undefined} */ (data?.odds);
  return /** @type {Forecast<Odds, Preview>} */ ({
    ...data,
    odds: pool ? seat.ask(`odds:${slot}`, "odds", pool).data : undefined,
    refusal: error && isCurrent ? messageOf(error, seat.element) : undefined,
  });
}

/**
 * The end of a roll form: why it would be refused, its reason, and the button. It stays in sight while the form does.
 * @param {Seat} seat
 * @param {object} draft
 * @param {string} label
 * @param {{cost?: number, refusal?: string} | null} outlook Null while the form is not filled in far enough.
 * @param {{save?: Repeatable & {character: string}, above?: Child}} [options] With `save`, the roll can be saved under
 *   a name. `above` stays in sight with the button.
 */
export function rollButton(seat, draft, label, outlook, { save, above } = {}) {
  return h(
    "div.cr-roll-bar",
    null,
    above && h("div.cr-above", null, above),
    outlook?.refusal && h("p.cr-refusal.cr-notice.cr-warn", { role: "status" }, outlook.refusal),
    spendReasonField(seat, draft, { isLabelInside: true, placeholder: outlook?.cost ? t("field.spend_hint") : t("field.reason") }),
    save && saveButton(seat, save, { disabled: !outlook }),
    submit(seat, priced(label, outlook?.cost), { disabled: !outlook || outlook.refusal }),
  );
}

/**
 * Send a roll, if the page around the panel agrees, and bring its card into sight. The game's `rollIntent` is
 * remembered for Again, unless it answers a roll that was already there.
 * @param {Seat} seat
 * @param {string} character
 * @param {string} name
 * @param {(context: RollContext) => Json} argsIn
 * @param {object} [draft] Its one-off choices are cleared once the roll is accepted.
 */
export function sendRoll(seat, character, name, argsIn, draft) {
  return seat.attempt(`roll:${character}`, async () => {
    const context = seat.options.beforeRoll ? await seat.options.beforeRoll(character) : {};
    const args = context && argsIn(context);
    const result = args && (await seat.send(name, args));
    if (!args || !result) return null;
    const roll = String(result.data.roll ?? args.roll);
    const again = name === seat.game.rollIntent && !args.roll && seat.game.repeatable(withoutOccasion(args));
    if (again) remember(seat.connection, `again.${character}`, { intent: name, args: again, roll });
    if (draft) seat.drafts.rolled(draft);
    seat.standIn(character, roll);
    seat.reveal(`[data-roll="${CSS.escape(roll)}"], [data-rolls~="${CSS.escape(roll)}"]`);
    return result;
  });
}

/**
 * What Again repeats: the last roll that this browser sent for a character, with its id.
 * @param {Seat} seat @param {string} character
 * @returns {(Repeatable & {roll: string}) | null}
 */
export function againOf(seat, character) {
  return recall(seat.connection, `again.${character}`, null);
}

/** @param {Seat} seat @param {Move} move */
function movers(seat, move) {
  return [move.who].flat().filter((id) => seat.actsFor(id));
}

/** Which of this user's characters makes a move that several could. @param {Seat} seat @param {Move} move @param {{mover?: string}} draft */
export function moverOf(seat, move, draft) {
  const able = movers(seat, move);
  return able.find((id) => id === draft.mover) ?? able.find((id) => id === seat.chosen) ?? able[0];
}

/** @param {Seat} seat @param {Move} move @param {{mover?: string}} draft */
export function moverField(seat, move, draft) {
  /** @type {[string, string][]} */
  const options = movers(seat, move).map((id) => [id, seat.nameOf(id)]);
  if (options.length < 2 && !seat.isGm) return null;
  draft.mover = moverOf(seat, move, draft);
  const pick = options.length > MOST_CHIPS ? selectField : choiceField;
  return line(pick(t("field.character"), draft, "mover", options));
}
