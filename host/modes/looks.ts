import { blight } from "../../shared/content/modes/blight/blight.ts";
import { closingTime } from "../../shared/content/modes/closing-time/closing-time.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import { showtime } from "../../shared/content/modes/showtime/showtime.ts";
import type { Game } from "../../shared/sim/game.ts";
import { blightLook } from "./blight/look.ts";
import { closingTimeLook } from "./closing-time/look.ts";
import { feastLook } from "./feast/look.tsx";
import type { ModeLook } from "./look.ts";
import { showtimeLook } from "./showtime/look.tsx";

const LOOKS: Readonly<Record<string, ModeLook>> = {
  [feast.id]: feastLook,
  [blight.id]: blightLook,
  [showtime.id]: showtimeLook,
  [closingTime.id]: closingTimeLook,
};

/** The lobby has none. */
export const lookOfMode = ({ content }: Game): ModeLook | undefined => LOOKS[content.mode.id];
