import type { VNode } from "preact";
import { t } from "../../shared/browser/say.ts";
import { TEAM_LOOKS, type TeamName } from "../../shared/protocol/teams.ts";

const LEGS = "M-17-6l3-6L0 0l14-12 3 6M-19 1l4-6L0 0l15-5 4 6M-18 9l3-6L0 0l15 3 3 6M-13 14l1-5L0 0l12 9 1 5";

/** A team's shape in its colour. With `points`, it looks like that player's spider on the TV. */
export function Badge({ team, points, legs }: { team: TeamName; points?: number; legs?: boolean }): VNode {
  const { colour, shape } = TEAM_LOOKS[team];
  return (
    <svg
      class="badge"
      viewBox={legs ? "-20 -15 40 30" : "-15 -15 30 30"}
      role="img"
      aria-label={points === undefined ? t("team.mark", { colour: team }) : t("phone.points", { points })}
    >
      {legs && <path d={LEGS} fill="none" />}
      <path d={shape} fill={colour} />
      <text y="4.6">{points}</text>
    </svg>
  );
}
