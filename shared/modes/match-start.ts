import { contentFor } from "../content/catalogue.ts";
import { createGame } from "../sim/create.ts";
import type { Content, Game } from "../sim/game.ts";
import type { Player } from "../sim/world.ts";
import { type ModeId, modeOf } from "./modes.ts";

/** All that a match begins from. With the inputs that followed, it replays the match exactly. */
export interface MatchStart {
  readonly mode: ModeId;
  /** Settled by that mode. */
  readonly options: object;
  readonly seed: number;
  readonly casting: boolean;
  readonly players: readonly Player[];
}

export function contentOf({ mode, options }: Pick<MatchStart, "mode" | "options">): Content {
  const { rules, arena } = modeOf(mode);
  return contentFor(rules, arena?.(options));
}

export function createMatch(start: MatchStart): Game {
  const { mode, options, seed, casting, players } = start;
  return createGame(contentOf(start), { ...modeOf(mode).setup?.(options, seed), seed, casting }, players, options);
}
