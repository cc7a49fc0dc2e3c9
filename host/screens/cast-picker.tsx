import type { VNode } from "preact";
import type { Party } from "../party/party.ts";
import { pickableSpecies } from "../party/settings.ts";
import { bugPicture } from "../view/looks/species.ts";
import { AskButton, Button, Dialog } from "./parts.tsx";
import { PictureCanvas } from "./picture-canvas.tsx";

export function CastPicker({ party, onDone }: { party: Party; onDone(): void }): VNode {
  const { cast } = party.settings;
  return (
    <Dialog class="picker">
      <h2>Pick the bugs. Larvae always come.</h2>
      <div>
        {pickableSpecies().map(({ id, name }) => (
          <AskButton
            key={id}
            party={party}
            request={{ type: "toggle-species", id }}
            aria-pressed={typeof cast !== "string" && cast.includes(id)}
          >
            <PictureCanvas art={bugPicture(id)} class="portrait" />
            {name}
          </AskButton>
        ))}
      </div>
      <Button class="primary" onClick={onDone}>
        Done
      </Button>
    </Dialog>
  );
}
