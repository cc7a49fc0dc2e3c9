import type { Range } from "../../math/random.ts";
import { addBug } from "../../sim/creatures/bugs.ts";
import type { Trick } from "../../sim/game.ts";
import { speciesOf } from "../../sim/lookup.ts";

/** Splits in two, until there are `cap` of its kind. */
export function splitting({ everySeconds, cap }: { readonly everySeconds: Range; readonly cap: number }): Trick {
  return {
    does: "Splits in two",
    everySeconds,
    warningSeconds: 1,
    radius: 50,
    perform(game, bug) {
      const { world } = game;
      if (world.bugs.filter(({ species }) => species === bug.species).length >= cap) return;
      // The twin leaves with it, or a swarm would stay for good.
      addBug(world, speciesOf(game, bug), bug.position, true).leavesAt = bug.leavesAt;
    },
  };
}
