import type { VNode } from "preact";
import { TEAM_LOOKS, type TeamName } from "../../shared/protocol/teams.ts";

/** A team's shape in its colour. With `points`, it looks like that player's spider on the TV. */
export function Badge({ team, points }: { team: TeamName; points?: number }): VNode {
  const { colour, shape, shapeName } = TEAM_LOOKS[team];
  return (
    <svg
      class="badge"
      viewBox="-15 -15 30 30"
      role="img"
      aria-label={points === undefined ? `${team} ${shapeName}` : `${points} points`}
    >
      <path d={shape} fill={colour} />
      <text y="4.6">{points}</text>
    </svg>
  );
}
