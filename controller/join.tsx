import { render } from "preact";
import { Card } from "./screens/card.tsx";
import { CodeForm } from "./screens/code-form.tsx";

render(
  <Card title="Join the party" text="Type the four letters that the TV shows.">
    <CodeForm />
    <a href="/host">Host a game on this screen</a>
    <a href="/bestiary">Field guide to the bugs</a>
  </Card>,
  document.getElementById("app") ?? document.body,
);
