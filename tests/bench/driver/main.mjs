// The load driver. It takes one JSON command a line, answers each with one line, and ends with its input.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CroupierTable, seed, signInPatiently } from "./croupier.mjs";
import { FoundryTable } from "./foundry.mjs";
import { PageTable } from "./pages.mjs";
import { BoardgameTable, FloorTable, SocketIoTable } from "./peers.mjs";
import { hangUp, inTurns } from "./socket.mjs";

const KINDS = {
  croupier: CroupierTable,
  pages: PageTable,
  foundry: FoundryTable,
  floor: FloorTable,
  socketio: SocketIoTable,
  boardgame: BoardgameTable,
};
const IN_FLIGHT = 100;
const PATIENCE_MS = 300_000;
const loads = new Map();

const commands = {
  seed,

  async open({ name, kind, tables, ...options }) {
    loads.set(name, await inTurns(tables, (index) => KINDS[kind].open(options, index)));
  },

  async seat_all_at_once({ name, url, tokens }) {
    const started = performance.now();
    const seats = await Promise.all(tokens.flat().map((token) => signInPatiently(url, token)));
    loads.set(name, [{ sockets: seats.map((seat) => seat.socket) }]);
    return { seconds: Math.round((performance.now() - started) / 100) / 10, most_tries: Math.max(...seats.map((seat) => seat.tries)) };
  },

  close({ name }) {
    for (const table of loads.get(name)) table.sockets.forEach(hangUp);
    loads.delete(name);
  },

  samples({ name }) {
    const tables = loads.get(name);
    const views = tables.map((table) => JSON.stringify(table.view)).sort((one, other) => one.length - other.length);
    return { updates: tables.flatMap((table) => table.samples.map(String)), view: views[views.length >> 1] };
  },

  /** For a real page to follow: the next intent of one table of pages, and its players' choices by then. */
  plan({ name }) {
    const [table] = loads.get(name);
    const [seat, , args] = (table.planned = table.next());
    return { character: args.character ?? `c${seat}`, variants: table.variants };
  },

  async play_planned({ name }) {
    const [table] = loads.get(name);
    table.asked = table.sockets.map(() => []);
    await table.play(table.planned);
    return { seq: table.seq, asked: table.asked };
  },

  /** As fast as the server can: a hundred intents are in flight, each at a table of its own. */
  async saturate({ name, seconds = Infinity, count = Infinity }) {
    const idle = [...loads.get(name)];
    const started = performance.now();
    let intents = 0;
    const keepBusy = async () => {
      while (intents < count && performance.now() - started < seconds * 1000) {
        const table = idle.shift();
        intents += 1;
        await table.play();
        idle.push(table);
      }
    };
    await Promise.all(Array.from({ length: Math.min(IN_FLIGHT, idle.length) }, keepBusy));
    return { intents, seconds: (performance.now() - started) / 1000 };
  },

  /** At a steady rate, whether or not earlier intents have been answered. Gives each one's milliseconds. */
  async pace({ name, seconds, rate }) {
    const idle = [...loads.get(name)];
    const started = performance.now();
    const timings = [];
    for (let sent = 0; sent < seconds * rate; sent++) {
      await sleep(started + (sent * 1000) / rate - performance.now());
      const from = performance.now();
      while (!idle.length) await sleep(1);
      const table = idle.shift();
      timings.push(table.play().then(() => idle.push(table) && performance.now() - from));
    }
    return Promise.all(timings);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...options } = JSON.parse(line);
  const watchdog = setTimeout(() => {
    throw new Error(`${command} did not finish: some client never got its update.`);
  }, PATIENCE_MS);
  console.log(JSON.stringify((await commands[command](options)) ?? null));
  clearTimeout(watchdog);
}
process.exit();
