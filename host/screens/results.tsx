import type { VNode } from "preact";
import type { Outcome } from "../../shared/sim/world.ts";
import { lookOfMode } from "../modes/looks.ts";
import type { Party, ResultsStage } from "../party/party.ts";
import { standingsOf } from "../party/standings.ts";
import { nameOf, seatsOf } from "../party/words.ts";
import { mascot } from "../view/looks/mascot.ts";
import { teamLook } from "../view/paper/palette.ts";
import { Chart } from "./chart.tsx";
import { Name } from "./name.tsx";
import { AskButton, barStyle, Crown, TeamMark } from "./parts.tsx";
import { PictureCanvas } from "./picture-canvas.tsx";

export function Results({
  party,
  outcome,
  stage: { conclusion, awards, replay },
}: {
  party: Party;
  outcome: Outcome;
  stage: ResultsStage;
}): VNode {
  const { world } = party.game;
  const curtainCall = lookOfMode(party.game)?.curtainCall?.(world);
  const standings = standingsOf(world);
  const [best] = standings;
  const star = replay && party.seats.withId(replay.clip.player);
  return (
    <section
      class="results"
      data-curtain-call={curtainCall ? "" : undefined}
      data-crowded={world.spiders.length > (curtainCall ? 4 : 5) ? "" : undefined}
    >
      <header>
        <h1>
          <Name>{conclusion.headline}</Name>
        </h1>
        <p>{conclusion.reason}</p>
      </header>
      <ol class="standings">
        {standings.map(({ team, isCrowned, score, unit, share }) => (
          <li key={team} class="score" style={barStyle(teamLook(team).colour, share)}>
            {isCrowned && <Crown />}
            <TeamMark team={team} />
            <span class="banked">
              <b>{score}</b>
              {unit}
            </span>
            <div class="members">
              {seatsOf(world, party.seats, team).map((seat) => (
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
      {curtainCall}
      {!curtainCall && world.spiders.length <= 2 && best && (
        <div class="trophy">
          {outcome.winners.length > 0 && <Crown />}
          <PictureCanvas art={mascot(best.team)} class="portrait" />
        </div>
      )}
      <div class="replay">{star && <Name>{`Replay: ${star.name} ${replay.clip.deed}`}</Name>}</div>
      <div class="panel plot">
        <Chart party={party} />
      </div>
      <footer>
        <AskButton class="primary" party={party} request={{ type: "start" }}>
          {conclusion.again} <kbd>P</kbd>
        </AskButton>
        <AskButton party={party} request={{ type: "to-lobby" }}>
          Lobby
        </AskButton>
      </footer>
    </section>
  );
}
