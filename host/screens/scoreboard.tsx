import type { VNode } from "preact";
import { leadersOf, progressOf, targetOf } from "../../shared/sim/homes.ts";
import type { Team } from "../../shared/sim/world.ts";
import type { Party } from "../party/party.ts";
import { clock, secondsLeft, teamTitle } from "../party/words.ts";
import { MOST_NAMED_ON_SCOREBOARD } from "../view/homes.ts";
import { teamLook } from "../view/looks/palette.ts";
import { Name } from "./name.tsx";
import { Crown, TeamMark } from "./parts.tsx";

const MOST_WITH_TARGETS = 4;
const HURRY_SECONDS = 30;

export function Scoreboard({ party, code }: { party: Party; code: string | undefined }): VNode {
  const { world } = party.game;
  const leaders = leadersOf(world);
  const left = secondsLeft(world);
  return (
    <header class="scoreboard">
      {world.teams.map((team) => (
        <div key={team.id} class="score" style={progressStyle(team)}>
          {leaders.includes(team) && <Crown />}
          <TeamMark team={team.id} />
          <Name>{world.teams.length <= MOST_NAMED_ON_SCOREBOARD ? teamTitle(party, team.id) : ""}</Name>
          <b>{team.banked}</b>
          {world.teams.length <= MOST_WITH_TARGETS && `/${targetOf(team)}`}
        </div>
      ))}
      <div class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}>
        <b>{clock(left)}</b>
        {code}
      </div>
    </header>
  );
}

export const progressStyle = (team: Team): Record<string, string> => ({
  "--team": teamLook(team.id).colour,
  "--progress": `${Math.min(100, progressOf(team) * 100)}%`,
});
