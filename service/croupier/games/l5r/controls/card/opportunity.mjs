// Spending a finished check's opportunities: one click for each use that the service lists.

import { action, formTool, line, submit, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { quoted } from "../../../../web/ui/events.mjs";
import { numberField, reasonField, reasonOf } from "../../../../web/ui/fields.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { areOpposed, isDown, nameOptions, otherChoices, othersThan, ringLabel, shortName } from "../pickers.mjs";
import { dieSymbol } from "../symbols.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Json } from "../../../../web/client/types.js" */
/** @import { Check, Seat } from "../types.js" */
/** @import { OpportunityMove } from "../wire.js" */

const INTENT = "check.opportunity";
const MOST_TARGET_BUTTONS = 4;

/** @param {Check} check @param {Seat | null} seat */
export function opportunities(check, seat) {
  const { spent = [], opportunity_left: count } = check;
  const moves = /** @type {OpportunityMove[]} */ (seat?.movesOf(check, INTENT) ?? []);
  const record = spent.map((spend) =>
    h("li", null, cost(spend.amount), " ", worded(spend), spend.reason && [" ", quoted(spend.reason)]),
  );
  const title = t("l5r.opportunity.left", { count });
  return [
    record.length > 0 && h("ul.l5r-spent", { "aria-label": t("l5r.opportunity.spent") }, record),
    seat &&
      moves.length > 0 &&
      h(
        "div.l5r-opportunity",
        { role: "group", "aria-label": t("l5r.opportunity.title") },
        h("p.l5r-figure", null, dieSymbol("O"), h("b", null, title)),
        toolbar(
          seat,
          `opportunity:${check.id}`,
          moves.filter((move) => move.needs_reason).map((move) => otherTool(seat, move)),
          {
            before: [moves.filter(isPlain).map((move) => plainUse(seat, move)), barredUses(seat, check)],
          },
        ),
        moves.map((move) => (move.targets || move.rings) && aimedUse(seat, check, move)),
      ),
  ];
}

/** @param {OpportunityMove} move */
function isPlain({ targets, rings, needs_reason: needsReason }) {
  return !targets && !rings && !needsReason;
}

/** @param {number} count */
function cost(count) {
  const label = t("l5r.labels.tally.opportunity", { count });
  return h("span.l5r-cost", { role: "img", "aria-label": label, title: label }, count, dieSymbol("O"));
}

/** One that can be taken again counts every click. @param {Seat} seat @param {OpportunityMove} move */
function plainUse(seat, { name, args, label, opportunity, max = 1 }) {
  const repeats = max > 1;
  const spend = () => seat.send(name, args, { repeats });
  const symbol = args.use === "calm" && dieSymbol("T");
  return action(seat, [symbol, worded(label), " ", cost(opportunity)], spend, {
    key: args.use,
    class: args.use === "critical" && "cr-danger",
    repeats,
  });
}

/** @param {Seat} seat @param {Check} check */
function barredUses(seat, { barred = [] }) {
  return barred
    .filter(({ name }) => name === INTENT)
    .map(({ args, reason }) =>
      action(seat, t(`l5r.labels.opportunity.${args.use}`), () => {}, { key: args.use, reason: worded(reason) }),
    );
}

/** A button for each ring or likely character that the use can name. @param {Seat} seat @param {Check} check @param {OpportunityMove} move */
function aimedUse(seat, check, { name: intent, args, label, opportunity, rings = [], targets = [] }) {
  const spend = (/** @type {Json} */ choice) => seat.send(intent, { ...args, ...choice });
  /** @param {Child} text @param {Json} choice */
  const choose = (text, choice) =>
    action(seat, text, () => spend(choice), { key: JSON.stringify(choice), class: "cr-chip" });
  const legal = othersThan(seat, check.character, targets).filter(({ id }) => targets.includes(id));
  const roller = seat.view.characters[check.character];
  const likely = legal
    .filter((each) => !isDown(each) && areOpposed(each, roller) === (args.use !== "reassure"))
    .sort((one, other) => Number(other.id === check.target) - Number(one.id === check.target))
    .slice(0, MOST_TARGET_BUTTONS);
  const shown = legal.length > MOST_TARGET_BUTTONS ? likely : legal;
  const rest = nameOptions(legal.filter((each) => !shown.includes(each)));
  return h(
    "div.cr-row",
    { key: args.use, role: "group", "aria-label": worded(label) },
    h("span.l5r-use", null, worded(label), " ", cost(opportunity)),
    rings.map((ring) => choose(ringLabel(ring), { ring })),
    shown.map(({ id, name }) => choose(shortName(name), { target: id })),
    otherChoices(t("l5r.check.other_target"), rest, null, (target) => target && spend({ target })),
  );
}

/** @param {Seat} seat @param {OpportunityMove} move */
function otherTool(seat, { name, args, label, max = 1 }) {
  return formTool(seat, {
    key: `opportunity:${args.roll}`,
    label: worded(label),
    blank: () => ({ amount: 1 }),
    fields: (draft) =>
      line(
        reasonField(seat, draft, { label: t("l5r.opportunity.effect"), required: true }),
        max > 1 && numberField(t("l5r.opportunity.title"), draft, "amount", { min: 1, max, required: true }),
        submit(seat, t("points.spend")),
      ),
    send: (draft) => seat.send(name, { ...args, amount: Math.min(draft.amount, max), reason: reasonOf(draft) }),
  });
}
