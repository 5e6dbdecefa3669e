/** What the `l5r5e` system was seen to do that matters to a module. */

import { ApplicationV2, make } from "../applications.mjs";
import { Roll, termClasses } from "../dice.mjs";
import { Actor, fromUuidSync } from "../documents.mjs";
import { Hooks } from "../hooks.mjs";
import { GmToolbox, TOOLBOX_SETTINGS } from "./l5r5e-toolbox.mjs";

const RINGS = ["air", "earth", "fire", "water", "void"];
// It has no "dead".
const STATUSES = `afflicted bleeding burning compromised dazed disoriented dying enraged exhausted immobilized
  incapacitated intoxicated possessed prone silenced unconscious`
  .split(/\s+/)
  .concat(RINGS.flatMap((ring) => [`lightly_wounded_${ring}`, `severely_wounded_${ring}`]));

const BLANK = {
  rings: Object.fromEntries(RINGS.map((ring) => [ring, 1])),
  ...Object.fromEntries(["void_points", "strife", "fatigue"].map((name) => [name, { value: 0, max: 1 }])),
  stance: "void",
  prepared: true,
};

/** Of the sheet, only one skill. */
class Sheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { title: "Sheet" } };

  _renderHTML() {
    const { actor } = this.options;
    const onclick = () => new game.l5r5e.DicePickerDialog({ actor, skillId: "fitness" }).render(true);
    const skill = make("span", { className: "dice-picker", onclick }, "Fitness");
    skill.dataset.skill = "fitness";
    return skill;
  }

  _replaceHTML(skill, content) {
    content.replaceChildren(skill);
  }
}

class Samurai extends Actor {
  /** It gives nothing back. */
  static async create(data, options) {
    await super.create({ system: BLANK, ...data }, options);
  }

  /** It gives nothing back. */
  async update(changes, options) {
    await super.update(changes, options);
  }

  /** Two statuses follow an edit before any hook has seen it. */
  async _preUpdate({ system: typed = {} }) {
    if (this.type === "army") return;
    const exceeds = (counter, limit) => (typed[counter]?.value ?? this.system[counter].value) > this.system[limit];
    await this.toggleStatusEffect("compromised", { active: exceeds("strife", "composure") });
    await this.toggleStatusEffect("incapacitated", { active: exceeds("fatigue", "endurance") });
  }

  /** A character's attributes come from the rings and the modifiers. An NPC's are typed. */
  prepareData() {
    super.prepareData();
    const { system } = this;
    if (this.type !== "army") system.void_points.max = system.rings.void;
    if (this.type !== "character") return;
    const { air, earth, fire, water } = system.rings;
    const base = {
      composure: 2 * (earth + water),
      endurance: 2 * (earth + fire),
      focus: air + fire,
      vigilance: Math.ceil((air + water) / 2),
    };
    for (const name of Object.keys(base)) system[name] = base[name] + (system.modifiers?.character?.[name] ?? 0);
  }

  /** The system gives text, and a fork of its release for Foundry 14 a boolean. */
  get isPrepared() {
    return game.release.generation >= 14 ? this.system.prepared : String(this.system.prepared);
  }

  get statusRank() {
    return Math.floor(this.system.social.status / 10);
  }
}

/** Its facts are stored with it, and name documents by uuid. */
class RollL5r5e extends Roll {
  static fromData(data) {
    const roll = super.fromData(data);
    if (!data.data || !data.l5r5e.dicesTypes) throw new Error("The system cannot rebuild this roll");
    roll.l5r5e = { ...data.l5r5e };
    for (const name of ["actor", "item", "target"]) roll.l5r5e[name] &&= fromUuidSync(data.l5r5e[name].uuid);
    return roll;
  }
}

export function installL5r5e() {
  const opened = [];

  class DicePickerDialog {
    constructor(options = {}) {
      this.options = options;
    }
    render() {
      opened.push(this.options.skillId);
      return this;
    }
  }

  const clickOnSheet = (uuid, options) => {
    new game.l5r5e.DicePickerDialog({ actor: fromUuidSync(uuid), ...options }).render(true);
  };

  Hooks.once("init", () => {
    termClasses.add("RingDie").add("AbilityDie");
    Object.assign(CONFIG.Actor, { documentClass: Samurai, sheetClass: Sheet });
    CONFIG.Dice.rolls.unshift(RollL5r5e);
    CONFIG.statusEffects = STATUSES.map((id) => ({ id }));
    game.l5r5e = { DicePickerDialog, GmToolbox, RollL5r5e, RingDie: class {}, AbilityDie: class {} };
    for (const [name, value] of Object.entries(TOOLBOX_SETTINGS)) {
      game.settings.register("l5r5e", name, { scope: "world", default: value });
    }
    Object.assign(globalThis.standIn, {
      systemRollerOpenedFor: opened,
      clickOnSheet,
      /** The system does this by itself, a moment after `ready`. */
      openToolbox: () => void new game.l5r5e.GmToolbox().render({ force: true }),
      /** The tracker opens one dialog for each combatant, all at once. */
      rollAll() {
        for (const { actor } of game.combat.combatants.filter(
          (each) => each.initiative === null && each.actor.isOwner,
        )) {
          clickOnSheet(actor.uuid, { skillId: "tactics", isInitiativeRoll: true });
        }
      },
    });
  });
}
