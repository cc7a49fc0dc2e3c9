import { render } from "preact";
import { Connection } from "../shared/browser/connection.ts";
import { guardAgainstDoubleTaps } from "../shared/browser/double-tap.ts";
import { identity, roomWithin } from "../shared/browser/identity.ts";
import { speakLanguage } from "../shared/browser/language.ts";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { Thumbs } from "../shared/browser/thumbs.ts";
import { TAG_LENGTH, timing } from "../shared/protocol/limits.ts";
import { isSecret } from "../shared/protocol/secret.ts";
import { App } from "./screens/app.tsx";

const root = document.getElementById("app") ?? document.body;
// The server gives this page only at `/j/` and a code, in either case.
const [, , code = ""] = decodeURIComponent(location.pathname).toUpperCase().split("/");
const query = new URLSearchParams(location.search);
const ticket = query.get("seat");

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
    tv: query.get("tv")?.slice(0, TAG_LENGTH),
  },
  document,
  // An effect may change the connection, and drawing from inside one would run the effects all over again.
  () => queueMicrotask(draw),
);
const thumbs = new Thumbs((command) => connection.send(command));
speakLanguage(draw);
draw();
