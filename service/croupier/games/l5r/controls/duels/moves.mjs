// What a duelist can do on their turn, and the finishing blow.

import { action, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { detailed, group } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { ringName, RINGS, skillName } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";
import { rememberSealed } from "./sealed.mjs";

/** @import { Prefill } from "../../../../web/client/types.js" */
/** @import { Seat } from "../types.js" */
/** @import { DuelistView, DuelView } from "../wire.js" */

const PREDICTABLE = /** @type {const} */ (["air", "earth", "fire", "water"]);

/** @param {Seat} seat @param {string} id @param {Prefill} prefill */
export function openForm(seat, id, prefill) {
  seat.chosen = id;
  seat.game.prefill(seat, id, prefill);
  seat.reveal(".cr-roll-form");
}

/** @param {DuelView} duel @param {string} id */
function foeOf({ duelists }, id) {
  return duelists[duelists[0].id === id ? 1 : 0].id;
}

/** @param {Seat} seat @param {DuelView} duel @param {DuelistView} duelist */
export function turnMoves(seat, duel, duelist) {
  const { id } = duelist;
  const reason = seat.game.isBusy(seat, seat.view.characters[id]) && t("l5r.duel.finish_check");
  const strike = () => openForm(seat, id, { action: "attack", target: foeOf(duel, id) });
  const tools = [
    { key: "strike", label: t("l5r.duel.strike"), act: strike },
    { key: "predict", label: t("l5r.duel.predict.title"), render: predictChoices.bind(null, seat, id) },
    { key: "center", label: t("l5r.duel.center.title"), render: centerChoices.bind(null, seat, id) },
  ];
  return h(
    "div.l5r-duel-moves.cr-stack",
    { key: `moves:${id}` },
    reason ? h("p.cr-waiting", null, reason) : [stances(seat, duelist), toolbar(seat, `duel:${id}`, tools)],
  );
}

/** @param {Seat} seat @param {DuelistView} duelist */
function stances(seat, { id, barred_ring: barred }) {
  const buttons = RINGS.filter((ring) => seat.view.sheets[id].rings[ring]).map((ring) =>
    action(seat, ringLabel(ring), () => seat.send("stance.set", { character: id, ring }), {
      key: ring,
      class: `cr-chip l5r-${ring}`,
      disabled: ring === barred,
      "aria-pressed": ring === seat.view.characters[id].stance,
    }),
  );
  return h("div.l5r-duel-stances", { role: "group", "aria-label": t("l5r.status.take_stance") }, buttons);
}

/** It stands where a roll was expected, so it comes into sight. @param {Seat} seat @param {DuelistView} duelist */
export function predictedNotice(seat, { id, barred_ring: ring }) {
  const props = { key: `predicted:${id}`, role: "alert", mounted: () => seat.reveal(".l5r-duel") };
  const text = ring && seat.actsFor(id) && t("l5r.duel.refusals.predicted", { ring: ringName(ring) });
  return text && h("p.cr-notice.cr-warn", props, text);
}

/** @param {Seat} seat @param {string} id @param {() => void} done */
function predictChoices(seat, id, done) {
  const predict = async (/** @type {typeof PREDICTABLE[number]} */ ring) => {
    const until = (seat.view.table.turn?.round ?? 0) + 1;
    if (!(await seat.send("duel.predict", { character: id, ring }))) return;
    rememberSealed(seat, "prediction", id, until, ring);
    done();
  };
  const choices = PREDICTABLE.map((ring) => action(seat, ringLabel(ring), () => predict(ring), { key: ring }));
  return h(
    "div.l5r-predict.cr-stack",
    null,
    h("p.cr-muted", null, t("l5r.duel.predict.hint")),
    group(t("l5r.duel.predict.label"), choices),
  );
}

/**
 * Center needs Void stance, so choosing a skill takes that first.
 * @param {Seat} seat @param {string} id @param {() => void} done
 */
function centerChoices(seat, id, done) {
  const isInVoid = seat.view.characters[id].stance === "void";
  const center = async (/** @type {string} */ skill) => {
    if (!isInVoid && !(await seat.send("stance.set", { character: id, ring: "void" }))) return;
    if (await seat.send("duel.center", { character: id, skill }, { rolls: true })) done();
  };
  const ranks = Object.entries(seat.view.sheets[id].skills).filter(([, rank]) => rank > 0);
  const choices = ranks
    .sort(([one, rank], [other, otherRank]) => Number(other === "melee") - Number(one === "melee") || otherRank - rank)
    .map(([skill, rank]) => action(seat, detailed(skillName(skill), rank), () => center(skill), { key: skill }));
  return h(
    "div.cr-stack",
    null,
    h("p.cr-muted", null, isInVoid ? t("l5r.duel.center.hint") : t("l5r.duel.center.hint_with_stance")),
    choices.length > 0 ? group(t("l5r.duel.center.label"), choices) : h("p", null, t("l5r.duel.center.no_skill")),
  );
}

/** @param {Seat} seat @param {DuelView} duel @param {string} id */
export function finishingMoves(seat, duel, id) {
  const target = foeOf(duel, id);
  const strike = () => openForm(seat, id, { action: "attack", target, finishing: true });
  return h(
    "div.cr-stack",
    { key: `finishing:${id}` },
    h("p.cr-muted", null, t("l5r.duel.finishing.hint")),
    action(seat, t("l5r.duel.finishing.strike", { name: seat.nameOf(target) }), strike, { class: "cr-primary l5r-finish" }),
    action(seat, seat.forWhom(t("l5r.duel.finishing.decline"), id), () => seat.send("duel.decline", { character: id }), {
      class: "cr-quiet",
    }),
  );
}
