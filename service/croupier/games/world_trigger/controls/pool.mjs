// A character's pool while it is being built, and the args that it comes to.

import { folded, t } from "../../../web/ui/text.mjs";

/** @import { Mode, PoolArgs, PoolDraft, Seat, Test } from "./types.js" */

/** The fields of every pool's form, by how long each lasts. */
export const POOL_CHOICES = {
  habits: /** @type {Pick<PoolDraft, "picked">} */ ({ picked: {} }),
  scene: /** @type {Pick<PoolDraft, "aspects">} */ ({ aspects: [] }),
  once: /** @type {Omit<PoolDraft, "picked" | "aspects" | "mode">} */ ({
    bought: [],
    hindered: null,
    combined: [],
    loose: [],
    isChanged: false,
    isBuying: false,
    reason: "",
  }),
};

/** A draft, read against the sheet and the scene as they are now. What has left them is passed over. */
export class Pool {
  /**
   * @param {Seat} seat @param {string} character @param {PoolDraft} draft
   * @param {{joined?: Test, defends?: boolean}} [occasion] The test that it joins, and whether it answers an attack.
   */
  constructor(seat, character, draft, { joined, defends = false } = {}) {
    this.seat = seat;
    this.character = character;
    this.draft = draft;
    this.isJoining = Boolean(joined);
    this.defends = defends;
    this.usualMode = joined?.mode ?? seat.view.table.mode;
    if (draft.mode?.insteadOf !== this.usualMode) draft.mode = null;
  }

  get traits() {
    return this.seat.view.sheets[this.character].traits;
  }

  get mode() {
    return this.draft.mode?.chosen ?? this.usualMode;
  }

  set mode(chosen) {
    this.draft.mode = chosen === this.usualMode ? null : { chosen, insteadOf: this.usualMode };
  }

  /** The categories that the service says give a free trait. */
  get categories() {
    return this.seat.view.table.modes[this.mode];
  }

  /** At most one trait of each of those categories. */
  get free() {
    const ids = this.draft.picked[this.mode] ?? this.categories.flatMap((each) => this.#startingTrait(each) ?? []);
    const vacant = new Set(this.categories);
    return ids.filter((id) => vacant.delete(this.traits[id]?.category));
  }

  set free(ids) {
    this.draft.picked[this.mode] = ids;
    this.draft.isChanged = true;
  }

  /** Every trait in the pool. */
  get picked() {
    return [...new Set([...this.free, ...this.draft.bought.filter((id) => id in this.traits)])];
  }

  /** The picked trigger skills, two by two. */
  get pairs() {
    const triggers = this.picked.filter((id) => this.traits[id].category === "trigger");
    return triggers.flatMap((id, index) => (index % 2 ? [/** @type {const} */ ([triggers[index - 1], id])] : []));
  }

  /** @returns {PoolArgs} */
  get args() {
    const { hindered, combined, aspects, loose } = this.draft;
    const partners = new Map(this.pairs.filter((pair) => combined.includes(pair.join())));
    const rolled = this.picked.filter((id) => ![...partners.values()].includes(id));
    return {
      traits: rolled.map((trait) => ({ trait, hinder: trait === hindered || undefined, combine: partners.get(trait) })),
      aspects: aspects.filter((id) => id in this.seat.view.aspects),
      loose: loose.length ? loose : undefined,
      mode: this.mode,
    };
  }

  set args({ traits = [], aspects = [], loose = [], mode = this.usualMode }) {
    this.mode = mode;
    this.free = [];
    Object.assign(this.draft, {
      bought: [],
      hindered: traits.find(({ hinder }) => hinder)?.trait ?? null,
      combined: traits.flatMap(({ trait, combine }) => (combine ? [`${trait},${combine}`] : [])),
      aspects: [...aspects],
      loose: [...loose],
    });
    for (const { trait, combine = trait } of traits) [trait, combine].forEach((id) => this.add(id));
  }

  get isEmpty() {
    return hasNoDice(this.args);
  }

  /** @param {string} category */
  inCategory(category) {
    return Object.keys(this.traits).filter((id) => this.traits[id].category === category);
  }

  /** @param {string} id */
  sizeOf(id) {
    return this.traits[id].die ?? this.seat.view.characters[this.character].dice?.[id] ?? 0;
  }

  /** Put a trait in its category's free place, or buy it if that is taken. @param {string} id */
  add(id) {
    if (!(id in this.traits) || this.picked.includes(id)) return;
    const { category } = this.traits[id];
    const isTaken = this.free.some((each) => this.traits[each].category === category);
    if (this.categories.includes(category) && !isTaken) this.free = [...this.free, id];
    else this.draft.bought.push(id);
  }

  /** Put a trait in or take it out. Unless dice are being bought, it takes the place of its category's others. @param {string} id */
  toggle(id) {
    const { draft, free } = this;
    const isIn = this.picked.includes(id);
    const leaving = isIn ? [id] : draft.isBuying ? [] : this.inCategory(this.traits[id].category);
    draft.bought = draft.bought.filter((each) => !leaving.includes(each));
    this.free = free.flatMap((each) => (leaving.includes(each) ? (isIn ? [] : id) : each));
    if (!isIn) this.add(id);
    if (!this.picked.includes(draft.hindered ?? "")) draft.hindered = null;
  }

  clear() {
    this.args = { traits: [], aspects: [], mode: this.mode };
  }

  /** Until the user has chosen: Defense against an attack, and otherwise the largest die. @param {string} category */
  #startingTrait(category) {
    const ids = this.inCategory(category).sort((a, b) => this.sizeOf(b) - this.sizeOf(a));
    const defense = ["defense", "defence", folded(t("world_trigger.trait.defense"))];
    const isDefense = (/** @type {string} */ id) => defense.includes(id) || defense.includes(folded(this.traits[id].name));
    return (this.defends && ids.find(isDefense)) || ids.at(0);
  }
}

/** @param {Partial<PoolArgs>} args */
export function hasNoDice({ traits, aspects, loose }) {
  return !traits?.length && !aspects?.length && !loose?.length;
}
