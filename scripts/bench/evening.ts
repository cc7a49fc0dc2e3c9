// Runs in a Node process of its own, so that nothing else grows or shrinks in its heap.

import { readSettings } from "../../host/party/address-settings.ts";
import { Party } from "../../host/party/party.ts";
import { TICK_SECONDS, ticks } from "../../shared/sim/tuning.ts";
import { offstage } from "./offstage.ts";

/** The compiler is still at work for this long, and its notes are on the heap. */
const WARM_UP_TICKS = ticks(30 * 60);
const PLAY_TICKS = ticks(60 * 60);
/** Long enough for the replay to run. */
const RESULTS_TICKS = ticks(10);

/** Plays an hour of matches. Returns what `weigh` says as each rematch begins, when the party should hold the same. */
export function playForAnHour(weigh: () => number): number[] {
  let tick = 0;
  const party = new Party(
    readSettings(new URLSearchParams("seed=1&bots=3")).settings,
    offstage(() => tick * TICK_SECONDS * 1000),
  );
  const advance = (): void => {
    tick++;
    party.review();
    party.tick();
  };
  party.seats.arrive({ kind: "phone", id: "guest" });
  party.review();
  party.start();

  const weights: number[] = [];
  while (tick < WARM_UP_TICKS + PLAY_TICKS) {
    while (party.stage.screen === "match") advance();
    if (party.stage.screen !== "results") throw new Error(`A match stopped at the ${party.stage.screen} screen`);
    for (let shown = 0; shown < RESULTS_TICKS; shown++) advance();
    party.start();
    advance();
    if (tick >= WARM_UP_TICKS) weights.push(weigh());
  }
  return weights;
}
