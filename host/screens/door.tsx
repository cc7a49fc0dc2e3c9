import type { VNode } from "preact";
import { panelFor } from "../party/captains-panel.ts";
import type { Party } from "../party/party.ts";
import { RiskyButton } from "./confirming.tsx";
import { Name } from "./name.tsx";
import { AskButton, Button, Dialog, TeamMark } from "./parts.tsx";

export function DoorButtons({ party, onOpen }: { party: Party; onOpen(): void }): VNode {
  const { isLocked, knocking } = party.door.panel;
  return (
    <footer>
      <AskButton party={party} request={{ type: "set-lock", locked: !isLocked }}>
        {isLocked ? "Unlock room" : "Lock room"}
      </AskButton>
      <Button class={knocking.length > 0 ? "urgent" : undefined} onClick={onOpen}>
        {knocking.length > 0 ? `${knocking.length} knocking` : "Guests"}
      </Button>
    </footer>
  );
}

export function KickButton({ party, player, name }: { party: Party; player: number; name: string }): VNode {
  return (
    <RiskyButton party={party} request={{ type: "kick", player }} question={`Kick ${name}?`}>
      Kick
    </RiskyButton>
  );
}

/** Everyone who is in, knocking or kicked, and what can be done about them. */
export function Guests({ party, onDone }: { party: Party; onDone(): void }): VNode {
  const { players, door } = panelFor(party, "host");
  return (
    <Dialog class="guest-list">
      <h2>Guests</h2>
      <ul>
        {door.knocking.map(({ device, name, seat }) => (
          <li key={device} class="urgent">
            <Name>{seat === null ? name : `${name}, as ${seat}`}</Name>
            <AskButton party={party} request={{ type: "let-in", device }}>
              Let in
            </AskButton>
            <AskButton party={party} request={{ type: "keep-out", device }}>
              Keep out
            </AskButton>
          </li>
        ))}
        {players.map(({ id, name, team }) => (
          <li key={id}>
            <TeamMark team={team} />
            <Name>{name}</Name>
            <KickButton party={party} player={id} name={name} />
          </li>
        ))}
        {door.kicked.map(({ device, name }) => (
          <li key={device} class="kicked">
            <Name>{name}</Name>
            <AskButton party={party} request={{ type: "let-in", device }}>
              Let back in
            </AskButton>
          </li>
        ))}
      </ul>
      <footer>
        <Button class="primary" onClick={onDone}>
          Done
        </Button>
        <RiskyButton
          party={party}
          request={{ type: "clear" }}
          disabled={door.idle === 0}
          question="Send away every idle phone? Move your spider to stay."
        >
          Clear idle phones
        </RiskyButton>
      </footer>
    </Dialog>
  );
}
