// What can be bought once both sides have rolled, each with its price or the reason why not.

import { action, formTool, line, submit, toolbar } from "../../../web/ui/actions.mjs";
import { numberedFace, sizeName, smallDie } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { chip, group, isInScene, reasonOf, spendReasonField } from "../../../web/ui/fields.mjs";
import { price, priced } from "../../../web/ui/points.mjs";
import { nameLabel } from "../../../web/ui/portrait.mjs";
import { moverField, moverOf } from "../../../web/ui/rolling.mjs";
import { t, worded } from "../../../web/ui/text.mjs";
import { playsCharacter } from "../../../web/ui/your-move.mjs";
import { TROUBLE } from "./constants.mjs";
import { interfereTool } from "./joining.mjs";
import { sideName } from "./names.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Child } from "../../../web/ui/dom.mjs" */
/** @import { Move } from "../../../web/client/types.js" */
/** @import { Seat, Test } from "./types.js" */
/** @import { ClaimMove, ClaimTroubleMove, IgnoreMove, KeepMove, SideView } from "./wire.js" */
/** @typedef {Move & Partial<ClaimMove & ClaimTroubleMove>} Claim */
/** @typedef {{arg: string, value: string | number, label: Child}} Effect What a complication can do. */

/** @param {Seat} seat @param {Test} test */
export function spendControls(seat, test) {
  const draft = seat.draft(`spend:${test.id}`, () => ({ reason: "" }));
  const own = test.sides.slice(0, 2).map((side) => ownSpends(seat, test, side, draft));
  const canPay = ["plot.keep", "plot.ignore"].some((name) => seat.movesOf(test, name).length > 0);
  const tools = [...test.sides.map((_, place) => claimTool(seat, test, place)), interference(seat, test)];
  return [
    own.some(Boolean) &&
      h("div.wt-spends", null, own, canPay && spendReasonField(seat, draft, { isLabelInside: true })),
    toolbar(seat, `spends:${test.id}`, tools, { before: passButtons(seat, test) }),
  ];
}

/** Keeping another die, and ignoring an interference. @param {Seat} seat @param {Test} test @param {SideView} side @param {{reason: string}} draft */
function ownSpends(seat, test, side, draft) {
  const [{ character }, name] = [side, sideName(side)];
  /** @template {KeepMove | IgnoreMove} M @param {string} intent @param {string} plain @param {(move: M) => string} [labelOf] */
  const spend = (intent, plain, labelOf) => {
    const move = /** @type {M[]} */ (seat.movesOf(test, intent)).find(({ args }) => args.character === character);
    if (!move) {
      const barred = test.barred?.find((each) => each.name === intent && each.character === character);
      // Once the test is done, what can no longer be bought is of no interest.
      return test.open && barred && action(seat, plain, () => {}, { key: intent, reason: worded(barred) });
    }
    const send = async () =>
      (await seat.send(intent, { ...move.args, reason: reasonOf(draft) })) && (draft.reason = "");
    const button = action(seat, priced(labelOf?.(move) ?? plain, move.cost), send, { key: intent });
    if (!move.futile) return button;
    return h("span.cr-barred.wt-futile", { key: intent }, button, h("small.cr-reason", null, worded(move.futile)));
  };
  const keepLabel = (/** @type {KeepMove} */ { total }) => t("world_trigger.keep_for", { total });
  const buttons = seat.actsFor(character)
    ? [spend("plot.keep", t("world_trigger.keep"), keepLabel), spend("plot.ignore", t("world_trigger.ignore"))]
    : [];
  const actsForOthers = Object.keys(seat.view.sheets).length > 1;
  return (
    buttons.some(Boolean) &&
    h(
      "div.cr-row",
      { key: character, role: "group", "aria-label": t("world_trigger.moves_of", { name }) },
      actsForOthers && h("span.cr-label", null, nameLabel(name)),
      buttons,
    )
  );
}

