// socket.io as a plain relay, as Foundry's module socket is. With a Redis URL, through the streams adapter.
import { createServer } from "node:http";
import { createAdapter } from "@socket.io/redis-streams-adapter";
import { createClient } from "redis";
import { Server } from "socket.io";

const [port, redisUrl] = process.argv.slice(2);
const adapter = redisUrl && { adapter: createAdapter(await createClient({ url: redisUrl }).connect()) };
const http = createServer();
const io = new Server(http, { transports: ["websocket"], ...adapter });

io.on("connection", (socket) => {
  const { table } = socket.handshake.query;
  socket.join(table);
  socket.on("intent", (message) => io.to(table).emit("update", message));
});
http.listen(Number(port), "127.0.0.1", () => console.log("ready"));
