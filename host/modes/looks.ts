import { blight } from "../../shared/content/modes/blight/blight.ts";
import { feast } from "../../shared/content/modes/feast/feast.ts";
import type { Game } from "../../shared/sim/game.ts";
import { blightLook } from "./blight/look.ts";
import { feastLook } from "./feast/look.tsx";
import type { ModeLook } from "./look.ts";

const LOOKS: Readonly<Record<string, ModeLook>> = { [feast.id]: feastLook, [blight.id]: blightLook };

/** The lobby has none. */
export const lookOfMode = ({ content }: Game): ModeLook | undefined => LOOKS[content.mode.id];
