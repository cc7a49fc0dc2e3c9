// Runs in a Node process of its own, so that nothing else grows or shrinks in its heap.

import { Recorder, Replay } from "../../shared/party/sideshows.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { ScriptedParty } from "../support/party.ts";

/** The compiler is still at work for this long, and its notes are on the heap. */
const WARM_UP_TICKS = ticks(30 * 60);
const PLAY_TICKS = ticks(60 * 60);
/** Long enough for the replay to run. */
const RESULTS_TICKS = ticks(10);

/** Plays an hour of matches. Returns what `weigh` says as each rematch begins, when the party should hold the same. */
export function playForAnHour(weigh: () => number): number[] {
  const scripted = new ScriptedParty("mode=feast&seed=1&bots=3", null);
  const { runner } = scripted;
  const recorder = new Recorder(null);
  let tick = 0;
  const advance = (): void => {
    tick++;
    scripted.beginTick();
    const played = runner.tick();
    if (played) recorder.follow(played, String);
  };
  scripted.seat("guest");
  runner.ask({ type: "start" });

  const weights: number[] = [];
  while (tick < WARM_UP_TICKS + PLAY_TICKS) {
    while (runner.party.screen.kind === "match") advance();
    const { screen } = runner.party;
    if (screen.kind !== "results") throw new Error(`A match stopped at the ${screen.kind} screen`);
    const replay = recorder.best && new Replay(recorder.best);
    for (let shown = 0; shown < RESULTS_TICKS; shown++) {
      advance();
      replay?.tick();
    }
    runner.ask({ type: "start" });
    advance();
    if (tick >= WARM_UP_TICKS) weights.push(weigh());
  }
  return weights;
}
