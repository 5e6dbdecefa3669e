// A duel's one card: the two duelists face to face, and under them whatever the duel needs next.

import { action, button, formTool, line, submit, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { choiceField, numberField } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { endTurnButton } from "../turns/order.mjs";
import { bidForm } from "./bid.mjs";
import { finishingMoves, openForm, predictedNotice, turnMoves } from "./moves.mjs";
import { scoreTable } from "./score.mjs";
import { stage } from "./stage.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Seat } from "../types.js" */
/** @import { DuelistView, DuelView } from "../wire.js" */
/** @typedef {{prompt: string, waitsFor: DuelistView[], controls: Child}} Next What the duel needs, and from whom. */

export { heldDice } from "./held-dice.mjs";

/** @param {Seat} seat @param {boolean} isMine */
export function duelCard(seat, isMine) {
  const { duel } = seat.view.duels;
  const { prompt, waitsFor, controls } = nextIn(seat, duel);
  const standIns = waitsFor.filter(({ id }) => seat.isGm && !seat.actsFor(id));
  const actFor = (/** @type {DuelistView} */ { id }) =>
    button(t("gm.act_for_named", { name: seat.nameOf(id) }), () => (seat.chosen = id), { key: id, class: "cr-quiet" });
  return h(
    "article.l5r-duel.cr-card",
    { key: "duel", "aria-label": t("l5r.duel.title"), class: isMine && "cr-yours" },
    stage(seat, duel),
    h(
      "div.l5r-duel-floor.cr-stack",
      null,
      isMine && h("span.cr-turn.cr-badge", null, t("player.your_move")),
      h("p.l5r-duel-prompt", { role: "status" }, prompt),
      duel.duelists.map((each) => predictedNotice(seat, each)),
      controls,
      seat.isGm && toolbar(seat, "duel", gmTools(seat, duel), { quiet: true, before: standIns.map(actFor) }),
    ),
  );
}

/** @param {Seat} seat @param {DuelView} duel @returns {Next} */
function nextIn(seat, duel) {
  if (duel.step === "over") return verdict(seat, duel);
  if (duel.step === "ready") return beforeTheStaredown(seat, duel);
  const dead = duel.duelists.find(({ id }) => seat.view.characters[id].conditions?.includes("dead"));
  if (dead) return { prompt: t("l5r.duel.prompt.dead", { name: seat.nameOf(dead.id) }), waitsFor: [], controls: null };
  const finishers = duel.duelists.filter((each) => each.may_finish);
  const bidders = duel.duelists.filter((each) => each.awaited);
  const mine = (/** @type {DuelistView[]} */ duelists) => duelists.filter(({ id }) => seat.actsFor(id));
  const names = (/** @type {DuelistView[]} */ duelists) => duelists.map(({ id }) => seat.nameOf(id));
  // One who plays both duelists bids for one after the other.
  const bidding = mine(bidders).slice(0, 1).map(({ id }) => bidForm(seat, id));
  if (finishers.length > 0) {
    const moves = mine(finishers).map(({ id }) => finishingMoves(seat, duel, id));
    const controls = moves.length > 0 ? moves : bidding;
    return { prompt: t("l5r.duel.prompt.finishing", { names: names(finishers) }), waitsFor: finishers, controls };
  }
  if (duel.step === "staredown") {
    const prompt = bidding.length > 0 ? t("l5r.duel.prompt.bid") : t("l5r.duel.prompt.bids", { names: names(bidders) });
    return { prompt, waitsFor: bidders, controls: bidding };
  }
  const acting = duel.duelists.filter(({ id }) => id === seat.view.table.turn?.character);
  return {
    prompt: turnPrompt(seat, acting.at(0)),
    waitsFor: acting,
    controls: [mine(acting).map((each) => turnMoves(seat, duel, each)), endTurnButton(seat)],
  };
}

/** @param {Seat} seat @param {DuelistView | undefined} acting */
function turnPrompt(seat, acting) {
  if (!acting) return t("roll.waiting_gm");
  const isOwn = !seat.isGm && seat.chosen === acting.id;
  return isOwn ? t("l5r.duel.prompt.own_turn") : t("l5r.duel.prompt.turn", { name: seat.nameOf(acting.id) });
}

/** @param {Seat} seat @param {DuelView} duel @returns {Next} */
function beforeTheStaredown(seat, { duelists }) {
  const unrolled = duelists.filter(({ id }) => seat.view.characters[id].initiative === undefined);
  const rollButton = (/** @type {DuelistView} */ { id }) => {
    const label = seat.isGm ? t("l5r.duel.roll_for", { name: seat.nameOf(id) }) : t("l5r.duel.roll");
    return action(seat, label, () => openForm(seat, id, { action: "initiative", skill: "meditation" }), {
      key: id,
      class: "cr-primary",
    });
  };
  const begin = () => seat.send("turn.next", { round: 0 });
  return {
    prompt: unrolled.length > 0 ? t("l5r.duel.prompt.initiative") : t("l5r.duel.prompt.ready"),
    waitsFor: unrolled,
    controls: [
      unrolled.filter(({ id }) => seat.actsFor(id)).map(rollButton),
      seat.isGm && action(seat, t("l5r.duel.begin"), begin, { key: "begin", class: !unrolled.length && "cr-primary" }),
    ],
  };
}

/** @param {Seat} seat @param {DuelView} duel @returns {Next} */
function verdict(seat, duel) {
  const prompt = t(`l5r.duel.verdict.${duel.margin}`, { name: seat.nameOf(duel.winner ?? "") });
  return { prompt, waitsFor: [], controls: scoreTable(seat, duel) };
}

/** @param {Seat} seat @param {DuelView} duel */
function gmTools(seat, duel) {
  if (duel.step === "over") return [{ key: "dismiss", label: t("l5r.duel.dismiss"), act: () => seat.send("duel.dismiss", {}) }];
  return [duel.step === "ready" && initiativesTool(seat, duel), endTool(seat, duel)];
}

/** @param {Seat} seat @param {DuelView} duel */
function initiativesTool(seat, { duelists }) {
  const ids = duelists.map(({ id }) => id);
  return formTool(seat, {
    key: "duel-initiative",
    label: t("l5r.turn.initiative.title"),
    blank: () => /** @type {Record<string, number | null>} */ ({}),
    fields: (draft) =>
      line(
        ids.map((id) => numberField(seat.nameOf(id), draft, id, { placeholder: seat.view.characters[id].initiative })),
        submit(seat, t("set")),
      ),
    async send(draft) {
      for (const character of ids.filter((id) => typeof draft[id] === "number")) {
        if (!(await seat.send("initiative.set", { character, value: draft[character] }))) return false;
      }
      return true;
    },
  });
}

/** @param {Seat} seat @param {DuelView} duel */
function endTool(seat, { duelists }) {
  /** @type {[string | null, string][]} */
  const options = duelists.map(({ id }) => [id, seat.nameOf(id)]);
  return formTool(seat, {
    key: `duel-end:${duelists.map(({ id }) => id)}`,
    label: t("l5r.duel.end.title"),
    blank: () => ({ achieved: /** @type {string | null} */ (null) }),
    fields: (draft) =>
      line(
        choiceField(t("l5r.duel.end.achieved"), draft, "achieved", [...options, [null, t("l5r.duel.end.neither")]]),
        submit(seat, t("l5r.duel.end.button")),
      ),
    async send(draft) {
      const result = await seat.send("duel.end", { ...draft });
      if (result) seat.reveal(".l5r-duel");
      return result;
    },
  });
}
