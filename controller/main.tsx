import { render } from "preact";
import { readRoomCode } from "../shared/protocol/room-code.ts";
import { Connection } from "./connection.ts";
import { identity } from "./identity.ts";
import { App } from "./screens/app.tsx";
import { Farewell } from "./screens/farewell.tsx";
import { Thumbs } from "./thumbs.ts";

const root = document.getElementById("app") ?? document.body;
const code = readRoomCode(decodeURIComponent(location.pathname));

if (code) {
  const draw = (): void => render(<App code={code} connection={connection} thumbs={thumbs} />, root);
  const connection = new Connection(code, identity.secret, draw);
  const thumbs = new Thumbs((command) => connection.send(command));
  draw();
} else {
  render(<Farewell reason="no-room" code={null} />, root);
}
