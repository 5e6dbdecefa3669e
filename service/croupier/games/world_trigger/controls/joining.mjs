// Rolling a pool into a test that is there already: to react, and to interfere.

import { form } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { reasonOf } from "../../../web/ui/fields.mjs";
import { price } from "../../../web/ui/points.mjs";
import { moverField, moverOf, sendRoll } from "../../../web/ui/rolling.mjs";
import { t } from "../../../web/ui/text.mjs";
import { poolForm } from "./pool-form.mjs";
import { Pool, POOL_CHOICES } from "./pool.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Json, Move } from "../../../web/client/types.js" */
/** @import { Seat, Test } from "./types.js" */

/**
 * A character's pools for defending, for other reactions and for interfering are each remembered apart.
 * @param {Seat} seat @param {Test} test @param {string} character
 */
export function joiningPool(seat, test, character) {
  const isReactor = test.sides[1].character === character;
  const defends = isReactor && test.attack;
  const purpose = defends ? "defend" : isReactor ? "react" : "interfere";
  const draft = seat.choices(`${purpose}:${character}`, { ...POOL_CHOICES, once: { ...POOL_CHOICES.once, mode: null } });
  return new Pool(seat, character, draft, { joined: test, defends });
}

/** @param {Pool} pool @param {string} intent @param {Json} args */
function sendPool({ seat, character, draft }, intent, args) {
  return sendRoll(seat, character, intent, () => ({ ...args, reason: reasonOf(draft) }), draft);
}

/** @param {Seat} seat @param {Test} test @param {Move} move */
export function reactionForm(seat, test, move) {
  const { character } = test.sides[1];
  const pool = joiningPool(seat, test, character);
  const args = { ...move.args, ...pool.args };
  const title = t("world_trigger.react_as", { name: seat.nameOf(character) });
  const label = seat.forWhom(t("world_trigger.react"), character);
  return form(
    title,
    () => sendPool(pool, move.name, args),
    h("h3", null, title),
    poolForm(pool, { key: `react:${test.id}`, label, intent: move.name, args }),
  );
}

/** @param {Seat} seat @param {Test} test @param {Move} move @returns {Tool} */
export function interfereTool(seat, test, move) {
  const key = `interfere:${test.id}`;
  const label = t("world_trigger.interfere.name");
  const render = (/** @type {() => void} */ done) => {
    const choice = seat.draft(key, () => ({}));
    const character = moverOf(seat, move, choice);
    const pool = joiningPool(seat, test, character);
    const args = { ...move.args, character, ...pool.args };
    return form(
      label,
      async () => (await sendPool(pool, move.name, args)) && done(),
      h("p.cr-muted", null, t("world_trigger.interfere.hint")),
      moverField(seat, move, choice),
      poolForm(pool, { key, label: t("world_trigger.interfere.roll"), intent: move.name, args }),
    );
  };
  return { key, label, cost: price(move.cost), render };
}
