// Tables of bots that play Croupier over the wire: a GM and five players who roll, keep and spend in turn.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { GAMES } from "./games.mjs";
import { connect, Delivery, hangUp, inTurns, SEATS } from "./socket.mjs";

const RUN = randomBytes(4).toString("hex");
const UPDATE = '{"type":"update","seq":';
const FIRST_BACKOFF_MS = 400;
const LONGEST_BACKOFF_MS = 15_000;
let intents = 0;
export const newId = () => `${RUN}${String(++intents).padStart(8, "0")}`;

/** A connection for setting up, where speed does not matter. */
async function signIn(url, token) {
  const waiting = new Map();
  const answer = (id) => new Promise((resolve) => waiting.set(id, resolve));
  const socket = await connect(url, (data) => {
    const frame = JSON.parse(data);
    if (frame.type === "snapshot" || frame.type === "result") waiting.get(frame.id)?.(frame);
  });
  socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
  await answer(undefined);
  return {
    close: () => hangUp(socket),
    async do(name, args) {
      const id = newId();
      socket.send(JSON.stringify({ type: "intent", id, name, args }));
      const result = await answer(id);
      if (!result.ok) throw new Error(`${name}: ${result.error.message}`);
      return result.data;
    },
  };
}

/** Makes tables, half for each game, or finishes those whose GM tokens are given. Returns each one's tokens. */
export async function seed({ url, hostKey, tables, characters, gmTokens }) {
  const host = await signIn(url, hostKey);
  const seeded = await inTurns(tables, async (index) => {
    const game = Object.keys(GAMES)[index % 2];
    const token = gmTokens?.[index] ?? (await host.do("table.create", { name: `Table ${index}`, game })).token;
    const gm = await signIn(url, token);
    const tokens = [token];
    for (let seat = 1; seat < SEATS; seat++) {
      tokens.push((await gm.do("invite.create", { user: `p${seat}`, name: `Player ${seat}`, role: "player" })).token);
    }
    const roster = Array.from({ length: characters }, (_, at) => ({
      id: `c${at + 1}`,
      name: `Character ${at + 1}`,
      kind: "pc",
      sheet: GAMES[game].sheet,
      owners: [`p${(at % (SEATS - 1)) + 1}`],
    }));
    await gm.do("character.import", { characters: roster });
    gm.close();
    return tokens;
  });
  host.close();
  return seeded;
}

/** Signs in as a page does after a restart: again and again, waiting longer each time. Gives the tries that it took. */
export async function signInPatiently(url, token) {
  for (let tries = 1; ; tries++) {
    const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token, presence: true })));
    socket.on("error", () => {}); // A close follows.
    const code = await new Promise((resolve) => socket.once("message", () => resolve(null)).once("close", resolve));
    if (code === null) return { socket, tries };
    if (code === 4400 || code === 4401) throw new Error(`A user was turned away for good, with ${code}.`);
    const backoff = code === 4429 ? LONGEST_BACKOFF_MS : Math.min(FIRST_BACKOFF_MS * 2 ** tries, LONGEST_BACKOFF_MS);
    await sleep(backoff * (0.5 + Math.random() / 2));
  }
}

export class CroupierTable {
  delivery = new Delivery();
  samples = []; // Updates as a bystander got them, for the relays to send.
  variants = Array(SEATS).fill(false); // By seat, of the last roll.
  #turn = 0;
  #roll;

  static async open({ url, tokens }, index) {
    const table = new this();
    table.sockets = await Promise.all(tokens[index].map((token, seat) => table.#sit(url, token, seat)));
    return table;
  }

  /** One intent. It is done when the sender has its result, and all six have its update, in order. */
  play([seat, name, args] = this.next()) {
    this.sockets[seat].send(JSON.stringify({ type: "intent", id: newId(), name, args }));
    return this.delivery.expect(SEATS + 1);
  }

  /** The next intent, as [seat, name, args]. */
  next() {
    const game = GAMES[this.view.table.game];
    const roll = this.view.rolls[this.#roll];
    const seat = (this.#turn % (SEATS - 1)) + 1;
    const character = `c${seat}`;
    if (roll?.open) return [seat, ...game.proceed(roll)];
    if (this.#roll) {
      this.#roll = undefined;
      this.#turn += 1;
      return this.next();
    }
    if (!this.view.characters[character].points) return [0, "gm.points", { character, set: 3, reason: "Well played" }];
    if (this.#turn % 4 === 3) {
      this.#turn += 1;
      return [seat, "points.spend", { character, reason: "To stay on my feet" }];
    }
    this.variants[seat] = !this.variants[seat];
    return [seat, ...game.open(character, this.variants[seat])];
  }

  hello(token) {
    return { type: "hello", protocol: 1, token };
  }

  answered(result) {
    if (!result.ok) throw new Error(result.error.message);
    this.seq = result.seq;
    this.#roll = result.data.roll ?? this.#roll;
    this.delivery.arrived();
  }

  async #sit(url, token, seat) {
    let seq;
    let joined;
    const socket = await connect(url, (data) => {
      // Only the GM's updates are parsed, so that the driver is not what limits the rate.
      const start = data.latin1Slice(0, Math.min(data.length, 40));
      if (start.startsWith(UPDATE)) {
        if (parseInt(start.slice(UPDATE.length)) !== ++seq) throw new Error(`Update ${seq} did not come in its turn.`);
        if (seat === 0) this.#apply(JSON.parse(data).changes);
        if (seat === 1 && this.samples.push(data) > 20) this.samples.shift();
        this.heard?.(data, seat);
        this.delivery.arrived();
        return;
      }
      const frame = JSON.parse(data);
      if (frame.type === "snapshot") {
        if (seq !== undefined) throw new Error("A snapshot came in place of updates.");
        seq = frame.seq;
        if (seat === 0) this.view = frame.view;
        joined();
      } else if (frame.type === "result") {
        this.answered(frame);
      } else if (frame.type === "card") {
        this.carded(frame, seat);
      }
    });
    socket.send(JSON.stringify(this.hello(token)));
    await new Promise((resolve) => (joined = resolve));
    return socket;
  }

  #apply({ table, ...sections }) {
    this.view.table = table ?? this.view.table;
    for (const [section, entries] of Object.entries(sections)) {
      for (const [id, entry] of Object.entries(entries)) {
        if (entry) this.view[section][id] = entry;
        else delete this.view[section][id];
      }
    }
  }
}
