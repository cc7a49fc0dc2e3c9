// The least that a relay can do: whatever a phone sends goes to the host, unread. It also serves two bare pages.
import { createServer } from "node:http";
import { WebSocketServer } from "ws";

const HOST_PAGE = `<!doctype html><script>
  new WebSocket("ws://" + location.host + "/host").onmessage = ({ data }) => (window.command = JSON.parse(data));
</script>`;

const PHONE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<style>div { height: 45vh; touch-action: none }</style>
<div data-control="joystick"></div><div data-control="button"></div><script>
  const socket = new WebSocket("ws://" + location.host + "/phone");
  let count = 0;
  onpointerdown = onpointermove = onpointerup = ({ x, y }) => socket.send(JSON.stringify([x | 0, y | 0, ++count, 0, 0]));
</script>`;

const server = createServer(({ url }, response) =>
  response.setHeader("content-type", "text/html").end(url === "/host" ? HOST_PAGE : PHONE_PAGE),
);

/** @type {import("ws").WebSocket | undefined} */
let host;
new WebSocketServer({ server }).on("connection", (socket, { url }) => {
  if (url === "/host") host = socket;
  else socket.on("message", (message) => host?.send(message, { binary: false }));
});

server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
