import { render } from "preact";
import { guardAgainstDoubleTaps } from "../shared/browser/double-tap.ts";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { timing } from "../shared/protocol/limits.ts";
import { isSecret } from "../shared/protocol/secret.ts";
import { Connection } from "./connection.ts";
import { identity, roomWithin } from "./identity.ts";
import { App } from "./screens/app.tsx";
import { Thumbs } from "./thumbs.ts";

const root = document.getElementById("app") ?? document.body;
// The server gives this page only at `/j/` and a code, in either case.
const [, , code = ""] = decodeURIComponent(location.pathname).toUpperCase().split("/");
const ticket = new URLSearchParams(location.search).get("seat");

keepTextLive();
guardAgainstDoubleTaps();
const draw = (): void => render(<App code={code} connection={connection} thumbs={thumbs} />, root);
const connection = new Connection(
  {
    origin: location.origin,
    code,
    secret: identity.secret,
    isReturning: roomWithin(timing.rejoinMs) === code,
    ticket: isSecret(ticket) ? ticket : undefined,
  },
  document,
  // An effect may change the connection, and drawing from inside one would run the effects all over again.
  () => queueMicrotask(draw),
);
const thumbs = new Thumbs((command) => connection.send(command));
draw();
