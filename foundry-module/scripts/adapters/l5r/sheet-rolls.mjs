// Sending a sheet's roll to our form. The system looks its dialog's class up at each click, so we replace that class.

import { SKILL_GROUPS } from "../../../games/l5r/controls/constants.mjs";
import { idOf, targetedTokens } from "../../actors/identity.mjs";
import { introduce } from "../../actors/roster.mjs";
import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";
import { openPlay } from "../../windows/play.mjs";
import { computedTn, isHighestVigilance } from "./difficulty.mjs";
import { l5rView, onUpdate, systemApi, valueOf } from "./system.mjs";
import { requestTn } from "./tn-requests.mjs";

/** @import { Sheet } from "../../../games/l5r/controls/wire.js" */
/** @import { Prefill } from "../../../web/client/types.js" */
/** @import { PickerOptions } from "./types.js" */

/** The tracker can ask for several characters' initiative at once. The first has the form. @type {Prefill[]} */
let initiatives = [];
let isCollecting = false;

export function divertSheetRolls() {
  const system = systemApi();
  if (!system.DicePickerDialog) return;

  system.DicePickerDialog = class extends system.DicePickerDialog {
    #asked;

    /** @param {PickerOptions} [options] */
    constructor(options = {}) {
      super(options);
      this.#asked = options;
    }

    /** @override @param {unknown[]} args */
    render(...args) {
      const actor = this.rendered ? undefined : divertedActor(this.#asked);
      if (!actor) return super.render(...args);
      if (this.#asked.isInitiativeRoll) queueInitiative(actor, this.#asked);
      else openCheck(actor, this.#asked).catch(report);
      return this;
    }
  };

  onUpdate(({ roll, view }) => {
    const check = view.rolls[roll ?? ""];
    if (check?.outcome?.initiative === undefined || !initiatives.some((each) => each.character === check.character))
      return;
    initiatives = initiatives.filter(({ character }) => character !== check.character);
    if (initiatives.length) void openPlay(initiatives[0]);
  });
}

/** The actor who rolls, or undefined to leave this roll to the system. @param {PickerOptions} asked */
function divertedActor(asked) {
  const { system, view } = client;
  if (!system || !game.settings.get("croupier", "sheetRolls")) return undefined;
  const candidates = [
    asked.actor,
    game.actors.get(asked.actorId ?? ""),
    game.actors.find(({ name }) => name === asked.actorName),
    canvas.tokens?.controlled[0]?.actor,
    game.user.character,
  ];
  const actor = candidates.find((each) => each?.isOwner);
  return actor && system.reads(actor) && (client.isGm || view?.sheets[idOf(actor)]) ? actor : undefined;
}

/** @param {Actor.Implementation} actor @param {PickerOptions} asked */
async function openCheck(actor, asked) {
  await introduce(actor);
  const tokens = asked.target ? [asked.target] : targetedTokens();
  // Only a technique lists its skills. A skill or a weapon has one target.
  const targets = tokens.slice(0, asked.skillsList ? undefined : 1).flatMap((token) => token.actor ?? []);
  const clicked = { ...prefillOf(actor, asked), targets: [...new Set(targets.map(idOf))] };
  const sheet = l5rView()?.sheets[idOf(actor)];
  const ability = sheet?.abilities[clicked.item ?? ""];
  const prefill = sheet && ability ? { ...clicked, ...techniqueFields(clicked, sheet, actor) } : clicked;
  if (ability?.tn !== undefined) return openPlay(prefill);

  const difficulty = String(asked.difficulty ?? "").trim();
  // With no TN of its own a check is at the table's default, which follows the toolbox. So is a weapon's.
  if (!difficulty || difficulty === "0") return openPlay({ ...prefill, tn: "default" });
  if (/^\d+$/.test(difficulty) && !asked.difficultyHidden) return openPlay({ ...prefill, tn: Number(difficulty) });
  if (isHighestVigilance(difficulty, targets)) return openPlay({ ...prefill, tn: "vigilance" });

  const computed = computedTn(difficulty, actor, targets);
  const isOpen = computed && !asked.difficultyHidden && (computed.target?.hasPlayerOwner ?? true);
  if (isOpen) return openPlay({ ...prefill, tn: computed.tn });
  return requestTn({ character: idOf(actor), item: clicked.item, difficulty, targets: clicked.targets }, prefill);
}

/**
 * What the table holds of a technique leads, since its owner may have corrected it. Of several readied weapons, the
 * form takes the one that was used last. The system writes `void` for a technique that any ring will do for.
 * @param {{item?: string, ring: unknown, skills?: string[]}} clicked @param {Sheet} sheet @param {Actor.Implementation} actor
 */
function techniqueFields({ item = "", ring, skills }, { abilities, weapons }, actor) {
  const ability = abilities[item];
  const readied = Object.keys(weapons).filter((id) => weapons[id].readied && skills?.includes(weapons[id].skill ?? "melee"));
  return {
    technique: item,
    item: readied.length === 1 ? readied[0] : undefined,
    ring: ability.ring ?? (ring === "void" ? valueOf(actor, "system.stance") : ring),
    skill: undefined,
    skills: ability.skill && !skills?.includes(ability.skill) ? undefined : skills,
  };
}

/** @param {Actor.Implementation} actor @param {PickerOptions} asked */
function queueInitiative(actor, asked) {
  const table = l5rView()?.table;
  const prefill = {
    ...prefillOf(actor, asked),
    action: "initiative",
    // The system gives this as text, and a fork of it as a boolean.
    surprised: String(valueOf(actor, "isPrepared")) === "false",
    // Under a concealed TN the result could not go to the tracker, so the game's own TN is used.
    tn: table?.default_concealed ? undefined : table?.default_tn,
  };
  if (!isCollecting) initiatives = [];
  if (initiatives.push(prefill) > 1) return;
  isCollecting = true;
  void openPlay(prefill).finally(() => (isCollecting = false));
}

/** @param {Actor.Implementation} actor @param {PickerOptions} asked */
function prefillOf(actor, asked) {
  const skills = skillsIn(asked.skillId || asked.skillCatId || asked.skillsList || "");
  const rank = (/** @type {string} */ skill) => l5rView()?.sheets[idOf(actor)]?.skills[skill] ?? 0;
  return {
    character: idOf(actor),
    ring: asked.ringId || valueOf(actor, "system.stance"),
    skill: skills.toSorted((a, b) => rank(b) - rank(a)).at(0),
    skills: asked.skillId || !skills.length ? undefined : skills,
    item: asked.item?.id ?? asked.itemUuid?.split(".").at(-1),
  };
}

/** A technique lists skills and groups, and an NPC's sheet names only a group. @param {string} list */
function skillsIn(list) {
  const groups = new Map(Object.entries(SKILL_GROUPS));
  const named = list.toLowerCase().match(/[^,\s]+/g) ?? [];
  return [...new Set(named.flatMap((name) => groups.get(name) ?? name))];
}
