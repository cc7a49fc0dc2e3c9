import type { Range } from "../math/random.ts";
import { addBug } from "../sim/creatures/bugs.ts";
import { pullIn, pushAway } from "../sim/creatures/shove.ts";
import type { Trick } from "../sim/game.ts";
import { speciesOf } from "../sim/lookup.ts";
import { tuning } from "../sim/tuning.ts";
import { type Message, msg } from "../words/message.ts";

const blasting = (does: Message, perform: Trick["perform"]): Trick => ({
  does,
  everySeconds: [6, 11],
  warningSeconds: 1,
  radius: tuning.shove.radius,
  perform,
});

export const pushing = blasting(msg("tv.trick.push"), pushAway);
export const pulling = blasting(msg("tv.trick.pull"), pullIn);

/** Splits in two, until there are `cap` of its kind. */
export function splitting({ everySeconds, cap }: { readonly everySeconds: Range; readonly cap: number }): Trick {
  return {
    does: msg("tv.trick.split"),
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
