// Harm that comes from no attack's card: a spell, a fall, or a blow under a concealed TN.

import { formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { characterOptions, checkField, choiceField, numberField, selectField } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { optionsOf, term } from "../names.mjs";

/** @import { Seat } from "../types.js" */

const DAMAGE_KINDS = ["physical", "supernatural", "direct"];

/** @param {Seat} seat @param {{character: string | null}} draft */
function victimField(seat, draft) {
  const options = characterOptions(seat);
  return selectField(t("field.character"), draft, "character", [[null, t("choose")], ...options], { required: true });
}

/** @param {Seat} seat @param {string | null} [character] Without one, the form asks. */
export function harmTool(seat, character = null) {
  return formTool(seat, {
    key: `harm:${character}`,
    label: t("l5r.harm.title"),
    hint: t("l5r.harm.hint"),
    blank: () => ({ character, damage: null, kind: DAMAGE_KINDS[0], deadliness: null, razor_edged: false }),
    fields: (draft) => [
      line(
        !character && victimField(seat, draft),
        numberField(t("l5r.sheet.damage"), draft, "damage", { required: true }),
        numberField(t("l5r.sheet.deadliness"), draft, "deadliness", { placeholder: 0 }),
        checkField(term("razor_edged"), draft, "razor_edged"),
      ),
      line(
        choiceField(t("l5r.harm.kind"), draft, "kind", optionsOf(DAMAGE_KINDS, term)),
        submit(seat, t("l5r.harm.button")),
      ),
    ],
    send: (draft) => seat.send("harm.deal", { ...draft, deadliness: draft.deadliness ?? 0 }),
  });
}

/** @param {Seat} seat @param {string | null} [character] Without one, the form asks. */
export function strikeTool(seat, character = null) {
  return formTool(seat, {
    key: `strike:${character}`,
    label: t("l5r.strike.inflict"),
    hint: t("l5r.strike.hint"),
    blank: () => ({ character, severity: null, razor_edged: false, tn: 1 }),
    fields: (draft) =>
      line(
        !character && victimField(seat, draft),
        numberField(t("l5r.strike.severity_label"), draft, "severity", { required: true }),
        numberField(t("l5r.tn.label"), draft, "tn", { min: 1, required: true }),
        checkField(term("razor_edged"), draft, "razor_edged"),
        submit(seat, t("l5r.strike.button")),
      ),
    send: (draft) => seat.send("strike.inflict", { ...draft }),
  });
}
