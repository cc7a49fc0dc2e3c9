import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reception } from "../net/relay-link.ts";
import type { Party } from "../party/party.ts";
import type { PausedStage } from "../party/pause.ts";
import { mayPause, mayResume } from "../party/requests.ts";
import { pauseReason } from "../party/words.ts";
import { RiskyButton } from "./confirming.tsx";
import { DoorButtons, Guests } from "./door.tsx";
import { Invite } from "./invite.tsx";
import { Name } from "./name.tsx";
import { AskButton, TeamMark } from "./parts.tsx";
import { QrCode } from "./qr-code.tsx";

interface Props {
  party: Party;
  link: Reception;
  stage: PausedStage;
  /** Why there is no server, if there is none. That is then what to mend, and no QR code would work. */
  outage: string | null;
}

export function Paused({ party, link, stage, outage }: Props): VNode {
  const [isListOpen, setListOpen] = useState(false);
  return (
    <>
      <div class="veil">
        <section class="panel paused">
          {!outage && <Invite party={party} link={link} />}
          <div class="choices">
            <h1>Paused</h1>
            <p class={outage ? "warning" : undefined}>{outage ?? pauseReason(stage, party.surroundings.now())}</p>
            <AskButton class="primary" party={party} request={{ type: "resume" }} disabled={!mayResume(party, "host")}>
              Resume <kbd>P</kbd>
            </AskButton>
            {mayPause(party, "host") && (
              <AskButton party={party} request={{ type: "pause" }}>
                Stay paused
              </AskButton>
            )}
            <RiskyButton party={party} request={{ type: "restart" }} question="Give this match up, and start again?">
              Restart
            </RiskyButton>
            <RiskyButton party={party} request={{ type: "to-lobby" }} question="End this match with no winner?">
              End match
            </RiskyButton>
            <DoorButtons party={party} onOpen={() => setListOpen(true)} />
          </div>
          {!outage && <Takeover party={party} link={link} />}
        </section>
      </div>
      {isListOpen && <Guests party={party} onDone={() => setListOpen(false)} />}
    </>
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
