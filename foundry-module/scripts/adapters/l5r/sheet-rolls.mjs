// Sending a sheet's roll to our form. The system looks its dialog's class up at each click, so we replace that class.

import { SKILL_GROUPS } from "../../../games/l5r/controls/names.mjs";
import { idOf } from "../../actors/identity.mjs";
import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";
import { openPlay } from "../../windows/play.mjs";
import { computedTn } from "./difficulty.mjs";
import { l5rView, onUpdate, systemApi, valueOf } from "./system.mjs";
import { requestTn } from "./tn-requests.mjs";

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

/** Who rolls, unless this roll is the system's own to make. @param {PickerOptions} asked */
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
  const prefill = prefillOf(actor, asked);
  const difficulty = String(asked.difficulty ?? "").trim();
  // With no TN of its own a check is at the table's default, which follows the toolbox. So is a weapon's.
  if (!difficulty || difficulty === "0") return openPlay({ ...prefill, tn: "default" });
  if (/^\d+$/.test(difficulty) && !asked.difficultyHidden) return openPlay({ ...prefill, tn: Number(difficulty) });

  const tokens = asked.target ? [asked.target] : [...game.user.targets].map((token) => token.document);
  const targets = tokens.flatMap((token) => token.actor ?? []);
  const computed = computedTn(difficulty, actor, targets);
  const aimed = { ...prefill, target: computed?.target ? idOf(computed.target) : prefill.target };
  if (computed?.target && computed.path === "vigilance") return openPlay({ ...aimed, tn: "vigilance" });
  const isOpen = computed && !asked.difficultyHidden && (computed.target?.hasPlayerOwner ?? true);
  if (isOpen) return openPlay({ ...aimed, tn: computed.tn });
  return requestTn({ character: idOf(actor), item: prefill.item, difficulty, targets: targets.map(idOf) }, aimed);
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
    target: asked.target?.actor?.uuid ?? undefined,
  };
}

/** A technique lists skills and groups, and an NPC's sheet names only a group. @param {string} list */
function skillsIn(list) {
  const groups = new Map(Object.entries(SKILL_GROUPS));
  const named = list.toLowerCase().match(/[^,\s]+/g) ?? [];
  return [...new Set(named.flatMap((name) => groups.get(name) ?? name))];
}
