// The form that starts a test.

import { form, line } from "../../../web/ui/actions.mjs";
import { numberedFace, smallDie } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import {
  characterOptions,
  checkField,
  chip,
  group,
  isInScene,
  reasonOf,
  selectField,
} from "../../../web/ui/fields.mjs";
import { nameLabel, portrait } from "../../../web/ui/portrait.mjs";
import { sendRoll } from "../../../web/ui/rolling.mjs";
import { t } from "../../../web/ui/text.mjs";
import { TROUBLE } from "./constants.mjs";
import { poolForm } from "./pool-form.mjs";
import { Pool, POOL_CHOICES } from "./pool.mjs";

/** @import { RollContext } from "../../../web/client/types.js" */
/** @import { Character, Seat, TestDraft } from "./types.js" */

const MOST_TARGET_CHIPS = 14;

/** @param {Seat} seat @param {string} character @returns {TestDraft} */
export function testDraft(seat, character) {
  return seat.choices(`test:${character}`, {
    habits: POOL_CHOICES.habits,
    scene: { ...POOL_CHOICES.scene, mode: null, against: TROUBLE, overruled: null },
    once: { ...POOL_CHOICES.once, attack: null, secret: false },
  });
}

/** @param {Seat} seat @param {string} character @param {string} against */
export function aimAt(seat, character, against) {
  Object.assign(testDraft(seat, character), { against, overruled: seat.target });
}

/** One who has yet to react is shown only that form, as the two look alike. @param {Seat} seat @param {Character} character */
export function isBusy({ view }, { id }) {
  return Object.values(view.rolls).some(
    ({ open, step, sides }) => (open && sides[0].character === id) || (step === "reacting" && sides[1].character === id),
  );
}

/**
 * Whom a test is against, and whether it attacks and is secret, as the form and the page around it have these now.
 * @param {Seat} seat @param {string} character @param {RollContext} context
 * @param {boolean} attacks Whether it would attack a character, if the form does not say.
 */
export function aimOf(seat, character, { target = seat.target ?? undefined, secret }, attacks) {
  const draft = testDraft(seat, character);
  const [targeted, chosen] = [target !== draft.overruled && target, draft.against].map((id) =>
    id && id !== character ? seat.view.characters[id] : undefined,
  );
  const against = targeted?.id ?? (chosen && isInScene(chosen) ? chosen.id : TROUBLE);
  return { character, against, attack: draft.attack ?? (against !== TROUBLE && attacks), secret: draft.secret || secret };
}

/** @param {Seat} seat @param {Character} character */
export function testForm(seat, { id: character }) {
  const draft = testDraft(seat, character);
  const pool = new Pool(seat, character, draft);
  const argsIn = (/** @type {RollContext} */ context) => ({
    ...aimOf(seat, character, context, pool.mode === "trigger_on"),
    ...pool.args,
  });
  const args = argsIn({});
  const intent = "test.roll";
  const send = () => sendRoll(seat, character, intent, (now) => ({ ...argsIn(now), reason: reasonOf(draft) }), draft);
  const more = line(
    checkField(t("world_trigger.attack"), draft, "attack", { checked: args.attack }),
    checkField(t("roll.secret"), draft, "secret", { title: t("roll.keep_secret") }),
  );
  const save = { character, intent, args };
  const roll = { key: `test:${character}`, label: rollLabel(seat, args), intent, args, more, save };
  return form(t("world_trigger.test"), send, targetField(seat, character, args.against), poolForm(pool, roll));
}

/** @param {Seat} seat @param {{against: string, attack: boolean}} args */
function rollLabel(seat, { against, attack }) {
  if (against === TROUBLE) return t("roll.roll");
  const name = seat.nameOf(against);
  return attack ? t("world_trigger.attack_named", { name }) : t("world_trigger.roll_against", { name });
}

/** @param {Seat} seat @param {string} character @param {string} against */
function targetField(seat, character, against) {
  const label = t("world_trigger.against");
  const others = characterOptions(seat, (each) => each.id !== character && (isInScene(each) || each.id === against));
  const squadOf = (/** @type {string} */ id) => seat.view.characters[id].group;
  // Squads stay together, and one's own comes last.
  const squads = [...new Set(others.map(([id]) => squadOf(id)))].filter((each) => !each || each !== squadOf(character));
  const place = (/** @type {string} */ id) => [...squads, squadOf(character)].indexOf(squadOf(id));
  others.sort(([one], [other]) => place(one) - place(other));
  /** @type {[string, string][]} */
  const options = [[TROUBLE, t("world_trigger.trouble.name")], ...others];
  if (options.length > MOST_TARGET_CHIPS) {
    const onchange = (/** @type {{target: {value: string}}} */ { target }) => aimAt(seat, character, target.value);
    return line(selectField(label, { against }, "against", options, { onchange }));
  }
  const chips = options.map(([id, name]) =>
    chip([sideBadge(seat, id), nameLabel(name)], id === against, () => aimAt(seat, character, id), {
      key: id,
      title: name,
    }),
  );
  return h("div.wt-targets", { "data-arg": "against" }, group(label, chips));
}

/** A character's portrait, or a dark die for the trouble pool. @param {Seat} seat @param {string} id */
export function sideBadge(seat, id) {
  if (id !== TROUBLE) return portrait(seat, id);
  const face = { ...numberedFace(12), art: h("text", { x: 24, y: 33, "text-anchor": "middle" }, "!"), tone: "cr-ink" };
  return h("span.wt-trouble-badge", { "aria-hidden": true }, smallDie(face));
}
