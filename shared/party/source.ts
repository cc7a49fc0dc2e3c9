import type { ModeId } from "../modes/modes.ts";
import type { Request } from "../protocol/messages.ts";
import { type Display, describe } from "./display.ts";
import type { PartyRunner } from "./runner.ts";
import { seatOfPlayer } from "./seats.ts";
import type { Clip, Recorder } from "./sideshows.ts";
import type { Played } from "./tick.ts";

/** A tick in which a world moved. The lobby has no mode. */
export interface Moved extends Pick<Played, "game" | "events"> {
  readonly mode: ModeId | null;
}

/** What a big screen shows: the party that its page runs, or one that is played elsewhere. */
export interface PartySource {
  /** In milliseconds, for motion that is only decoration. */
  readonly now: number;
  /** Null for a party that is played elsewhere. */
  readonly ask: ((request: Request) => void) | null;
  tick(): Moved | null;
  describe(): Display;
  clipFor(display: Display): Clip | null;
}

/** `onTick` is told of every tick, whether or not the world moved. */
export const sourceOf = (
  runner: PartyRunner,
  recorder: Recorder,
  onTick?: (played: Played | null) => void,
): PartySource => ({
  get now() {
    return runner.now;
  },
  ask: (request) => runner.ask(request),
  tick() {
    const played = runner.tick();
    if (played) recorder.follow(played, (player) => seatOfPlayer(runner.party, player)?.name ?? "");
    onTick?.(played);
    return played && { ...played, mode: played.match?.start.mode ?? null };
  },
  describe: () => describe(runner.party),
  clipFor: (display) => recorder.clipFor(display),
});
