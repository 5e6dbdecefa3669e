/** Documents, kept flat by uuid. An unlinked token's actor is its base actor with the token's own changes on top. */

import { Roll } from "./dice.mjs";
import { Hooks } from "./hooks.mjs";
import { diff, expandObject, getProperty, merge, randomID, revived, setProperty } from "./utils.mjs";
import * as wire from "./wire.mjs";

const OWNER = 3;
const ASSISTANT = 3;
const TOKEN_ACTOR = /^(Scene\.\w+\.Token\.\w+)\.(Actor\..+)$/;

export const sources = new Map();
const instances = new Map();
/** Raised by every change, after which each document prepares its data anew. */
let revision = 0;

function sourceOf(uuid) {
  const [, token, base] = uuid.match(TOKEN_ACTOR) ?? [];
  if (!token) return sources.get(uuid);
  const isUnlinked = sources.has(token) && !sources.get(token).actorLink;
  const exists = isUnlinked && (sources.has(base) || sources.has(uuid));
  return exists ? merge(sources.get(base) ?? {}, sources.get(uuid) ?? {}) : undefined;
}

export function fromUuidSync(uuid) {
  if (!sourceOf(uuid)) return null;
  if (!instances.has(uuid)) instances.set(uuid, new (classOf(uuid.split(".").at(-2)))(uuid));
  return instances.get(uuid);
}

/** A system may put its own class in place of the host's. */
const classOf = (kind) => CONFIG[kind]?.documentClass ?? CLASSES[kind];

export class Collection {
  constructor(prefix) {
    this.prefix = `${prefix}.`;
  }
  get contents() {
    const under = (prefix) =>
      [...sources.keys()].flatMap((uuid) => (uuid.startsWith(prefix) ? uuid.slice(prefix.length) : []));
    const ids = new Set([this.prefix.match(TOKEN_ACTOR)?.[2] ?? this.prefix, this.prefix].flatMap(under));
    return [...ids].filter((id) => !id.includes(".")).map((id) => this.get(id));
  }
  get = (id) => fromUuidSync(this.prefix + id) ?? undefined;
  has = (id) => Boolean(this.get(id));
  find = (test) => this.contents.find(test);
  filter = (test) => this.contents.filter(test);
  some = (test) => this.contents.some(test);
  [Symbol.iterator] = () => this.contents.values();
}

class Document {
  #last;
  #prepared = {};

  constructor(uuid) {
    const parts = uuid.split(".");
    this.uuid = uuid;
    [this.documentName, this.id] = parts.slice(-2);
    this.parent = parts.length > 2 ? fromUuidSync(parts.slice(0, -2).join(".")) : null;
    this.#last = sourceOf(uuid);
    for (const field of this.constructor.fields) {
      Object.defineProperty(this, field, { get: () => structuredClone(this._source[field]) });
    }
  }

  static fields = ["name"];

  static get documentName() {
    return Object.keys(CLASSES).find((kind) => this === CLASSES[kind] || this.prototype instanceof CLASSES[kind]);
  }

  static get implementation() {
    return classOf(this.documentName);
  }

  /** A deleted document still shows what it last held. */
  get _source() {
    return (this.#last = sourceOf(this.uuid) ?? this.#last);
  }

  /** As the system has prepared it. */
  get system() {
    if (this.#prepared.revision !== revision) {
      this.#prepared = { revision, system: structuredClone(this._source.system) };
      this.prepareData();
    }
    return this.#prepared.system;
  }

  prepareData() {}
  async _preUpdate() {}

  static async create(data, { keepId = false, parent = null } = {}) {
    const _id = (keepId && data._id) || randomID();
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw new Error(`"${_id}" is not a valid document id`);
    const uuid = [parent?.uuid, this.documentName, _id].filter(Boolean).join(".");
    await wire.request({ type: "create", uuid, data: expandObject({ ...data, _id }), options: {} });
    return fromUuidSync(uuid);
  }

  async update(changes, options = {}) {
    const changed = expandObject(changes);
    await this._preUpdate(changed, options, game.user);
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changed, options, game.user.id)) return undefined;
    const data = options.diff === false ? changed : diff(this._source, changed);
    if (!Object.keys(data).length) return undefined;
    await wire.request({ type: "update", uuid: this.uuid, data, options });
    return this;
  }

  async delete() {
    if (!Hooks.call(`preDelete${this.documentName}`, this, {}, game.user.id)) return;
    await wire.request({ type: "delete", uuid: this.uuid, options: {} });
  }

  getFlag = (scope, key) => structuredClone(this._source.flags?.[scope]?.[key]);

  toObject(source = true) {
    return { ...structuredClone(this._source), ...(!source && { system: this.system }), _id: this.id };
  }
}

