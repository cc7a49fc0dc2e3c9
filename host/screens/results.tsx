import type { VNode } from "preact";
import { progressOf, targetOf } from "../../shared/sim/homes.ts";
import type { Outcome, Team } from "../../shared/sim/world.ts";
import { PictureCanvas } from "../guide/picture-canvas.tsx";
import type { TimeTrial } from "../party/best-times.ts";
import type { Party, ResultsStage } from "../party/party.ts";
import { clock, headline, nameOf, reasonFor, seatsOf } from "../party/words.ts";
import { mascot } from "../view/looks/mascot.ts";
import { Chart } from "./chart.tsx";
import { Name } from "./name.tsx";
import { AskButton, Crown, TeamMark } from "./parts.tsx";
import { progressStyle } from "./scoreboard.tsx";

export function Results({
  party,
  outcome,
  stage: { trial, awards, replay },
}: {
  party: Party;
  outcome: Outcome;
  stage: ResultsStage;
}): VNode {
  const { world } = party.game;
  const hasWon = (team: Team): boolean => outcome.winners.includes(team.id);
  const ranked = world.teams.toSorted(
    (one, other) => Number(hasWon(other)) - Number(hasWon(one)) || progressOf(other) - progressOf(one),
  );
  const star = replay && party.seats.withId(replay.clip.player);
  return (
    <section class="results" data-crowded={world.spiders.length > 5 ? "" : undefined}>
      <header>
        <h1>
          <Name>{headline(party, outcome)}</Name>
        </h1>
        <p>{trial ? trialWords(trial) : reasonFor(outcome)}</p>
      </header>
      <ol class="standings">
        {ranked.map((team) => (
          <li key={team.id} class="score" style={progressStyle(team)}>
            {hasWon(team) && <Crown />}
            <TeamMark team={team.id} />
            <span class="banked">
              <b>{team.banked}</b>/{targetOf(team)}
            </span>
            <div class="members">
              {seatsOf(party, team.id).map((seat) => (
                <div key={seat.id}>
                  <Name>{nameOf(seat)}</Name>
                  <small>
                    {awards.get(seat.id)}
                    {seat.wins > 0 && <mark>{seat.wins === 1 ? "1 win" : `${seat.wins} wins`}</mark>}
                  </small>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {world.spiders.length <= 2 && outcome.winners[0] && (
        <div class="trophy">
          <Crown />
          <PictureCanvas art={mascot(outcome.winners[0])} class="portrait" />
        </div>
      )}
      <div class="replay">{star && <Name>{`Replay: ${star.name} ${replay.clip.deed}`}</Name>}</div>
      <div class="panel plot">
        <Chart chronicle={party.chronicle} ticks={world.tick} />
      </div>
      <footer>
        <AskButton class="primary" party={party} request={{ type: "start" }}>
          Rematch <kbd>P</kbd>
        </AskButton>
        <AskButton party={party} request={{ type: "to-lobby" }}>
          Lobby
        </AskButton>
      </footer>
    </section>
  );
}

function trialWords({ seconds, previousBest }: TimeTrial): string {
  const isRecord = previousBest === null || seconds < previousBest;
  return `Done in ${clock(seconds)}. ${isRecord ? "That is your best time!" : `Your best is ${clock(previousBest)}.`}`;
}
