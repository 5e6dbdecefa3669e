/** Documents, kept flat by uuid. An unlinked token's actor is its base actor with the token's own changes on top. */

import { Roll } from "./dice.mjs";
import { Hooks } from "./hooks.mjs";
import { diff, expandObject, merge, randomID } from "./utils.mjs";
import * as wire from "./wire.mjs";

const OWNER = 3;
const ASSISTANT = 3;
const TOKEN_ACTOR = /^(Scene\.\w+\.Token\.\w+)\.(Actor\..+)$/;

export const sources = new Map();
const instances = new Map();

function sourceOf(uuid) {
  const [, token, base] = uuid.match(TOKEN_ACTOR) ?? [];
  if (!token) return sources.get(uuid);
  const isUnlinked = sources.has(token) && !sources.get(token).actorLink;
  return isUnlinked && sources.has(base) ? merge(sources.get(base), sources.get(uuid) ?? {}) : undefined;
}

export function fromUuidSync(uuid) {
  if (!sourceOf(uuid)) return null;
  if (!instances.has(uuid)) instances.set(uuid, new CLASSES[uuid.split(".").at(-2)](uuid));
  return instances.get(uuid);
}

export class Collection {
  constructor(prefix) {
    this.prefix = `${prefix}.`;
  }
  get contents() {
    const listed = this.prefix.match(TOKEN_ACTOR)?.[2] ?? this.prefix;
    const ids = [...sources.keys()].filter((uuid) => uuid.startsWith(listed)).map((uuid) => uuid.slice(listed.length));
    return ids.filter((id) => !id.includes(".")).map((id) => this.get(id));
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

  /** A deleted document still shows what it last held. */
  get _source() {
    return (this.#last = sourceOf(this.uuid) ?? this.#last);
  }

  static async create(data, { keepId = false, parent = null } = {}) {
    const _id = (keepId && data._id) || randomID();
    if (!/^[A-Za-z0-9]{16}$/.test(_id)) throw new Error(`"${_id}" is not a valid document id`);
    const uuid = [parent?.uuid, this.name, _id].filter(Boolean).join(".");
    await wire.request({ type: "create", uuid, data: expandObject({ ...data, _id }), options: {} });
    return fromUuidSync(uuid);
  }

  async update(changes, options = {}) {
    const changed = expandObject(structuredClone(changes));
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changed, options, game.user.id)) return undefined;
    const data = options.diff === false ? changed : diff(this._source, changed);
    if (!Object.keys(data).length) return undefined;
    await wire.request({ type: "update", uuid: this.uuid, data, options });
    return this;
  }

  delete = () => wire.request({ type: "delete", uuid: this.uuid, options: {} });
  getFlag = (scope, key) => structuredClone(this._source.flags?.[scope]?.[key]);

  toObject() {
    return { ...structuredClone(this._source), _id: this.id };
  }
}

export class User extends Document {
  static fields = ["name", "role"];
  active = false;
  targets = new Set();
  get isGM() {
    return this.role >= ASSISTANT;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
}

export class Actor extends Document {
  static fields = ["name", "type", "system"];
  items = new Collection(`${this.uuid}.Item`);
  effects = new Collection(`${this.uuid}.ActiveEffect`);
  token = this.parent;
  isToken = Boolean(this.parent);
  renders = 0;
  render = () => void this.renders++;
  get prototypeToken() {
    return { name: this.name, ...this._source.prototypeToken };
  }
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => effect._source.statuses));
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  getActiveTokens = () => [];
  testUserPermission(user, level) {
    const { ownership = {} } = this._source;
    return user.isGM || (ownership[user.id] ?? ownership.default) >= { OWNER }[level];
  }
  toObject() {
    return { ...super.toObject(), items: this.items.contents.map((item) => item.toObject()) };
  }
}

export class Item extends Document {
  static fields = ["name", "type", "system"];
}

export class ActiveEffect extends Document {}

export class Scene extends Document {
  tokens = new Collection(`${this.uuid}.Token`);
}

export class Token extends Document {
  static fields = ["name", "hidden", "actorId", "actorLink"];
  get actor() {
    return fromUuidSync(`${this.actorLink ? "" : `${this.uuid}.`}Actor.${this.actorId}`);
  }
  /** What the canvas draws, and what users select and target. */
  object = Object.defineProperty({ document: this }, "actor", { get: () => this.actor });
}

export class Combat extends Document {
  combatants = new Collection(`${this.uuid}.Combatant`);
  get started() {
    return this._source.round > 0;
  }
}

export class Combatant extends Document {
  get actor() {
    return fromUuidSync(this._source.token)?.actor ?? null;
  }
}

export class ChatMessage extends Document {
  static fields = ["content", "speaker", "whisper", "blind"];
  rolls = [];
  get author() {
    return game.users.get(this._source.author);
  }
  canUserModify = (user) => user.isGM || user.id === this._source.author;
  static create(data, options) {
    return super.create(JSON.parse(JSON.stringify({ author: game.user.id, ...data })), options);
  }
}

const CLASSES = { User, Actor, Item, ActiveEffect, Scene, Token, Combat, Combatant, ChatMessage };

/** Every change rebuilds a message's rolls, so what a module hung on them is gone. */
export function prepare(document) {
  if (document instanceof ChatMessage) document.rolls = (document._source.rolls ?? []).map(Roll.fromData);
  return document;
}

wire.on("create", ({ uuid, data, options, user }) => {
  sources.set(uuid, data);
  const document = prepare(fromUuidSync(uuid));
  Hooks.callAll(`create${document.documentName}`, document, options, user);
});

wire.on("update", ({ uuid, data, options, user }) => {
  sources.set(uuid, merge(sources.get(uuid) ?? {}, data));
  const document = prepare(fromUuidSync(uuid));
  Hooks.callAll(`update${document.documentName}`, document, data, options, user);
});

wire.on("delete", ({ uuid, options, user }) => {
  const document = fromUuidSync(uuid);
  for (const each of sources.keys()) if (`${each}.`.startsWith(`${uuid}.`)) sources.delete(each);
  Hooks.callAll(`delete${document.documentName}`, document, options, user);
});
