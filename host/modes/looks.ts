import { feast } from "../../shared/content/modes/feast/feast.ts";
import type { Game } from "../../shared/sim/game.ts";
import { feastLook } from "./feast/look.tsx";
import type { ModeLook } from "./look.ts";

const LOOKS: Readonly<Record<string, ModeLook>> = { [feast.id]: feastLook };

/** The lobby has none. */
export const lookOfMode = ({ content }: Game): ModeLook | undefined => LOOKS[content.mode.id];
