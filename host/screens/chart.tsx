import type { VNode } from "preact";
import type { Chronicle } from "../party/chronicle.ts";
import { teamLook } from "../view/looks/palette.ts";

const PLOT = { left: 8, top: 26, width: 650, height: 170 };

/** Each team's way to its target, ending in its shape. */
export function Chart({ chronicle, ticks }: { chronicle: Chronicle; ticks: number }): VNode {
  const { left, top, width, height } = PLOT;
  const lines = [...chronicle.progress].map(([team, samples]) => ({
    ...teamLook(team),
    points: samples.map(({ tick, share }) => [left + (width * tick) / ticks, top + height * (1 - share)] as const),
  }));
  return (
    <svg class="chart" viewBox="0 0 690 215" role="img" aria-label="Points banked over the match">
      <path class="goal" d={`M${left} ${top}h${width}`} />
      <text x={left} y={top + 28}>
        Target
      </text>
      {lines.map(({ colour, points }) => (
        <g key={colour}>
          <polyline class="edge" points={points.join(" ")} />
          <polyline points={points.join(" ")} stroke={colour} />
        </g>
      ))}
      {lines.map(({ colour, shape, points }) => (
        <path key={colour} class="end" d={shape} fill={colour} transform={`translate(${points.at(-1)}) scale(1.3)`} />
      ))}
    </svg>
  );
}
