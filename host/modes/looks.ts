import type { Mode } from "../../shared/modes/mode.ts";
import type { MODES, ModeId } from "../../shared/modes/modes.ts";
import { blightLook } from "./blight/look.ts";
import { closingTimeLook } from "./closing-time/look.tsx";
import { feastLook } from "./feast/look.ts";
import type { ModeLook } from "./look.ts";
import { showtimeLook } from "./showtime/look.tsx";

type LookOf<Listed> = Listed extends Mode<infer Types> ? ModeLook<Types> : never;

/** A mode with no look here, or with another mode's, does not compile. */
const LOOKS: { readonly [Id in ModeId]: LookOf<(typeof MODES)[Id]> } = {
  feast: feastLook,
  blight: blightLook,
  showtime: showtimeLook,
  "closing-time": closingTimeLook,
};

export const lookOf = (id: ModeId): ModeLook => LOOKS[id];
