import { blight } from "./blight/mode.ts";
import { closingTime } from "./closing-time/mode.ts";
import { crown } from "./crown/mode.ts";
import { dewdrops } from "./dewdrops/mode.ts";
import { feast } from "./feast/mode.ts";
import { frog } from "./frog/mode.ts";
import { hotSpark } from "./hot-spark/mode.ts";
import type { Mode } from "./mode.ts";
import { roundUp } from "./round-up/mode.ts";
import { showtime } from "./showtime/mode.ts";
import { snip } from "./snip/mode.ts";
import { statues } from "./statues/mode.ts";
import { turf } from "./turf/mode.ts";

/** Every mode, by the id that addresses and the playtest use, in the lobby's order. */
export const MODES = {
  feast,
  blight,
  showtime,
  "closing-time": closingTime,
  dewdrops,
  statues,
  turf,
  "hot-spark": hotSpark,
  crown,
  snip,
  frog,
  "round-up": roundUp,
};

export type ModeId = keyof typeof MODES;

export const MODE_IDS = Object.keys(MODES) as ModeId[];

export const MINIGAME_IDS = MODE_IDS.filter((id) => MODES[id].isMinigame);

/** For code that plays any mode, and so hands a mode only what that same mode made. */
export const modeOf = (id: ModeId): Mode => MODES[id];
