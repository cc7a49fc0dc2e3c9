import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import type { World } from "../../sim/world.ts";

export const dewTuning = {
  seconds: 45,
  /** A new drop swells for this long before it can be had. */
  swellSeconds: 0.4,
  assistReachFactor: 1.4,
  /** Each fall is raffled. A spider has one share, and one more for each of these that it is behind. */
  arrearsPerShare: 3,
  dew: {
    reach: 42,
    spacing: 66,
    /** The web starts with the first of these many drops, and is topped up to the second. */
    opening: { base: 40, perPlayer: 3 },
    kept: { base: 14, perPlayer: 3 },
    /** Drops that are taken no farther apart than this make a run. */
    runSeconds: 0.8,
  },
  gold: {
    fromSeconds: 10,
    worth: 5,
    reach: 58,
    /** It hangs at least this far from any silk, and from other gold. */
    clearance: 58,
    spacing: 260,
    /** One falls this often for each player, and a smaller party counts as `fewestPlayers`. */
    everySeconds: 6,
    fewestPlayers: 3,
    most: { base: 2, perPlayer: 0.5 },
  },
  giant: { fromSeconds: 33, worth: 20, reach: 72 },
} as const;

export interface Drop extends Vec {
  readonly ripeAt: number;
}

export interface DewState {
  /** On the silk. */
  dew: Drop[];
  /** In the gaps, where only a jump reaches it. */
  gold: Drop[];
  dewDueAt: number;
  goldDueAt: number;
  readonly runs: Record<PlayerId, { readonly length: number; readonly until: number }>;
}

export type DewNews = "sipped" | "goldFell" | "goldTaken" | "goldGrew" | "overtook";
export type DewEvent = Happening<DewNews>;
export type DewGame = Game<DewState, DewEvent>;

export const isGoldGiant = ({ tick }: World): boolean => tick >= ticks(dewTuning.giant.fromSeconds);

export const goldNow = (world: World): { readonly worth: number; readonly reach: number } =>
  isGoldGiant(world) ? dewTuning.giant : dewTuning.gold;
