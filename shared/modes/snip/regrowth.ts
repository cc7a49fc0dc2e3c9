// The engine mends only a web that has lifelines, and Snip has none, so it grows its own web back.

import { distanceToSegment } from "../../math/segment.ts";
import { distance, mix, pointOf, type Vec } from "../../math/vec.ts";
import { ticks, tuning } from "../../sim/tuning.ts";
import { spin } from "../../sim/web/edit.ts";
import { knotOf } from "../../sim/web/graph.ts";
import { strandsWithin } from "../../sim/web/nearby.ts";
import type { Web } from "../../sim/world.ts";
import type { SnipGame } from "./state.ts";
import { snipTuning } from "./tuning.ts";

/** Each line of the design is looked at this often, and each on a tick of its own. */
const EVERY_TICKS = ticks(0.4);
const { clearance, knotSpacing } = tuning.web;

export function rememberDesign(web: Web): void {
  web.design = Array.from(web.strands.values(), ({ a, b }) => ({
    from: pointOf(knotOf(web, a)),
    to: pointOf(knotOf(web, b)),
  }));
}

export function regrow(game: SnipGame): void {
  const { web, mode, tick } = game.world;
  for (const [index, { from, to }] of web.design.entries()) {
    if ((tick + index) % EVERY_TICKS !== 0) continue;
    if (mode.scissors.some(({ at }) => distanceToSegment(from, to, at) <= snipTuning.scissors.bite)) continue;
    // Jumps tie knots along a line, and it may be missing between any two of them.
    const knots = [...web.knots.values()]
      .filter((knot) => distanceToSegment(from, to, knot) < clearance)
      .sort((one, other) => distance(from, one) - distance(from, other));
    let last = from;
    for (const stop of [...knots, to]) {
      bridge(game, last, stop);
      last = stop;
    }
  }
}

function bridge(game: SnipGame, from: Vec, to: Vec): void {
  const middle = mix(from, to, 0.5);
  if (distance(from, to) < knotSpacing) return;
  const [there] = strandsWithin(game.world.web, middle, clearance);
  const strand = there ? null : spin(game, { from, to }, { loose: true });
  if (!strand) return;
  strand.isFramework = true;
  game.events.push({ type: "mended", at: middle });
}