/** One click passes for all whom this user plays. A GM passes for a player's character by name. @param {Seat} seat @param {Test} test */
function passButtons(seat, test) {
  const ids = seat.movesOf(test, "test.pass").map(({ args }) => String(args.character));
  const awaited = ids.filter((id) => test.waiting_on.includes(id));
  const own = awaited.filter((id) => playsCharacter(seat.connection, id));
  const pass = (/** @type {string[]} */ characters) => async () => {
    for (const character of characters) if (!(await seat.send("test.pass", { roll: test.id, character }))) return;
  };
  const label = own.length > 1 ? t("world_trigger.pass_all", { count: own.length }) : t("world_trigger.pass");
  return [
    own.length > 0 && action(seat, label, pass(own), { key: "pass", class: "cr-primary wt-pass" }),
    awaited
      .filter((id) => !own.includes(id))
      .map((id) => action(seat, seat.forWhom(t("world_trigger.pass"), id), pass([id]), { key: `pass:${id}` })),
  ];
}

/** @param {Seat} seat @param {Test} test @returns {Tool | false | undefined} */
function interference(seat, test) {
  const [move] = seat.movesOf(test, "plot.interfere");
  if (move) return interfereTool(seat, test, move);
  const barred = test.barred?.find(({ name }) => name === "plot.interfere");
  const hasOutsider = Object.values(seat.view.characters).some(
    (each) => isInScene(each) && seat.actsFor(each.id) && !test.rollers.includes(each.id),
  );
  return test.open && hasOutsider && barred && { label: t("world_trigger.interfere.name"), reason: worded(barred) };
}

/** @param {Seat} seat @param {Test} test @param {number} place @returns {Tool | false | undefined} */
function claimTool(seat, test, place) {
  const [{ character }, name] = [test.sides[place], sideName(test.sides[place])];
  const label = character === TROUBLE ? t("world_trigger.claim.trouble") : t("world_trigger.claim.character", { name });
  /** @type {Claim | undefined} */
  const move = seat.movesOf(test, "plot.complication").find(({ args }) => args.side === place);
  if (move) return complicationTool(seat, test, move, label);
  const [playerKind] = seat.view.table.kinds;
  const hasPc = Object.values(seat.view.characters).some(({ id, kind }) => kind === playerKind && seat.actsFor(id));
  const barred = test.barred?.find(
    (each) => each.side === place && (each.character ? seat.actsFor(each.character) : hasPc),
  );
  return test.open && barred && { label, reason: worded(barred) };
}

/** @param {Seat} seat @param {Test} test @param {Claim} move @returns {[string, Effect[]][]} */
function effectsOf(seat, { sides }, { args, trouble_dice: sizes = [], dice = [], aspects = [] }) {
  const dieLabel = (/** @type {number} */ index) => {
    const { size, face, label } = sides[Number(args.side)].dice[index];
    return [smallDie(numberedFace(size, face)), label];
  };
  return [
    [
      t("world_trigger.claim.trouble_die"),
      sizes.map((value) => ({ arg: "trouble_die", value, label: sizeName(value) })),
    ],
    [t("world_trigger.claim.die"), dice.map((value) => ({ arg: "die", value, label: dieLabel(value) }))],
    [
      t("world_trigger.claim.aspect"),
      aspects.map((value) => ({ arg: "aspect", value, label: seat.view.aspects[value]?.name })),
    ],
  ];
}

/** @param {Seat} seat @param {Test} test @param {Claim} move @param {string} label */
function complicationTool(seat, test, move, label) {
  const effects = effectsOf(seat, test, move);
  const keyOf = (/** @type {Effect} */ { arg, value }) => `${arg}:${value}`;
  // What was chosen may since have been taken by someone else.
  const chosen = (/** @type {{choice: string}} */ { choice }) =>
    effects.flatMap(([, each]) => each).find((effect) => keyOf(effect) === choice);
  return formTool(seat, {
    key: `complication:${test.id}:${move.args.side}`,
    label,
    cost: price(move.cost),
    blank: () => ({ choice: "", mover: undefined }),
    fields(draft) {
      const effectChip = (/** @type {Effect} */ effect) =>
        chip(effect.label, keyOf(effect) === draft.choice, () => (draft.choice = keyOf(effect)), {
          key: keyOf(effect),
        });
      const confirm = submit(seat, priced(t("world_trigger.claim.activate"), move.cost), { disabled: !chosen(draft) });
      return [
        moverField(seat, move, draft),
        effects.map(([title, each]) => each.length > 0 && group(title, each.map(effectChip))),
        line(spendReasonField(seat, draft), confirm),
      ];
    },
    async send(draft) {
      const effect = chosen(draft);
      const args = { ...move.args, character: moverOf(seat, move, draft), reason: reasonOf(draft) };
      return effect && seat.send(move.name, { ...args, [effect.arg]: effect.value });
    },
  });
}