export class User extends Document {
  static fields = ["name", "role"];
  active = false;
  targets = new Set();
  get isGM() {
    return this.role >= ASSISTANT;
  }
  get isSelf() {
    return this === game.user;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
  hotbar = {};
  assignHotbarMacro = async (macro, slot) => void (this.hotbar[slot] = macro.id);
}

export class Actor extends Document {
  static fields = ["name", "type", "img"];
  items = new Collection(`${this.uuid}.Item`);
  effects = new Collection(`${this.uuid}.ActiveEffect`);
  token = this.parent;
  isToken = Boolean(this.parent);
  renders = 0;
  #sheet;
  get sheet() {
    return (this.#sheet ??= new CONFIG.Actor.sheetClass({ actor: this }));
  }
  async delete() {
    await super.delete();
    await this.#sheet?.close();
  }
  render = () => void this.renders++;
  get prototypeToken() {
    return { name: this.name, ...this._source.prototypeToken };
  }
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => [...effect.statuses]));
  }
  /** Active Effects here can only add. */
  prepareData() {
    for (const { key, value } of this.effects.contents.flatMap((effect) => effect._source.changes ?? [])) {
      setProperty(this, key, Number(getProperty(this, key) ?? 0) + Number(value));
    }
  }
  async toggleStatusEffect(id, { active = !this.statuses.has(id) } = {}) {
    if (!CONFIG.statusEffects.some((each) => each.id === id)) throw new Error(`Invalid status id "${id}"`);
    const found = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (active && !found.length) await ActiveEffect.create({ statuses: [id] }, { parent: this });
    if (!active) await Promise.all(found.map((effect) => effect.delete()));
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  testUserPermission(user, level) {
    const { ownership = {} } = this._source;
    return user.isGM || (ownership[user.id] ?? ownership.default) >= { OWNER }[level];
  }
  toObject(source) {
    const embedded = (collection) => collection.contents.map((each) => each.toObject(source));
    return { ...super.toObject(source), items: embedded(this.items), effects: embedded(this.effects) };
  }
}

export class Item extends Document {
  static fields = ["name", "type"];
  toAnchor() {
    const anchor = Object.assign(document.createElement("a"), { className: "content-link", textContent: this.name });
    anchor.dataset.uuid = this.uuid;
    return anchor;
  }
}

export class ActiveEffect extends Document {
  get statuses() {
    return new Set(this._source.statuses);
  }
}

export class Macro extends Document {
  static fields = ["name", "command", "img"];
  isAuthor = this._source.author === game.user.id;
  execute = () => new Function(this.command)();
  static create = (data) => super.create({ author: game.user.id, ...data });
}

export class Scene extends Document {
  tokens = new Collection(`${this.uuid}.Token`);
}

export class Token extends Document {
  static fields = ["name", "hidden", "actorId", "actorLink", "texture"];
  get actor() {
    return fromUuidSync(`${this.actorLink ? "" : `${this.uuid}.`}Actor.${this.actorId}`);
  }
  /** What the canvas shows, and what users select and target. */
  object = Object.defineProperty({ document: this }, "actor", { get: () => this.actor });
}

export class Combat extends Document {
  static fields = ["round", "_stats"];
  combatants = new Collection(`${this.uuid}.Combatant`);
  get started() {
    return this.round > 0;
  }
  get turn() {
    return this._source.turn ?? null;
  }
  get turns() {
    return this.combatants.contents.toSorted((a, b) => (b.initiative ?? -1) - (a.initiative ?? -1));
  }
  get combatant() {
    return this.turns[this.turn];
  }
  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.update(turn < this.turns.length ? { turn } : { round: this.round + 1, turn: 0 });
  }
  /** Going back from the first turn of all leaves the Combat not started. */
  previousTurn() {
    if (this.turn > 0) return this.update({ turn: this.turn - 1 });
    return this.update({ round: this.round - 1, turn: this.round > 1 ? this.turns.length - 1 : null });
  }
}

export class Combatant extends Document {
  get initiative() {
    return this._source.initiative ?? null;
  }
  get token() {
    return fromUuidSync(this._source.token ?? "");
  }
  get isOwner() {
    return this.actor?.isOwner ?? game.user.isGM;
  }
  get actor() {
    return this.token?.actor ?? null;
  }
  /** When the order changes, the same operation keeps the turn with whoever had it. */
  update(changes, options) {
    const { combatant, combatants } = this.parent;
    if (!combatant || !("initiative" in changes)) return super.update(changes, options);
    const initiative = (each) => (each === this ? changes : each).initiative ?? -1;
    const combatTurn = combatants.contents.toSorted((a, b) => initiative(b) - initiative(a)).indexOf(combatant);
    return super.update(changes, { ...options, combatTurn });
  }
}

export class ChatMessage extends Document {
  static fields = ["content", "sound", "whisper", "blind"];
  speaker = this._source.speaker ?? {};
  rolls = [];
  get author() {
    return game.users.get(this._source.author);
  }
  canUserModify = (user) => user.isGM || user.id === this._source.author;
  /** A message with rolls gets the dice sound, unless it names one or null. */
  static create(data, options) {
    const sound = data.sound === undefined && data.rolls?.length ? CONFIG.sounds.dice : data.sound;
    return super.create(JSON.parse(JSON.stringify({ author: game.user.id, ...data, sound })), options);
  }
}

export const CLASSES = { User, Actor, Item, ActiveEffect, Scene, Token, Combat, Combatant, ChatMessage, Macro };

/** Every change rebuilds a message's rolls, so what a module hung on them is gone. */
export function prepare(document) {
  if (document instanceof ChatMessage)
    document.rolls = (document._source.rolls ?? []).map((data) => Roll.fromData(data));
  return document;
}

wire.on("create", ({ uuid, data, options, user }) => {
  revision++;
  sources.set(uuid, data);
  const document = prepare(fromUuidSync(uuid));
  Hooks.callAll(`create${document.documentName}`, document, options, user);
});

wire.on("update", ({ uuid, data, options, user }) => {
  revision++;
  sources.set(uuid, merge(sources.get(uuid) ?? {}, data));
  const document = prepare(fromUuidSync(uuid));
  if ("combatTurn" in options) sources.get(document.parent.uuid).turn = options.combatTurn;
  Hooks.callAll(`update${document.documentName}`, document, revived(data), options, user);
});

wire.on("delete", ({ uuid, options, user }) => {
  const document = fromUuidSync(uuid);
  revision++;
  for (const each of sources.keys()) if (`${each}.`.startsWith(`${uuid}.`)) sources.delete(each);
  Hooks.callAll(`delete${document.documentName}`, document, options, user);
});
