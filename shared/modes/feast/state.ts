import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { KnotId, PlayerId, TeamId } from "../../sim/ids.ts";
import { entryOf } from "../../sim/lookup.ts";
import type { Spider, World } from "../../sim/world.ts";

export interface Team {
  readonly id: TeamId;
  /** It is an anchor, so it is never destroyed. */
  readonly home: KnotId;
  banked: number;
  /** In a big party a death takes a fraction off, so this is rounded up before use. */
  exactTarget: number;
  lowestTarget: number;
}

export interface PlayerNotes {
  /** Recent meals, less recent frights and deaths, in points. It fades towards 0. */
  fortune: number;
  /** When a bug was last sent with this player in mind. */
  servedAt: number;
  /** When they get a snack, unless they gain a point first. */
  snackAt: number;
  reliefReadyAt: number;
  /** The most that they have banked at once. */
  bestHaul: number;
}

export interface FeastState {
  readonly targetPerPlayer: number;
  readonly teams: Team[];
  /** When the last regular arrival was sent. */
  lastDueAt: number;
  /** How many of the match's species have been brought in. */
  introduced: number;
  readonly notes: Record<PlayerId, PlayerNotes>;
}

/** Points have been banked: by a spider, or by a trap or a toll with no spider there. */
export interface Banking extends Happening<"banked" | "trapPaid"> {
  readonly team: TeamId;
}

export type Feast = World<FeastState>;
export type FeastGame = Game<FeastState, Banking>;

export const notesOn = (world: Feast, { player }: Spider): PlayerNotes => entryOf(world.mode.notes, player);
