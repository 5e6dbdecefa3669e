// The World Trigger RPG in Foundry. It has no system of its own, but its sheets fit the `cortexprime` system.

import { isOurs } from "../../actors/documents.mjs";
import { count, pointsAt } from "../../actors/fields.mjs";
import { divertTraitClicks } from "./trait-clicks.mjs";
import { followCorrections, traitSets } from "./trait-sets.mjs";

/** @import { Adapter } from "../../types.js" */
/** @import { WorldTrigger } from "./types.js" */

const POINTS = "system.pp.value";

/** @type {Adapter<WorldTrigger>} */
export const worldTrigger = {
  game: "world-trigger",
  command: "/plot",
  dice: ({ sides }) =>
    sides.flatMap(({ dice }, side) => dice.map(({ size, face }, index) => ({ key: `${side} ${index}`, size, face }))),
  rollerName: ({ sides }) => sides[0].name,

  system: {
    ids: ["cortexprime", "cortexprime-ext"],
    reads,
    fields: [pointsAt(POINTS)],
    hasOwnPoints: (actor) => !actor.getFlag("croupier", "defaultPoints"),
    setup: traitSets,
    install() {
      markDefaultPoints();
      divertTraitClicks();
      followCorrections();
    },
  },
};

/** An actor has neither points nor traits until its sheet type is chosen. @param {Actor.Implementation} actor */
function reads(actor) {
  return String(actor.type) === "character" && Boolean(foundry.utils.getProperty(actor, "system.actorType"));
}

/** Choosing a sheet type gives an actor 1 point. Until someone edits it, that is no balance to keep. */
function markDefaultPoints() {
  const { getProperty, setProperty } = foundry.utils;
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    const points = getProperty(changes, POINTS);
    if (points === undefined || isOurs(options)) return;
    const isFirst = !reads(actor) && getProperty(actor, POINTS) === undefined;
    const isEdited = count(points) !== count(getProperty(actor, POINTS));
    if (isFirst || (isEdited && actor.getFlag("croupier", "defaultPoints"))) {
      setProperty(changes, "flags.croupier.defaultPoints", isFirst);
    }
  });
}
