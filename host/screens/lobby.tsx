import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_SKILLS } from "../../shared/protocol/messages.ts";
import type { Reception } from "../net/relay-link.ts";
import type { LobbyStage } from "../party/lobby-stage.ts";
import { following } from "../party/menu.ts";
import { signsFor } from "../party/offers.ts";
import type { Party } from "../party/party.ts";
import { mayBeMadeCaptain, mayKick } from "../party/requests.ts";
import type { Seat } from "../party/seats.ts";
import { isBot, isConnected } from "../party/seats.ts";
import { capitalised } from "../party/words.ts";
import { CastPicker } from "./cast-picker.tsx";
import { DoorButtons, Guests, KickButton } from "./door.tsx";
import { Invite, JoinAdvice, warningAbout } from "./invite.tsx";
import { Name } from "./name.tsx";
import { AskButton, Button, CaptainsHat, TeamMark } from "./parts.tsx";
import { Signs } from "./signs.tsx";

const GUESTS_IN_A_ROW = 4;

/** Dealt into rows like cards, so that one round of long names does not all land in one row. */
function dealt(seats: readonly Seat[]): Seat[][] {
  const rows = Math.ceil(seats.length / GUESTS_IN_A_ROW);
  return Array.from({ length: rows }, (_, row) => seats.filter((_seat, index) => index % rows === row));
}

interface Props {
  party: Party;
  link: Reception;
  stage: LobbyStage;
  /** With the page's address. */
  problems: readonly string[];
}

export function Lobby({ party, link, stage, problems: [problem] }: Props): VNode {
  const [dialog, setDialog] = useState<"bugs" | "guests" | null>(null);
  const { seats, settings } = party;
  const hasCast = signsFor(party, 0).cast?.request.type === "set-cast";
  return (
    <>
      <section class="panel welcome">
        {!warningAbout(link.invitation) && <img class="logo" src="/logo.svg" alt="Silkparty" />}
        <Invite party={party} link={link} />
        {stage.attract && party.door.isOpenToStrangers && party.door.barred.length === 0 ? (
          <p>No phone? Press Space or Enter.</p>
        ) : (
          <DoorButtons party={party} onOpen={() => setDialog("guests")} />
        )}
      </section>
      {stage.attract ? (
        <p class="attract">Bots are warming up the web. Scan to join in!</p>
      ) : (
        <>
          <Signs party={party} stage={stage} />
          <section class="panel guests">
            <div>
              {dealt(seats.all).map((row) => (
                <ul key={row[0]?.id}>
                  {row.map((seat) => (
                    <Guest key={seat.id} party={party} seat={seat} />
                  ))}
                </ul>
              ))}
              {problem && seats.all.length <= 3 * GUESTS_IN_A_ROW && <p class="how warning">{problem}</p>}
              {!problem && seats.all.length <= 2 * GUESTS_IN_A_ROW && (
                <p class="how">
                  <b>{party.hosting.blurb}</b>
                  <br />
                  Stand on a yellow knot and tap Use. No phone? Space, Enter or a gamepad joins.
                  {seats.all.some(({ device }) => device.kind === "gamepad") && " Select reaches every button."}
                </p>
              )}
            </div>
            <footer>
              <AskButton
                class="primary"
                party={party}
                request={{ type: "start" }}
                disabled={!seats.all.some(isConnected)}
              >
                Start <kbd>P</kbd>
              </AskButton>
              {hasCast && <Button onClick={() => setDialog("bugs")}>Pick bugs</Button>}
              <AskButton
                party={party}
                request={{ type: "set-bot-skill", skill: following(BOT_SKILLS, settings.botSkill) }}
              >
                {capitalised(settings.botSkill)} bots
              </AskButton>
            </footer>
          </section>
        </>
      )}
      <JoinAdvice party={party} link={link} />
      {dialog === "bugs" && hasCast && <CastPicker party={party} onDone={() => setDialog(null)} />}
      {dialog === "guests" && <Guests party={party} onDone={() => setDialog(null)} />}
    </>
  );
}

function Guest({ party, seat }: { party: Party; seat: Seat }): VNode {
  const { id: player, helped } = seat;
  const mayHelp = !party.settings.mode.isCooperative;
  const note = isBot(seat) ? "bot" : mayHelp && helped && "help";
  return (
    <li class={isConnected(seat) ? "guest" : "guest away"}>
      <TeamMark team={seat.team} />
      <Name>{seat.name}</Name>
      {seat === party.seats.captain && <CaptainsHat />}
      {note && <small>{note}</small>}
      <span class="tools">
        {mayHelp && (
          <AskButton
            party={party}
            request={{ type: "set-help", player, helped: !helped }}
            aria-pressed={helped}
            title="A lower target, and harder to catch"
          >
            Help
          </AskButton>
        )}
        {mayBeMadeCaptain(party, seat) && (
          <AskButton party={party} request={{ type: "make-captain", player }}>
            Captain
          </AskButton>
        )}
        {mayKick("host", seat) && <KickButton party={party} player={player} name={seat.name} />}
      </span>
    </li>
  );
}
