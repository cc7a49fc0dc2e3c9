import { heading } from "../../math/angle.ts";
import { between, chance, type Range } from "../../math/random.ts";
import { clampInto, distanceToEdge, heightOf, pointIn } from "../../math/rect.ts";
import { lerp } from "../../math/scalar.ts";
import { advance, distance, towards, type Vec, vec } from "../../math/vec.ts";
import type { Game } from "../../sim/game.ts";
import { spin } from "../../sim/web/edit.ts";
import { frameworkLengthOf, knotOf } from "../../sim/web/graph.ts";
import type { Web } from "../../sim/world.ts";

/** Clockwise from the right. They are closer near the level, because the frame is wide. */
const SPOKE_DEGREES = [0, 30, 58, 90, 122, 150, 180, 210, 238, 270, 302, 330];
const SPOKE_WOBBLE: Range = [-2.5, 2.5];
const HUB_WOBBLE: Range = [0.47, 0.53];
const RING_WOBBLE: Range = [0.94, 1.06];
/** Rings are about this far apart, straight above the hub. */
const RING_SPACING = 135;
/** The innermost rings are nearly circles, as wide as this many of the frame's heights, and the outer ones fill it. */
const ROUND_RADIUS = 0.58;
/** A few missing strands make each web a little different, and are worth a jump. */
const GAP_CHANCE = 0.1;

/** Weaves a random orb: spokes from a hub to the frame, and rings. The last ring joins their tips, so none is a dead end. */
export function weaveOrb(game: Game): void {
  const { web, random } = game.world;
  const { frame } = web;
  const hub = pointIn(frame, between(random, HUB_WOBBLE), between(random, HUB_WOBBLE));
  const tips = SPOKE_DEGREES.map((degrees) => {
    const way = heading(degrees + between(random, SPOKE_WOBBLE));
    return clampInto(frame, advance(hub, way, distanceToEdge(frame, hub, way)));
  });
  for (const tip of tips) spin(game, { from: hub, to: tip }, { loose: true });
  weaveRing(game, tips, 0);

  const rings = Math.max(2, Math.round(heightOf(frame) / 2 / RING_SPACING));
  for (let ring = 1; ring < rings; ring++) {
    const share = ring / rings;
    const corners = tips.map((tip) => {
      const radius = share * lerp(ROUND_RADIUS * heightOf(frame), distance(hub, tip), Math.sqrt(share));
      return advance(hub, towards(hub, tip), radius * between(random, RING_WOBBLE));
    });
    weaveRing(game, corners, ring === 1 ? 0 : GAP_CHANCE);
  }
  adoptAsFramework(web);
}

/** The web as it is now is what holds it up, and what it grows back to. */
export function adoptAsFramework(web: Web): void {
  for (const strand of web.strands.values()) strand.isFramework = true;
  web.wovenFrameworkLength = frameworkLengthOf(web);
  // Whole numbers are near enough, and quicker to save.
  const near = ({ x, y }: Vec): Vec => vec(Math.round(x), Math.round(y));
  web.design = Array.from(web.strands.values(), ({ a, b }) => ({
    from: near(knotOf(web, a)),
    to: near(knotOf(web, b)),
  }));
}

function weaveRing(game: Game, corners: readonly Vec[], gapChance: number): void {
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    if (to && !chance(game.world.random, gapChance)) spin(game, { from, to });
  }
}
