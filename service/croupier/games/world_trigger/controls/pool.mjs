// A character's pool while it is being built, and the args that it comes to.

/** @import { Mode, PoolArgs, PoolDraft, Seat, Test } from "./types.js" */

/** @returns {PoolDraft} */
export function blankPool() {
  const chosen = { picked: {}, hindered: null, combined: [], aspects: [], loose: [] };
  return { ...chosen, mode: null, isChanged: false, isBuying: false };
}

/** A draft, read against the sheet and the scene as they are now. What has left them is passed over. */
export class Pool {
  /** @param {Seat} seat @param {string} character @param {PoolDraft} draft @param {Test} [joined] The test that it is for, if that is there already. */
  constructor(seat, character, draft, joined) {
    this.seat = seat;
    this.character = character;
    this.draft = draft;
    this.isJoining = Boolean(joined);
    this.usualMode = joined?.mode ?? seat.view.table.mode;
  }

  get traits() {
    return this.seat.view.sheets[this.character].traits;
  }

  get mode() {
    return this.draft.mode ?? this.usualMode;
  }

  /** The categories that the service says give a free trait. */
  get categories() {
    return this.seat.view.table.modes[this.mode];
  }

  /** Until the user has chosen, the largest die of each of those categories. */
  get picked() {
    const largest = (/** @type {string} */ category) =>
      this.inCategory(category)
        .sort((a, b) => (this.sizeOf(b) ?? 0) - (this.sizeOf(a) ?? 0))
        .slice(0, 1);
    return (this.draft.picked[this.mode] ?? this.categories.flatMap(largest)).filter((id) => id in this.traits);
  }

  set picked(ids) {
    this.draft.picked[this.mode] = ids;
    this.draft.isChanged = true;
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

  set args({ traits = [], aspects = [], loose = [], mode }) {
    this.draft.mode = mode ?? null;
    this.picked = traits.flatMap(({ trait, combine }) => (combine ? [trait, combine] : [trait]));
    this.draft.hindered = traits.find(({ hinder }) => hinder)?.trait ?? null;
    this.draft.combined = traits.flatMap(({ trait, combine }) => (combine ? [`${trait},${combine}`] : []));
    this.draft.aspects = [...aspects];
    this.draft.loose = [...loose];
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
    return this.traits[id].die ?? this.seat.view.characters[this.character].dice?.[id];
  }

  /** Put a trait in or take it out. Unless dice are being bought, it takes the place of its category's others. @param {string} id */
  toggle(id) {
    const { picked, traits } = this;
    const rivals = this.draft.isBuying ? [] : this.inCategory(traits[id].category);
    if (picked.includes(id)) this.picked = picked.filter((each) => each !== id);
    else {
      const place = picked.findIndex((each) => rivals.includes(each));
      this.picked = picked.filter((each) => !rivals.includes(each)).toSpliced(place < 0 ? picked.length : place, 0, id);
    }
    if (!this.picked.includes(this.draft.hindered ?? "")) this.draft.hindered = null;
  }

  clear() {
    this.args = { traits: [], aspects: [], mode: this.draft.mode ?? undefined };
  }

  /** The dice stay for next time, and what belongs to one roll goes. */
  afterRoll() {
    const { picked } = this;
    this.picked = picked;
    Object.assign(this.draft, { isChanged: false, isBuying: false, reason: "" });
  }
}

/** @param {Partial<PoolArgs>} args */
export function hasNoDice({ traits, aspects, loose }) {
  return !traits?.length && !aspects?.length && !loose?.length;
}
