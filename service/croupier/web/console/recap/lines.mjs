// A recap's lines as plain text.

import { t, worded } from "../../ui/text.mjs";

/** @import { Ending, GivenReason, StoryLine } from "../../client/wire.js" */

/** An event's sentence, and then the reason that was given for it. @param {StoryLine | GivenReason} line */
export function withReason(line) {
  return line.reason ? `${worded(line)} ${t("console.recap.quoted", { reason: line.reason })}` : worded(line);
}

/** @param {Ending} ending */
export function endingFacts({ standing, points }) {
  return t("console.recap.facts", { facts: points ? [...standing, points] : standing });
}

/** @param {Ending} ending */
export function endingLine(ending) {
  return t("console.recap.ending", { name: ending.name, facts: endingFacts(ending) });
}
