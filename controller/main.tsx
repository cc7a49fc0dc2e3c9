import { render } from "preact";
import * as v from "valibot";
import { timing } from "../shared/protocol/limits.ts";
import { Secret } from "../shared/protocol/messages.ts";
import { readRoomCode } from "../shared/protocol/room-code.ts";
import { Connection } from "./connection.ts";
import { identity, remember } from "./identity.ts";
import { App } from "./screens/app.tsx";
import { Farewell } from "./screens/farewell.tsx";
import { Thumbs } from "./thumbs.ts";

const root = document.getElementById("app") ?? document.body;
const code = readRoomCode(decodeURIComponent(location.pathname));

if (code) {
  const draw = (): void => render(<App code={code} connection={connection} thumbs={thumbs} />, root);
  const isReturning = identity.lastSeat?.code === code && Date.now() - identity.lastSeat.leftAt < timing.rejoinMs;
  const ticket = new URLSearchParams(location.search).get("seat");
  const connection = new Connection(
    {
      origin: location.origin,
      code,
      secret: identity.secret,
      isReturning,
      ticket: v.is(Secret, ticket) ? ticket : undefined,
    },
    document,
    draw,
  );
  const thumbs = new Thumbs((command) => connection.send(command));
  window.addEventListener(
    "pagehide",
    () => connection.link.state === "seated" && remember({ lastSeat: { code, leftAt: Date.now() } }),
  );
  draw();
} else {
  render(<Farewell reason="no-room" code={null} />, root);
}
