import type { VNode } from "preact";
import { leadersOf, progressOf, targetOf } from "../../shared/sim/homes.ts";
import type { Team } from "../../shared/sim/world.ts";
import type { Party } from "../party/party.ts";
import { clock, secondsLeft, teamTitle } from "../party/words.ts";
import { teamLook } from "../view/looks/palette.ts";
import { Name } from "./name.tsx";
import { Crown, TeamMark } from "./parts.tsx";

/** The most teams whose names, and whose targets, fit across the screen. */
const ROOM_FOR = { names: 6, targets: 4 };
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
          <Name>{world.teams.length <= ROOM_FOR.names ? teamTitle(party, team.id) : ""}</Name>
          <b>{team.banked}</b>
          {world.teams.length <= ROOM_FOR.targets && `/${targetOf(team)}`}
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
