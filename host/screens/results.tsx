import type { VNode } from "preact";
import { sumOf } from "../../shared/math/scalar.ts";
import { progressOf, targetOf } from "../../shared/sim/homes.ts";
import { membersOf } from "../../shared/sim/lookup.ts";
import type { Outcome, Spider, Team } from "../../shared/sim/world.ts";
import type { TimeTrial } from "../party/best-times.ts";
import type { Party } from "../party/party.ts";
import { clock, headline, reasonFor, teamTitle } from "../party/words.ts";
import { AskButton, Crown, TeamMark } from "./parts.tsx";
import { progressStyle } from "./scoreboard.tsx";

export function Results({ party, outcome, trial }: { party: Party; outcome: Outcome; trial: TimeTrial | null }): VNode {
  const { world } = party.game;
  const hasWon = (team: Team): boolean => outcome.winners.includes(team.id);
  const ranked = world.teams.toSorted(
    (one, other) => Number(hasWon(other)) - Number(hasWon(one)) || progressOf(other) - progressOf(one),
  );
  const total = (team: Team, what: keyof Spider["tally"]): number =>
    sumOf(membersOf(world, team), ({ tally }) => tally[what]);
  return (
    <div class="veil">
      <section class="panel results">
        <h1>{headline(party, outcome)}</h1>
        <p>{trial ? trialWords(trial) : reasonFor(outcome)}</p>
        <table>
          <thead>
            <tr>
              <td />
              <th>Meals</th>
              <th>Strands</th>
              <th>Deaths</th>
            </tr>
          </thead>
          <tbody>
            {ranked.map((team) => (
              <tr key={team.id}>
                <td>
                  <div class="score" style={progressStyle(team)}>
                    {hasWon(team) && <Crown />}
                    <TeamMark team={team.id} />
                    <bdi>{teamTitle(party, team.id)}</bdi>
                    <b>{team.banked}</b>/{targetOf(team)}
                  </div>
                </td>
                <td>{total(team, "meals")}</td>
                <td>{total(team, "spun")}</td>
                <td>{total(team, "deaths")}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <footer>
          <AskButton class="primary" party={party} request={{ type: "start" }}>
            Rematch <kbd>P</kbd>
          </AskButton>
          <AskButton party={party} request={{ type: "to-lobby" }}>
            Lobby
          </AskButton>
        </footer>
      </section>
    </div>
  );
}

function trialWords({ seconds, previousBest }: TimeTrial): string {
  const isRecord = previousBest === null || seconds < previousBest;
  return `Done in ${clock(seconds)}. ${isRecord ? "That is your best time!" : `Your best is ${clock(previousBest)}.`}`;
}
