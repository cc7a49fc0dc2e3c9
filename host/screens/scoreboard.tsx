import type { VNode } from "preact";
import { secondsLeft } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { Gauge } from "../modes/hosting.ts";
import { lookOfMode } from "../modes/looks.ts";
import type { Party } from "../party/party.ts";
import { clock } from "../party/words.ts";
import { Name } from "./name.tsx";
import { barStyle } from "./parts.tsx";

const HURRY_SECONDS = 30;

export function Scoreboard({ party, code }: { party: Party; code: string | undefined }): VNode {
  const { game, hosting } = party;
  const left = secondsLeft(game.world);
  return (
    <header class="scoreboard">
      {lookOfMode(game)?.scoreboard?.(party) ??
        hosting.gauges(game.world).map((gauge) => <GaugeBar key={gauge.id} gauge={gauge} />)}
      <div class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}>
        <b>{clock(Number.isFinite(left) ? left : game.world.tick * TICK_SECONDS)}</b>
        {code}
      </div>
    </header>
  );
}

function GaugeBar({ gauge: { label, value, share, colour } }: { gauge: Gauge }): VNode {
  return (
    <div class="score gauge" style={barStyle(colour, share)}>
      <Name>{label}</Name>
      <b>{value}</b>
    </div>
  );
}
