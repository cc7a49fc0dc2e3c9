import type { Vec } from "../math/vec.ts";
import type { CreatureId, PlayerId, TeamId } from "./ids.ts";

export type JumpRefusal =
  "banned" | "resting" | "no-room" | "too-near" | "too-far" | "too-costly" | "occupied" | "no-target";

export type PointsCause = "meal" | "close-call" | "effect" | "toll";

/** What happened in a tick. Each event has a position, so that it can be shown and heard there. */
export type GameEvent = { readonly at: Vec } & (
  | { readonly type: "jumped"; readonly player: PlayerId; readonly cost: number }
  | { readonly type: "refused"; readonly player: PlayerId; readonly reason: JumpRefusal }
  | { readonly type: "landed"; readonly player: PlayerId; readonly asPlanned: boolean }
  | { readonly type: "points"; readonly creature: CreatureId; readonly change: number; readonly cause: PointsCause }
  | { readonly type: "ate"; readonly eater: CreatureId; readonly prey: CreatureId; readonly reversed: boolean }
  | { readonly type: "died"; readonly player: PlayerId; readonly hadGained: boolean }
  | { readonly type: "returned"; readonly player: PlayerId }
  | { readonly type: "powered"; readonly player: PlayerId; readonly silk: string }
  | { readonly type: "banked"; readonly team: TeamId; readonly points: number; readonly by: PlayerId | null }
  | { readonly type: "stuck"; readonly team: TeamId }
  | { readonly type: "left" }
  | { readonly type: "cut"; readonly ends: readonly [Vec, Vec] }
  | { readonly type: "mended" }
  | { readonly type: "introduced"; readonly species: string }
  | { readonly type: "shoved"; readonly radius: number; readonly inwards: boolean }
  /** Something that only its mode knows the meaning of. */
  | { readonly type: "happened"; readonly what: string; readonly player: PlayerId | null; readonly amount: number }
);

export type Happening = Extract<GameEvent, { type: "happened" }>;
