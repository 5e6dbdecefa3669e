// The top of a duel's card: the duelists on either side of the round, each over a slip with their bid or score.

import { smallDie } from "../../../../web/ui/dice.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { nameLabel, portrait } from "../../../../web/ui/portrait.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { faceOf } from "../dice.mjs";
import { conditionName, ringName, skillName } from "../names.mjs";
import { ringSymbol } from "../symbols.mjs";
import { sealedHere } from "./sealed.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Character, Seat } from "../types.js" */
/** @import { DuelistView, DuelView } from "../wire.js" */

const UNSPOKEN = { "aria-hidden": true };
// Two ranges of hills, in a box of 400 by 60.
const HILLS = [
  "M0 60V30l34-14 30 12 40-22 44 26 30-8 42 14 44-20 30 8 42-22 36 22 28-8v42Z",
  "M0 60V44l46-10 50 12 56-8 50 10 60-14 52 10 46-8 40 8v16Z",
];

/** @param {Seat} seat @param {DuelView} duel */
export function stage(seat, duel) {
  const [left, right] = duel.duelists.map((each) => side(seat, duel, each));
  const terms = [duel.to_the_death && t("l5r.duel.to_the_death"), duel.objective].filter(Boolean).join(" · ");
  return h(
    "div.l5r-duel-stage.theme-dark",
    { class: duel.duelists.some((each) => each.may_finish) && "l5r-opening" },
    h(
      "svg.l5r-duel-hills",
      { viewBox: "0 0 400 60", preserveAspectRatio: "none", ...UNSPOKEN },
      HILLS.map((d) => h("path", { d })),
    ),
    h("header", null, h("h2", null, t("l5r.duel.title")), terms && h("p", null, terms)),
    left,
    sun(seat, duel),
    right,
  );
}

/** @param {Seat} seat @param {DuelView} duel */
function sun({ view: { table } }, duel) {
  const step = duel.duelists.some((each) => each.may_finish) ? "finishing" : duel.step;
  const round = step === "over" || step === "finishing" ? undefined : table.turn?.round;
  const label = round ? t("l5r.turn.round", { round }) : t(`l5r.duel.step.${step}`);
  return h(
    "div.l5r-duel-middle",
    null,
    h(
      "div.l5r-duel-sun",
      { role: "img", "aria-label": label },
      round && [h("small", null, t("l5r.duel.round")), h("b", null, round)],
    ),
    h("small", null, t(`l5r.duel.step.${step}`)),
  );
}

/** @param {Seat} seat @param {DuelView} duel @param {DuelistView} duelist */
function side(seat, duel, duelist) {
  const { id } = duelist;
  const character = seat.view.characters[id];
  const anyFinishes = duel.duelists.some((each) => each.may_finish);
  const isLit = anyFinishes ? duelist.may_finish : id === (duel.winner ?? seat.view.table.turn?.character);
  return h(
    "section.l5r-duelist",
    { key: id, "aria-label": character.name, class: isLit && "l5r-lit" },
    h("div.l5r-duelist-face", null, portrait(seat, id), duel.step !== "over" && stanceMark(character)),
    h("h3", { title: character.name }, nameLabel(character.name)),
    slip(seat, duel, duelist),
    duel.step !== "over" && h("div.l5r-duelist-notes", null, strifeBar(character), notes(seat, duelist, character)),
  );
}

/** @param {Character} character */
function stanceMark({ stance }) {
  const label = stance && t("l5r.status.stance", { ring: ringName(stance) });
  return stance && h("span.l5r-duelist-stance", { role: "img", "aria-label": label, title: label }, ringSymbol(stance));
}

/** @param {Character} character */
function strifeBar({ strife, composure = 0 }) {
  if (strife === undefined) return null;
  const style = { "--l5r-level": `${100 * Math.min(1, strife / Math.max(1, composure))}%` };
  return h("p.l5r-duelist-strife", { style }, t("l5r.duel.strife", { strife, composure }));
}

/** @param {Seat} seat @param {DuelView} duel @param {DuelistView} duelist */
function slip(seat, { step, winner }, { id, awaited, sealed, bid, score }) {
  const { initiative } = seat.view.characters[id];
  const round = seat.view.table.turn?.round;
  /** @param {string} look @param {Child} figure @param {string} caption */
  const paper = (look, figure, caption) =>
    h("p.l5r-slip", { key: `${look}:${round}`, class: `l5r-slip-${look}` }, h("b", null, figure), " ", h("small", null, caption));
  if (step === "over") return paper("open", score, id === winner ? t("l5r.duel.slip.winner") : t("l5r.duel.score"));
  if (awaited) return paper("empty", h("span", UNSPOKEN, "…"), t("l5r.duel.slip.awaited"));
  if (sealed) {
    const own = bid ?? sealedHere(seat, "bid", id, round);
    const caption = own === undefined ? t("l5r.duel.slip.sealed") : t("l5r.duel.slip.sealed_own", { amount: own });
    return paper("sealed", h("span.l5r-seal", UNSPOKEN), caption);
  }
  if (step === "staredown") return paper("empty", h("span", UNSPOKEN, "–"), t("l5r.duel.slip.no_bid"));
  if (step === "ready") {
    return paper(initiative === undefined ? "empty" : "open", initiative ?? "?", t("l5r.turn.initiative.label"));
  }
  const caption = bid === undefined ? t("l5r.duel.slip.initiative_alone") : t("l5r.duel.slip.initiative", { bid });
  return paper("open", initiative === undefined ? `+${bid ?? 0}` : initiative + (bid ?? 0), caption);
}

/** @param {Seat} seat @param {DuelistView} duelist @param {Character} character */
function notes(seat, { id, predicts_until: until, prediction }, { conditions = [], compromised, centered }) {
  const ring = prediction ?? sealedHere(seat, "prediction", id, until);
  const troubles = [...conditions.map(conditionName), ...(compromised ? [t("l5r.status.compromised")] : [])];
  return [
    troubles.length > 0 && h("p.l5r-duelist-troubles", null, troubles.join(", ")),
    until && h("p", null, ring ? t("l5r.duel.predict.own", { ring: ringName(String(ring)) }) : t("l5r.duel.predict.sealed")),
    centered &&
      h(
        "p",
        null,
        t("l5r.duel.center.holds", { skill: skillName(centered.skill) }),
        h("span.l5r-duelist-dice", null, centered.faces.map((face) => smallDie(faceOf("skill", face)))),
      ),
  ];
}
