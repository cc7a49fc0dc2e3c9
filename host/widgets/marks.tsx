import type { VNode } from "preact";
import { t } from "../../shared/browser/say.ts";
import { CROWN } from "../view/looks/marks.ts";
import { teamLook } from "../view/paper/palette.ts";

export function TeamMark({ team }: { team: string }): VNode {
  const { colour, shape } = teamLook(team);
  return (
    <svg class="mark" viewBox="-15 -15 30 30" role="img" aria-label={t("team.mark", { colour: team })}>
      <path d={shape} fill={colour} />
    </svg>
  );
}

export function Crown(): VNode {
  return (
    <svg class="mark crown" viewBox="-15 -15 30 30" role="img" aria-label={t("tv.leader")}>
      <path d={CROWN.path} fill={CROWN.colour} />
    </svg>
  );
}

export function CaptainsHat(): VNode {
  return (
    <svg class="mark" viewBox="-15 -15 30 30" role="img" aria-label={t("tv.captain")}>
      <path d="M-13-4Q0-14 13-4L9 4H-9Z" fill="#fff" />
      <path d="M-10 4H10Q0 13-10 4Z" fill="currentColor" />
      <circle cy="-2" r="2.5" fill={CROWN.colour} stroke-width="1" />
    </svg>
  );
}
