// The same tables on the other servers. The relays are sent updates that Croupier really made.
import { connect, Delivery, inTurns, SEATS } from "./socket.mjs";

class Table {
  delivery = new Delivery();
  sent = 0;

  static async open(options, index) {
    const table = new this();
    table.updates = options.updates;
    table.id = `t${index}`;
    table.offset = index * 20;
    table.sockets = await inTurns(SEATS, (seat) => table.sit(options.url, seat), 1);
    return table;
  }

  play() {
    const seat = this.sent % SEATS;
    this.sockets[seat].send(this.intent(this.updates[(this.offset + this.sent) % this.updates.length], seat));
    this.sent += 1;
    return this.delivery.expect(SEATS);
  }

  /** Speaks socket.io's framing itself, which costs the driver less than its client would. */
  async sitAtSocketIo(url, namespace, greet) {
    let seated;
    const isSeated = new Promise((resolve) => (seated = resolve));
    const socket = await connect(`${url}/socket.io/?EIO=4&transport=websocket&table=${this.id}`, (data, self) => {
      const start = data.latin1Slice(0, Math.min(data.length, 30));
      if (start.startsWith(`42${namespace}["update"`)) this.delivery.arrived();
      else if (start === "2") self.send("3");
      else if (start.startsWith("0")) self.send(`40${namespace}`);
      else if (start.startsWith("40") && greet) self.send(greet);
      else if (start.startsWith("40") || start.includes('["sync"')) seated();
    });
    await isSeated;
    return socket;
  }
}

export class FloorTable extends Table {
  sit = (url) => connect(`${url}/${this.id}`, () => this.delivery.arrived());
  intent = (update) => update;
}

export class SocketIoTable extends Table {
  sit = (url) => this.sitAtSocketIo(url, "");
  intent = (update) => `42["intent",${update}]`;
}

export class BoardgameTable extends Table {
  sit = (url, seat) => this.sitAtSocketIo(url, "/table,", `42/table,${JSON.stringify(["sync", this.id, `${seat}`, null, SEATS])}`);

  intent(_, seat) {
    const move = { type: "MAKE_MOVE", payload: { type: "spend", args: [], playerID: `${seat}` } };
    return `42/table,${JSON.stringify(["update", move, this.sent, this.id, `${seat}`])}`;
  }
}
