import * as v from "valibot";
import { type Shelf, type Stored, stored } from "../../shared/protocol/stored.ts";
import type { GameEvent } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";

export interface Scene {
  readonly arena: string;
  readonly mood: "lobby" | "match" | "paused" | "results";
  readonly urgency: number;
}

export type Cue = "count" | "go" | "join" | "menu" | "win" | "lose" | "card";

export class Sound {
  readonly saved: Stored<number>;

  constructor(shelf: () => Shelf) {
    this.saved = stored(shelf, { key: "sound", version: 1, schema: v.number() }, () => 1);
  }

  notice(_game: Game, _events: readonly GameEvent[]): void {}

  setScene(_scene: Scene): void {}

  cue(_name: Cue): void {}
}
