import type { VNode } from "preact";
import { BOT_SKILLS, MATCH_LENGTHS } from "../../shared/protocol/messages.ts";
import type { RelayLink } from "../net/relay-link.ts";
import type { Party } from "../party/party.ts";
import { mayCaptain } from "../party/requests.ts";
import { isBot, isConnected, type Seat } from "../party/seats.ts";
import { setupFor } from "../party/settings.ts";
import { Invite } from "./invite.tsx";
import { AskButton, Button, TeamMark } from "./parts.tsx";

export function Lobby({ party, link }: { party: Party; link: RelayLink }): VNode {
  const { seats } = party;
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
          <Options party={party} />
          <p>{seats.queue.length > 0 && `${seats.queue.length} waiting`}</p>
          <AskButton class="primary" party={party} request={{ type: "start" }} disabled={!isAnyoneHere}>
            Start <kbd>P</kbd>
          </AskButton>
        </footer>
      </section>
    </>
  );
}

const following = <T,>(options: readonly [T, ...T[]], current: T): T =>
  options[options.indexOf(current) + 1] ?? options[0];

function Options({ party }: { party: Party }): VNode {
  const { settings, botsToCome: bots } = party;
  const { length, botSkill, casting } = settings;
  return (
    <>
      <AskButton
        party={party}
        request={{ type: "set-length", length: following(MATCH_LENGTHS, length) }}
        title="Match length"
      >
        First to {setupFor(settings).targetPerPlayer}
      </AskButton>
      <span class="stepper">
        <AskButton
          party={party}
          request={{ type: "set-bots", count: bots - 1 }}
          disabled={bots === 0}
          title="Remove a bot"
        >
          −
        </AskButton>
        <AskButton
          party={party}
          request={{ type: "set-bot-skill", skill: following(BOT_SKILLS, botSkill) }}
          title="The bots' skill"
        >
          {bots} {botSkill} {bots === 1 ? "bot" : "bots"}
        </AskButton>
        <AskButton party={party} request={{ type: "set-bots", count: bots + 1 }} title="Add a bot">
          +
        </AskButton>
      </span>
      <AskButton
        party={party}
        request={{ type: "set-casting", casting: !casting }}
        aria-pressed={casting}
        title="For a TV that shows the game late"
      >
        Casting: {casting ? "on" : "off"}
      </AskButton>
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
      {isBot(seat) && <small>bot</small>}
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
        {!isBot(seat) && (seat.device.kind !== "phone" || !isConnected(seat)) && (
          <Button onClick={() => party.seats.vacate(seat)}>Remove</Button>
        )}
      </span>
    </li>
  );
}
