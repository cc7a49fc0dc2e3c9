// Runs in the browser.

import { SavedParty, savedReplay } from "../../shared/party/saved-party.ts";
import { Recorder } from "../../shared/party/sideshows.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { ScriptedParty } from "../support/party.ts";

const SAVE_TICKS = ticks(1.5);

/** Plays Blight 5 to its results, in a full room. Returns the longest that any saving took, in milliseconds. */
export async function longestSave(): Promise<number> {
  const query = "mode=blight&level=5&seed=1";
  const scripted = new ScriptedParty(query, "normal");
  const { runner } = scripted;
  const savedParty = new SavedParty(() => sessionStorage, { query, build: "bench" });
  const replay = savedReplay(() => sessionStorage, "bench");
  const recorder = new Recorder(null);
  let longestMs = 0;
  const time = (save: () => void): void => {
    const startedAt = performance.now();
    save();
    longestMs = Math.max(longestMs, performance.now() - startedAt);
  };
  const nextTask = (): Promise<unknown> => new Promise((done) => setTimeout(done));

  scripted.seat(...Array.from({ length: limits.guests }, (_, guest) => `Guest ${guest}`));
  runner.ask({ type: "start" });
  while (runner.party.screen.kind === "match") {
    for (let tick = 0; tick < SAVE_TICKS; tick++) {
      scripted.beginTick();
      const played = runner.tick();
      // The replay's snapshots are saving too.
      if (played) time(() => recorder.follow(played, String));
    }
    // The page splits its saving into the same tasks.
    const later = (work: () => void): unknown => tasks.push(work);
    const tasks = [() => savedParty.save(runner.party, later)];
    if (runner.party.screen.kind !== "match") tasks.push(() => replay.write(recorder.best, later));
    for (const task of tasks) {
      await nextTask();
      time(task);
    }
  }
  return longestMs;
}
