import { render } from "preact";
import * as v from "valibot";
import { guardAgainstDoubleTaps } from "../shared/browser/double-tap.ts";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { timing } from "../shared/protocol/limits.ts";
import { Secret } from "../shared/protocol/messages.ts";
import { readRoomCode } from "../shared/protocol/room-code.ts";
import { Connection } from "./connection.ts";
import { identity, roomWithin } from "./identity.ts";
import { App } from "./screens/app.tsx";
import { Farewell } from "./screens/farewell.tsx";
import { Thumbs } from "./thumbs.ts";

const root = document.getElementById("app") ?? document.body;
const code = readRoomCode(decodeURIComponent(location.pathname));

keepTextLive();
guardAgainstDoubleTaps();
if (code) {
  const draw = (): void => render(<App code={code} connection={connection} thumbs={thumbs} />, root);
  const ticket = new URLSearchParams(location.search).get("seat");
  const connection = new Connection(
    {
      origin: location.origin,
      code,
      secret: identity.secret,
      isReturning: roomWithin(timing.rejoinMs) === code,
      ticket: v.is(Secret, ticket) ? ticket : undefined,
    },
    document,
    // An effect may change the connection, and drawing from inside one would run the effects all over again.
    () => queueMicrotask(draw),
  );
  const thumbs = new Thumbs((command) => connection.send(command));
  draw();
} else {
  render(<Farewell reason="no-room" code={null} />, root);
}
