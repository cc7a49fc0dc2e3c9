import type { Vec } from "../../math/vec.ts";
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
  /** How much of that came from catching up. */
  bonus: number;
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
  /** How long their thumbs have been at rest. */
  restingTicks: number;
  /** The most that they have banked at once. */
  bestHaul: number;
}

/** Points that lie on the web for anyone to take: a coin that a pounce has knocked loose, or a prize. */
export interface Loot {
  readonly kind: "coin" | "prize";
  /** It is in the air, on its way from here, until it lands. */
  readonly from: Vec;
  at: Vec;
  points: number;
  readonly thrownAt: number;
  readonly landsAt: number;
  readonly goesAt: number;
}

export interface FeastState {
  readonly targetPerPlayer: number;
  readonly teams: Team[];
  loot: Loot[];
  nextPrizeAt: number;
  /** When the finale began, if it has. */
  finaleAt: number | null;
  /** The last team to have worn the crown. */
  leader: TeamId | null;
  /** When the last regular arrival was sent. */
  lastDueAt: number;
  /** How many of the match's species have been brought in. */
  introduced: number;
  readonly notes: Record<PlayerId, PlayerNotes>;
}

export type FeastEvent = Happening<
  | "banked"
  /** A trap or a toll has banked points, with no spider there. */
  | "trapPaid"
  | "caughtUp"
  /** These two are one pounce, as the pouncer and the victim feel it. */
  | "pounced"
  | "floored"
  | "crownCaught"
  | "prizeComing"
  | "prizeLanded"
  | "prizeTaken"
  | "finale"
  /** In the finale, the crown has passed to another team. */
  | "leadTaken"
>;

export type Feast = World<FeastState>;
export type FeastGame = Game<FeastState, FeastEvent>;

export const notesOn = (world: Feast, { player }: Spider): PlayerNotes => entryOf(world.mode.notes, player);

export const membersOf = ({ spiders }: Feast, { id }: Team): Spider[] => spiders.filter(({ team }) => team === id);
