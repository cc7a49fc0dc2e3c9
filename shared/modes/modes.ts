import { blight } from "./blight/mode.ts";
import { closingTime } from "./closing-time/mode.ts";
import { feast } from "./feast/mode.ts";
import type { Mode } from "./mode.ts";
import { showtime } from "./showtime/mode.ts";

/** Every mode, by the id that addresses and the playtest use, in the lobby's order. */
export const MODES = {
  feast,
  blight,
  showtime,
  "closing-time": closingTime,
};

export type ModeId = keyof typeof MODES;

export const MODE_IDS = Object.keys(MODES) as ModeId[];

/** For code that plays any mode, and so hands a mode only what that same mode made. */
export const modeOf = (id: ModeId): Mode => MODES[id];
