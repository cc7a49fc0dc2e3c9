import type { VNode } from "preact";
import { lastOf } from "../../shared/math/scalar.ts";
import type { Party } from "../party/party.ts";
import { teamLook } from "../view/paper/palette.ts";

const PLOT = { left: 8, top: 26, width: 650, height: 170 };
/** Gauges that are not teams are told apart by these, as well as by their colours. */
const DASHES = ["none", "14 12", "1 10"];

/** Each gauge over the match. A team's line ends in its shape, and any other is named in a key. */
export function Chart({ party: { chronicle, game, hosting } }: { party: Party }): VNode {
  const { left, top, width, height } = PLOT;
  const { world } = game;
  const isTeams = world.teams.length > 0;
  const lines = hosting.gauges(world).map((gauge, index) => ({
    ...gauge,
    dashes: isTeams ? "none" : DASHES[index],
    points: (chronicle.progress.get(gauge.id) ?? []).map(({ tick, share }) => [
      left + (width * tick) / world.tick,
      top + 14 + (height - 14) * (1 - share),
    ]),
  }));
  const stroke = (points: string, { colour, dashes }: (typeof lines)[number]): VNode => (
    <g stroke-dasharray={dashes}>
      <polyline class="edge" points={points} />
      <polyline points={points} stroke={colour} />
    </g>
  );
  return (
    <svg class="chart" viewBox="0 0 690 215" role="img" aria-label="How the match went">
      <path class="goal" d={`M${left} ${top + 14}h${width}`} />
      {isTeams && (
        <text x={left} y={top}>
          Target
        </text>
      )}
      {lines.map((line) => (
        <g key={line.id}>{stroke(line.points.join(" "), line)}</g>
      ))}
      {lines.map((line, index) =>
        isTeams ? (
          <path
            key={line.id}
            class="end"
            d={teamLook(line.id).shape}
            fill={line.colour}
            transform={`translate(${lastOf(line.points)}) scale(1.3)`}
          />
        ) : (
          <g key={line.id} transform={`translate(${left + index * 225} ${top})`}>
            {stroke("4,-8 46,-8", line)}
            <text x="58">{line.id}</text>
          </g>
        ),
      )}
    </svg>
  );
}
