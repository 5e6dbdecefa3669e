// The GM's answer to a bail-out: a point for a squad's tally, or for nobody.

import { action } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { isInScene } from "../../../web/ui/fields.mjs";
import { compareText, folded, t } from "../../../web/ui/text.mjs";

/** @import { Offer } from "../../../web/client/types.js" */
/** @import { Character, Seat } from "./types.js" */

/** A button for each tally, and for each other squad in the scene, whose tally it starts. @param {Seat} seat @param {Offer} offer */
export function scoreControls(seat, offer) {
  const { characters, tallies, rolls } = seat.view;
  const ownSquad = characters[offer.character]?.group;
  const hits = Object.values(rolls).filter(({ sides, outcome }) => outcome?.zone && sides[1].character === offer.character);
  const attacker = characters[hits.sort((a, b) => Number(a.closed) - Number(b.closed)).at(-1)?.sides[0].character ?? ""];
  // A new tally is public, so it must not take its name from a hidden character.
  const squadOf = (/** @type {Character | undefined} */ each) => (each && !each.hidden ? (each.group ?? each.name) : undefined);
  const likeliest = squadOf(attacker);
  const squads = Object.values(characters).filter((each) => each.group && each.group !== ownSquad && isInScene(each));
  const taken = Object.values(tallies).map(({ name }) => folded(name));
  const fresh = [...new Set([likeliest, ...squads.map(squadOf)])].flatMap((name) =>
    name && !taken.includes(folded(name)) ? [{ id: undefined, name }] : [],
  );
  const isLikeliest = (/** @type {{name: string}} */ { name }) => folded(name) === folded(likeliest ?? "");
  const buttons = [...Object.values(tallies), ...fresh]
    .sort((a, b) => Number(isLikeliest(b)) - Number(isLikeliest(a)) || compareText(a.name, b.name))
    .map(({ id, name }) => {
      const send = () => seat.send("agent.score", id ? { offer: offer.id, tally: id } : { offer: offer.id, squad: name });
      const props = { key: id ?? name, class: isLikeliest({ name }) && "cr-primary" };
      return action(seat, t("world_trigger.bail_out.point_to", { name }), send, props);
    });
  const decline = () => seat.send("agent.score", { offer: offer.id });
  return h("div.cr-row", null, buttons, action(seat, t("world_trigger.bail_out.no_point"), decline, { key: "none" }));
}
