import { createMatch, type MatchStart } from "../../shared/modes/match-start.ts";
import type { ModeId } from "../../shared/modes/modes.ts";
import { hashWorld } from "../../shared/sim/snapshot.ts";
import { type Inputs, step } from "../../shared/sim/step.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { ScriptedParty } from "./party.ts";

/** A whole match, as plain data. */
export interface Recording {
  readonly start: MatchStart;
  readonly inputs: readonly Inputs[];
}

/** At these seconds a guest comes, or goes if they are there. */
const COMINGS_AND_GOINGS = { 4: "Dee", 7: "Eve", 11: "Dee", 15: "Bob", 19: "Dee", 24: "Bob" };

/** Bots play a party's second match of a mode to its results, with guests joining and leaving on the way. */
export function recordMatch(mode: ModeId): { recording: Recording; hash: string } {
  const scripted = new ScriptedParty(`mode=${mode}&seed=3&target=20`, "normal");
  const { runner } = scripted;
  const { party } = runner;
  party.matchesPlayed[mode] = 1;
  scripted.seat("Ann", "Bob");
  runner.ask({ type: "start" });
  const inputs: Inputs[] = [];
  while (party.screen.kind === "match") {
    const [, device] =
      Object.entries(COMINGS_AND_GOINGS).find(([second]) => ticks(Number(second)) === inputs.length) ?? [];
    if (device && party.seats.some((seat) => seat.device.id === device))
      runner.dispatch({ type: "request", device, request: { type: "leave" } });
    else if (device) scripted.seat(device);
    scripted.beginTick();
    const played = runner.tick();
    if (played) inputs.push(played.inputs);
  }
  if (party.screen.kind !== "results") throw new Error(`The match of ${mode} did not reach its results`);
  return { recording: { start: party.screen.match.start, inputs }, hash: hashWorld(party.world) };
}

/** The hash of the world that a recording ends with. */
export function replay({ start, inputs }: Recording): string {
  const game = createMatch(start);
  for (const tick of inputs) step(game, tick);
  return hashWorld(game.world);
}
