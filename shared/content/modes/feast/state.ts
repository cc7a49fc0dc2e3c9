import type { Game } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";
import { lookUp } from "../../../sim/lookup.ts";
import type { Spider, World } from "../../../sim/world.ts";

export interface PlayerNotes {
  /** Recent meals, less recent frights and deaths, in points. It fades towards 0. */
  fortune: number;
  /** When a bug was last sent with this player in mind. */
  servedAt: number;
  /** When they get a snack, unless they gain a point first. */
  snackAt: number;
  reliefReadyAt: number;
}

export interface FeastState {
  /** When the last regular arrival was sent. */
  lastDueAt: number;
  /** How many of the cast have been brought in. */
  introduced: number;
  readonly notes: Map<PlayerId, PlayerNotes>;
}

export type FeastGame = Game<FeastState>;

export const notesOn = (world: World<FeastState>, spider: Spider): PlayerNotes =>
  lookUp(world.mode.notes, spider.player, "player");
