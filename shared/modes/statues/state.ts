import type { Vec } from "../../math/vec.ts";
import type { Happening } from "../../sim/events.ts";
import type { Game } from "../../sim/game.ts";
import type { PlayerId } from "../../sim/ids.ts";
import { entryOf } from "../../sim/lookup.ts";
import type { Spider, World } from "../../sim/world.ts";
import type { Trip } from "../trips.ts";

/** One go of the owl's: it hides its eyes, peeks, and looks. In a bluff the look ends as it begins. */
export interface Watch {
  readonly hidesAt: number;
  readonly peeksAt: number;
  readonly looksAt: number;
  readonly endsAt: number;
}

/** The way from one flag to the next. */
export interface Leg {
  readonly from: Vec;
  readonly flag: Vec;
  readonly since: number;
  /** How much of the flag's worth is in the spider's score already. */
  points: number;
  movedAt: number;
  /** It has been seen, and is being sent back. */
  trip: Trip | null;
}

export interface StatuesState {
  watch: Watch;
  readonly legs: Record<PlayerId, Leg>;
}

export type StatuesWhat = "hid" | "peeked" | "looked" | "bluffed" | "seen" | "dared" | "reached";
export type StatuesGame = Game<StatuesState, Happening<StatuesWhat>>;
export type StatuesWorld = World<StatuesState>;

export const legOf = ({ mode }: StatuesWorld, { player }: Spider): Leg => entryOf(mode.legs, player);
