/** The combat tracker, for the latest Combat. */

import { make } from "./applications.mjs";
import { Hooks } from "./hooks.mjs";

function row(combatant) {
  const { name } = combatant.token ?? combatant;
  const onchange = ({ target }) => combatant.update({ initiative: target.value === "" ? null : Number(target.value) });
  const initiative = make("input", { ariaLabel: `Initiative of ${name}`, value: combatant.initiative ?? "", onchange });
  return make("li", { ariaCurrent: String(combatant === game.combat.combatant) }, name, initiative);
}

function controls(combat) {
  const button = (label, onclick) => make("button", { onclick }, label);
  if (!game.user.isGM) return [];
  if (!combat.started) return [button("Begin combat", () => combat.update({ round: 1, turn: 0 }))];
  return [
    button("Previous turn", () => combat.previousTurn()),
    button("Next turn", () => combat.nextTurn()),
    button("End combat", () => combat.delete()),
  ];
}

export function renderTracker() {
  function render() {
    const { combat } = game;
    const parts = combat && [`Round ${combat.round}`, make("ol", {}, ...combat.turns.map(row)), ...controls(combat)];
    document.getElementById("tracker").replaceChildren(...(parts ?? []));
  }
  for (const change of ["create", "update", "delete"]) {
    for (const kind of ["Combat", "Combatant"]) Hooks.on(change + kind, () => queueMicrotask(render));
  }
  render();
}
