import type { VNode } from "preact";
import type { Reception } from "../net/relay-link.ts";
import type { Party } from "../party/party.ts";
import type { PauseCause } from "../party/pause.ts";
import { mayResume } from "../party/requests.ts";
import { pauseReason } from "../party/words.ts";
import { Invite } from "./invite.tsx";
import { Name } from "./name.tsx";
import { AskButton, DoorButtons, TeamMark } from "./parts.tsx";
import { QrCode } from "./qr-code.tsx";

export function Paused({ party, link, cause }: { party: Party; link: Reception; cause: PauseCause }): VNode {
  return (
    <div class="veil">
      <section class="panel paused">
        <Invite party={party} link={link} />
        <div class="choices">
          <h1>Paused</h1>
          <p>{pauseReason(cause)}</p>
          <AskButton class="primary" party={party} request={{ type: "resume" }} disabled={!mayResume(party, "host")}>
            Resume <kbd>P</kbd>
          </AskButton>
          <AskButton party={party} request={{ type: "restart" }}>
            Restart
          </AskButton>
          <AskButton party={party} request={{ type: "to-lobby" }}>
            End match
          </AskButton>
          <DoorButtons party={party} />
        </div>
        <Takeover party={party} link={link} />
      </section>
    </div>
  );
}

/** Each dead seat's code is shown for this long, because nobody may be at the laptop to choose one. */
const TURN_MS = 8000;

function Takeover({ party, link }: { party: Party; link: Reception }): VNode | null {
  const { deadSeats } = party.door;
  const turn = Math.floor(party.surroundings.now() / TURN_MS) % deadSeats.length;
  const offer = deadSeats[turn];
  if (!offer || !link.invitation) return null;
  return (
    <div class="invite takeover">
      <h2>Phone died?</h2>
      <QrCode url={`${link.invitation.url}?seat=${offer.ticket}`} />
      <p>Scan with another to carry on as</p>
      <h2>
        <TeamMark team={offer.seat.team} />
        <Name>{offer.seat.name}</Name>
      </h2>
      {deadSeats.length > 1 && (
        <p>
          Seat {turn + 1} of {deadSeats.length}. The others follow.
        </p>
      )}
    </div>
  );
}
