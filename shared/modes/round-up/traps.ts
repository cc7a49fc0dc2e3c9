import { lowest } from "../../math/scalar.ts";
import { advance, distance, towards, ZERO } from "../../math/vec.ts";
import { tempoOf } from "../../sim/casting.ts";
import { report } from "../../sim/events.ts";
import { ticks } from "../../sim/tuning.ts";
import { firstCrossing } from "../../sim/web/nearby.ts";
import { growthOf } from "../minigame.ts";
import { type Aphid, looseIn, penOf, type RoundUpGame, sideOf } from "./state.ts";
import { roundUpTuning } from "./tuning.ts";

const { seconds, holdSeconds, reelSpeed } = roundUpTuning.trap;

/** A trap is the strand that a jump has just spun. It catches one fleeing aphid, and is then spent. */
export function workTraps(game: RoundUpGame): void {
  const { world } = game;
  const growth = growthOf(world);
  for (const aphid of looseIn(world)) if (aphid.isScared) spring(game, aphid);
  for (const strand of world.web.strands.values()) {
    // A crowd's traps wear out sooner, or there would be nothing left to herd.
    if (strand.claim) strand.wear = Math.min(1, strand.wear + (growth * growth * tempoOf(world)) / seconds);
    if (strand.wear === 1) strand.claim = null;
  }
  for (const aphid of world.mode.aphids) {
    const { trapped, position } = aphid;
    if (trapped && world.tick >= trapped.until)
      aphid.position = advance(position, towards(position, penOf(world, trapped.side)), reelSpeed * tempoOf(world));
  }
}

function spring(game: RoundUpGame, aphid: Aphid): void {
  const { web, spiders, tick } = game.world;
  const crossing = firstCrossing(web, aphid.previous, aphid.position, ({ claim }) => !claim);
  const claim = crossing?.strand.claim;
  if (!crossing || !claim) return;
  const { point, strand } = crossing;
  const owners = spiders.filter(({ team }) => team === claim.team);
  aphid.herder = lowest(owners, ({ position }) => distance(position, point))?.player ?? null;
  aphid.trapped = { side: sideOf(claim), until: tick + ticks(holdSeconds) };
  aphid.position = point;
  aphid.velocity = ZERO;
  strand.claim = null;
  report(game, "trapped", point, { by: aphid.herder });
}
