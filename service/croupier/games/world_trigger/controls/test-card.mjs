// A test on the table: each side's dice and total, any interference, and the outcome.

import { die, numberedFace, sizeName, tray } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { t, worded } from "../../../web/ui/text.mjs";
import { TROUBLE } from "./constants.mjs";
import { figure } from "./figure.mjs";
import { reactionForm } from "./joining.mjs";
import { markControls, markedArea, markedNote } from "./mark.mjs";
import { spendControls } from "./spends.mjs";
import { sideBadge } from "./test-form.mjs";
import { sideName } from "./names.mjs";

/** @import { Seat, Test } from "./types.js" */
/** @import { DieView, InterferenceView, KeepMove, OutcomeView, SideView } from "./wire.js" */

// A finished test that still offers this user something keeps its card until this many have finished after it.
const OFFER_LASTS = 2;

/** @param {Test} test */
export function testTitle(test) {
  const [actor, reactor] = test.sides.map(sideName);
  const isOnTrouble = test.sides[1].character === TROUBLE;
  return isOnTrouble ? t("world_trigger.title_trouble", { actor }) : t("world_trigger.title", { actor, reactor });
}

/** @param {Test} test */
export function testBadges({ attack, mode }) {
  return [attack && t("world_trigger.attack"), mode === "border_agent" && t("world_trigger.mode.border_agent")];
}

/** The title beside it has the names, in the same order. @param {Test} test */
export function testSummary({ sides, outcome }) {
  if (!outcome) return null;
  if (outcome.prevented) return t("world_trigger.summary.prevented");
  const [actor, reactor] = sides.map(({ total }) => total);
  return outcome.zone
    ? t("world_trigger.summary.hit", { actor, reactor, part: t(`world_trigger.labels.zone.${outcome.zone}`) })
    : t("world_trigger.summary.totals", { actor, reactor });
}

/** @param {Test} test */
export function testText(test) {
  const sides = test.sides.filter(({ rolled }) => rolled).map((side) => {
    const dice = side.dice.filter(({ removed }) => !removed).map(({ face, size }) => `${face} (${sizeName(size)})`);
    return t("world_trigger.summary.side", { name: sideName(side), dice, total: side.total });
  });
  return [testTitle(test), test.reason, ...sides, test.outcome && worded(test.outcome)].flatMap((each) => each || []);
}

/** @param {Seat} seat @param {Test} test */
export function staysOnTable(seat, test) {
  const later = Object.values(seat.view.rolls).filter(({ closed }) => Number(closed) > Number(test.closed));
  // A test does not wait for a character whose points are secret, so their spends come after its end.
  const keeps = /** @type {KeepMove[]} */ (seat.movesOf(test, "plot.keep"));
  const canTurnIt = keeps.some(({ futile, args }) => !futile && args.character !== test.outcome?.winner);
  const hasOffer = canTurnIt || ["plot.complication", "plot.ignore"].some((name) => seat.movesOf(test, name).length > 0);
  return hasOffer && later.length < OFFER_LASTS;
}

/** @param {Test} test @param {Seat | null} seat */
export function testBody(test, seat) {
  const [reaction] = seat?.movesOf(test, "test.react") ?? [];
  const sides = test.sides.filter(({ rolled }) => rolled).map((side) => sideBlock(test, side, seat));
  return [
    h("div.wt-sides", null, sides),
    test.interference && !test.outcome?.prevented && interferenceNotice(test, test.interference),
    test.standing && h("p.wt-standing", null, t("world_trigger.standing", { outcome: test.standing })),
    test.outcome && outcomeBanner(test, test.outcome, seat),
    seat && markControls(seat, test),
    seat && (reaction ? reactionForm(seat, test, reaction) : spendControls(seat, test)),
  ];
}

/** @param {Test} test @param {SideView} side @param {Seat | null} seat */
function sideBlock(test, side, seat) {
  const { character, role, dice, total, passed, left } = side;
  const name = sideName(side);
  const badges = [
    role === "interferer" && (left ? t("world_trigger.side.left") : t("world_trigger.side.interferes")),
    dice.some(({ entered }) => entered) && t("die.entered"),
    passed && test.open && t("world_trigger.side.passed"),
  ];
  const result = test.outcome ?? test.standing;
  const isAhead = character === (result?.prevented ? test.interference?.character : result?.winner);
  return h(
    "div.wt-side",
    { key: character, class: [isAhead && "wt-ahead", left && "wt-left"] },
    h(
      "div.wt-side-head",
      null,
      seat && sideBadge(seat, character),
      h(
        "p",
        null,
        h("b", null, name),
        badges.map((text) => text && [" ", h("span.cr-badge", null, text)]),
      ),
      h("span.wt-total", null, h("span.cr-unseen", null, t("world_trigger.side.total"), " "), total),
    ),
    tray(
      t("world_trigger.side.dice", { name }),
      dice.map((each) => sideDie(each, character === TROUBLE)),
    ),
    dice.map(
      ({ loose, size, label }) =>
        loose && h("p.cr-muted", null, t("world_trigger.side.loose", { die: sizeName(size), reason: label })),
    ),
  );
}

/** @param {DieView} each @param {boolean} isTrouble */
function sideDie({ size, face, label, removed, kept, claimable }, isTrouble) {
  const plain = numberedFace(size, face);
  const named = label && {
    caption: t("world_trigger.side.caption", { label, die: sizeName(size) }),
    label: t("world_trigger.side.die", { label, die: plain.label }),
  };
  const keptTone = isTrouble ? "cr-ink" : "wt-kept";
  const tone = face === 1 ? "cr-alarm" : kept ? keptTone : undefined;
  const notes = [removed && t("die.removed"), claimable && t("world_trigger.side.claimable")];
  const rendered = die({ ...plain, ...named, tone }, { mark: kept ? t("die.kept") : undefined, faded: removed, notes });
  rendered.props.title = label;
  return rendered;
}

/** @param {Test} test @param {OutcomeView} outcome @param {Seat | null} seat */
function outcomeBanner(test, outcome, seat) {
  return h(
    "div.wt-outcome",
    { class: outcome.prevented && "cr-warn" },
    outcome.zone && figure([markedArea(seat, test) ?? { zone: outcome.zone }]),
    h("div", null, h("p", null, h("b", null, worded(outcome))), seat && markedNote(seat, test)),
  );
}

/** @param {Test} test @param {InterferenceView} interference */
function interferenceNotice(test, { character, prevails, ignored, consents }) {
  const names = Object.fromEntries(test.sides.map((side) => [side.character, sideName(side)]));
  const state = ignored ? "ignored" : prevails ? "prevails" : "fails";
  const isBlocking = test.open && state === "prevails";
  return h(
    "p.cr-notice",
    { class: isBlocking && "cr-warn" },
    t(`world_trigger.interference.${state}`, { name: names[character] }),
    isBlocking && consents.map((id) => [" ", t("world_trigger.consents", { name: names[id] })]),
  );
}
