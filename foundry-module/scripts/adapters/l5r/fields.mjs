// The values and conditions of an `l5r5e` actor that are mirrored.

import { SETTABLE_CONDITIONS } from "../../../games/l5r/controls/constants.mjs";
import { term } from "../../../games/l5r/controls/names.mjs";
import { t } from "../../../web/ui/text.mjs";
import { count, pointsAt } from "../../actors/fields.mjs";
import { l5rView } from "./system.mjs";

/** @import { Field, FieldValue, StatusMirror } from "../../types.js" */
/** @import { L5r } from "./types.js" */

/** @type {Field<number, L5r>} */
const STRIFE = {
  name: "strife",
  path: "system.strife.value",
  read: count,
  title: () => t("foundry.l5r.strife"),
  intent: ({ character, from, to, isGm, reason }) => [
    "strife.adjust",
    { character: character.id, ...(isGm ? { set: to } : { add: to - from }), reason },
  ],
};

/** @type {Field<number, L5r>} */
const FATIGUE = {
  name: "fatigue",
  path: "system.fatigue.value",
  initial: 0,
  read: count,
  title: () => t("foundry.l5r.fatigue"),
  // Never `add`: an add-on may make the same edit from several browsers.
  intent: ({ character, to, reason }) => ["fatigue.adjust", { character: character.id, set: Math.max(0, to), reason }],
};

/** @type {Field<string, L5r>} */
const STANCE = {
  name: "stance",
  path: "system.stance",
  read: String,
  title: () => t("foundry.l5r.stance"),
  label: term,
  isSecret: ({ secrets }) => Boolean(secrets?.includes("stance")),
  // A sheet always shows a stance, but the table has one only in a conflict.
  intent: ({ character, to }) =>
    l5rView()?.table.conflict ? ["stance.set", { character: character.id, ring: to }] : null,
};

/** @type {Field<FieldValue, L5r>[]} */
export const FIELDS = [pointsAt("system.void_points.value"), STRIFE, FATIGUE, STANCE];

/** The system sets Compromised and Incapacitated itself, from strife and fatigue. @type {StatusMirror<L5r>} */
export const conditions = {
  held: (id, { characters }) =>
    Object.fromEntries(SETTABLE_CONDITIONS.map((each) => [each, Boolean(characters[id]?.conditions?.includes(each))])),
  intent: (character, condition, on) => ["condition.set", { character, condition, on }],
};
