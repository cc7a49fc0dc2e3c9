import type { VNode } from "preact";
import { MATCH_LENGTHS } from "../../shared/protocol/messages.ts";
import type { RelayLink } from "../net/relay-link.ts";
import type { Party } from "../party/party.ts";
import { mayCaptain } from "../party/requests.ts";
import { isConnected, type Seat } from "../party/seats.ts";
import { setupFor } from "../party/settings.ts";
import { Invite } from "./invite.tsx";
import { AskButton, Button, TeamMark } from "./parts.tsx";

export function Lobby({ party, link }: { party: Party; link: RelayLink }): VNode {
  const { seats, settings } = party;
  const isAnyoneHere = seats.all.some(isConnected);
  return (
    <>
      <section class="panel welcome">
        <h1>Silkparty</h1>
        <Invite link={link} />
      </section>
      <section class="panel guests">
        <ul>
          {seats.all.map((seat) => (
            <Guest key={seat.id} party={party} seat={seat} />
          ))}
          {seats.all.length <= 8 && (
            <li class="how">No phone? Press Space (WASD), Enter (arrows) or a gamepad's button.</li>
          )}
        </ul>
        <footer>
          {MATCH_LENGTHS.map((length) => (
            <AskButton
              key={length}
              class="choice"
              party={party}
              request={{ type: "set-length", length }}
              aria-pressed={settings.target === null && settings.length === length}
            >
              {length}
            </AskButton>
          ))}
          <p>
            First to {setupFor(settings).targetPerPlayer}
            {seats.queue.length > 0 && `, ${seats.queue.length} waiting`}
          </p>
          <AskButton class="primary" party={party} request={{ type: "start" }} disabled={!isAnyoneHere}>
            Start <kbd>P</kbd>
          </AskButton>
        </footer>
      </section>
    </>
  );
}

function Guest({ party, seat }: { party: Party; seat: Seat }): VNode {
  const { id: player, helped } = seat;
  return (
    <li class={isConnected(seat) ? "guest" : "guest away"}>
      <TeamMark team={seat.team} />
      <bdi>{seat.name}</bdi>
      {seat === party.seats.captain && <small>captain</small>}
      {helped && <small>helped</small>}
      <span class="tools">
        <AskButton
          party={party}
          request={{ type: "set-help", player, helped: !helped }}
          aria-pressed={helped}
          title="A lower target, and harder to catch"
        >
          Help
        </AskButton>
        {mayCaptain(party, seat) && (
          <AskButton party={party} request={{ type: "make-captain", player }}>
            Captain
          </AskButton>
        )}
        {(seat.device.kind !== "phone" || !isConnected(seat)) && (
          <Button onClick={() => party.seats.vacate(seat)}>Remove</Button>
        )}
      </span>
    </li>
  );
}
