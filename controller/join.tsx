import { render } from "preact";
import { keepTextLive } from "../shared/browser/live-text.ts";
import { roomWithin } from "./identity.ts";
import { Card } from "./screens/card.tsx";
import { CodeForm } from "./screens/code-form.tsx";

const OFFERED_MS = 30 * 60_000;

const code = roomWithin(OFFERED_MS);

keepTextLive();
render(
  <Card title="Join the party" text="Type the code that the TV shows.">
    {code && (
      <button type="button" class="primary" onClick={() => location.assign(`/j/${code}`)}>
        Back to {code}
      </button>
    )}
    <CodeForm />
    <a href="/host">Host a game on this screen</a>
    <a href="/bestiary">Field guide to the bugs</a>
  </Card>,
  document.getElementById("app") ?? document.body,
);
