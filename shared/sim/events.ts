import type { Vec } from "../math/vec.ts";
import type { CreatureId, PlayerId, TeamId } from "./ids.ts";

export type JumpRefusal =
  "banned" | "resting" | "no-room" | "too-near" | "too-far" | "too-costly" | "occupied" | "no-target";

export type PointsCause = "meal" | "close-call" | "effect" | "toll" | "loot";

/** What happened in a tick. Each event has a position, so that it can be shown and heard there. */
export type GameEvent<Happened = Happening> = EngineEvent | Happened;

export type EngineEvent = { readonly at: Vec } & (
  | { readonly type: "jumped"; readonly player: PlayerId; readonly cost: number }
  | { readonly type: "refused"; readonly player: PlayerId; readonly reason: JumpRefusal }
  | { readonly type: "landed"; readonly player: PlayerId; readonly asPlanned: boolean }
  | { readonly type: "points"; readonly creature: CreatureId; readonly change: number; readonly cause: PointsCause }
  | {
      readonly type: "ate";
      readonly eater: CreatureId;
      readonly prey: CreatureId;
      /** Null if the prey was a spider. */
      readonly species: string | null;
      readonly reversed: boolean;
    }
  | { readonly type: "died"; readonly player: PlayerId; readonly hadGained: boolean }
  | { readonly type: "bumped"; readonly player: PlayerId }
  | { readonly type: "returned"; readonly player: PlayerId }
  | { readonly type: "powered"; readonly player: PlayerId; readonly silk: string }
  | { readonly type: "stuck"; readonly team: TeamId }
  | { readonly type: "left" }
  | { readonly type: "cut"; readonly ends: readonly [Vec, Vec] }
  | { readonly type: "reeled"; readonly tip: Vec }
  | { readonly type: "mended" }
  | { readonly type: "introduced"; readonly species: string }
  | { readonly type: "shoved"; readonly radius: number; readonly inwards: boolean }
);

/** Something that only its mode knows the meaning of. */
export interface Happening<What extends string = string> {
  readonly type: "happened";
  readonly what: What;
  readonly at: Vec;
  /** Who did it, if anybody did. */
  readonly player: PlayerId | null;
  readonly amount: number;
}

/** How a mode says that something has happened. A name that is not among its own does not compile. */
export function report<What extends string>(
  { events }: { readonly events: GameEvent<Happening<What>>[] },
  what: NoInfer<What>,
  { x, y }: Vec,
  { by = null, amount = 1 }: { by?: PlayerId | null; amount?: number } = {},
): void {
  events.push({ type: "happened", at: { x, y }, what, player: by, amount });
}
