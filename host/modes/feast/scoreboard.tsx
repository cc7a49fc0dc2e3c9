import type { VNode } from "preact";
import { leadersOf, progressOf, targetOf } from "../../../shared/sim/homes.ts";
import type { Party } from "../../party/party.ts";
import { Name } from "../../screens/name.tsx";
import { barStyle, Crown, TeamMark } from "../../screens/parts.tsx";
import { teamLook } from "../../view/paper/palette.ts";
import { MOST_NAMED_ON_SCOREBOARD } from "./homes.ts";
import { teamTitle } from "./words.ts";

const MOST_WITH_TARGETS = 4;

export function TeamScores({ party: { game, seats } }: { party: Party }): VNode {
  const { world } = game;
  const leaders = leadersOf(world);
  return (
    <>
      {world.teams.map((team) => (
        <div key={team.id} class="score" style={barStyle(teamLook(team.id).colour, progressOf(team))}>
          {leaders.includes(team) && <Crown />}
          <TeamMark team={team.id} />
          <Name>{world.teams.length <= MOST_NAMED_ON_SCOREBOARD ? teamTitle(world, seats, team.id) : ""}</Name>
          <b>{team.banked}</b>
          {world.teams.length <= MOST_WITH_TARGETS && `/${targetOf(team)}`}
        </div>
      ))}
    </>
  );
}
