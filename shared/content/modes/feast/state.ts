import type { Game } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";

export interface FeastState {
  nextArrivalAt: number;
  /** When each spider that has had a relief larva may have another. */
  readonly reliefReadyAt: Map<PlayerId, number>;
}

export type FeastGame = Game<FeastState>;
