import { once } from "node:events";
import WebSocket from "ws";

export const SEATS = 6;

/** An open WebSocket. The benchmark is void if one closes that we did not close. */
export async function connect(url, onMessage) {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  socket.on("message", (data) => onMessage(data, socket));
  socket.on("close", (code, reason) => {
    if (!socket.isFinished) throw new Error(`${url} closed a connection: ${code} ${reason}`);
  });
  await once(socket, "open");
  return socket;
}

export function hangUp(socket) {
  socket.isFinished = true;
  socket.terminate();
}

/** `make(index)` for each index below `count`, a few at a time. */
export async function inTurns(count, make, atOnce = 20) {
  const made = [];
  for (let first = 0; first < count; first += atOnce) {
    const turn = Array.from({ length: Math.min(atOnce, count - first) }, (_, offset) => make(first + offset));
    made.push(...(await Promise.all(turn)));
  }
  return made;
}

/** Counts one intent's frames, and is done only when every one that is owed has come. */
export class Delivery {
  #owed = 0;
  #done;

  expect(frames) {
    this.#owed = frames;
    return new Promise((resolve) => (this.#done = resolve));
  }

  arrived() {
    if (--this.#owed < 0) throw new Error("A frame came that no intent accounts for.");
    if (this.#owed === 0) this.#done();
  }
}
