// boardgame.io with one move, a spend, on a state as large as one of Croupier's views. It stores in memory.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [port, viewFile] = process.argv.slice(2);
const view = readFileSync(viewFile, "utf8");
const game = {
  name: "table",
  disableUndo: true,
  setup: () => ({ view: JSON.parse(view), points: Array(6).fill(1e9) }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    spend({ G, playerID }) {
      if (!G.points[playerID]) return INVALID_MOVE;
      G.points[playerID] -= 1;
    },
  },
};

// `run` takes only a port, and would listen on every interface.
const server = Server({ games: [game], origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(Number(port), "127.0.0.1", ready);
await server.run(Number(port), () => console.log("ready"));
