import type { Vec } from "../../../math/vec.ts";
import type { Game } from "../../../sim/game.ts";
import type { PlayerId } from "../../../sim/ids.ts";

/** Makes a mode's own way to say that something has happened, so that a typo fails to compile. */
export const announcer =
  <What extends string>() =>
  (
    { events }: Game,
    what: What,
    { x, y }: Vec,
    { by = null, amount = 1 }: { by?: PlayerId | null; amount?: number } = {},
  ): void => {
    events.push({ type: "happened", at: { x, y }, what, player: by, amount });
  };
