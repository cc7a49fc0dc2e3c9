import { blight } from "../../shared/content/modes/blight/blight.ts";
import type { BlightHappening } from "../../shared/content/modes/blight/state.ts";
import { closingTime } from "../../shared/content/modes/closing-time/closing-time.ts";
import type { ShopHappening } from "../../shared/content/modes/closing-time/state.ts";
import { showtime } from "../../shared/content/modes/showtime/showtime.ts";
import type { ShowHappening } from "../../shared/content/modes/showtime/state.ts";
import type { Happening } from "../../shared/sim/events.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { SoundEffect } from "../audio/effects.ts";
import type { Key } from "../audio/music/key.ts";
import { BLIGHT_SOUNDS } from "./blight/sounds.ts";
import { CLOSING_TIME_SOUNDS } from "./closing-time/sounds.ts";
import { SHOWTIME_SOUNDS } from "./showtime/sounds.ts";

type Sounds = Readonly<Partial<Record<string, (key: Key) => Omit<SoundEffect, "kind">>>>;

const SOUNDS: Readonly<Record<string, Sounds>> = {
  [blight.id]: BLIGHT_SOUNDS satisfies Record<BlightHappening, unknown>,
  [showtime.id]: SHOWTIME_SOUNDS satisfies Record<ShowHappening, unknown>,
  [closingTime.id]: CLOSING_TIME_SOUNDS satisfies Record<ShopHappening, unknown>,
};

export function soundOfHappening({ content }: Game, { what }: Happening, key: Key): SoundEffect | undefined {
  const sound = SOUNDS[content.mode.id]?.[what]?.(key);
  return sound && { ...sound, kind: what };
}
