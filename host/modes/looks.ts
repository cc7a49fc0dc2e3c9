import type { Mode } from "../../shared/modes/mode.ts";
import type { MODES, ModeId } from "../../shared/modes/modes.ts";
import { blightLook } from "./blight/look.ts";
import { closingTimeLook } from "./closing-time/look.tsx";
import { crownLook } from "./crown/look.ts";
import { dewdropsLook } from "./dewdrops/look.ts";
import { feastLook } from "./feast/look.ts";
import { frogLook } from "./frog/look.ts";
import { hotSparkLook } from "./hot-spark/look.ts";
import type { ModeLook } from "./look.ts";
import { roundUpLook } from "./round-up/look.ts";
import { showtimeLook } from "./showtime/look.tsx";
import { snipLook } from "./snip/look.ts";
import { statuesLook } from "./statues/look.ts";
import { turfLook } from "./turf/look.ts";

type LookOf<Listed> = Listed extends Mode<infer Types> ? ModeLook<Types> : never;

/** A mode with no look here, or with another mode's, does not compile. */
const LOOKS: { readonly [Id in ModeId]: LookOf<(typeof MODES)[Id]> } = {
  feast: feastLook,
  blight: blightLook,
  showtime: showtimeLook,
  "closing-time": closingTimeLook,
  dewdrops: dewdropsLook,
  statues: statuesLook,
  turf: turfLook,
  "hot-spark": hotSparkLook,
  crown: crownLook,
  snip: snipLook,
  frog: frogLook,
  "round-up": roundUpLook,
};

export const lookOf = (id: ModeId): ModeLook => LOOKS[id];
