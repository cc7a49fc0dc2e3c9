import { heading, rotate } from "../../math/angle.ts";
import { lowest } from "../../math/scalar.ts";
import { distance, perpendicular, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { tuning } from "../tuning.ts";
import type { Knot } from "../world.ts";
import { spin } from "./edit.ts";
import { knotOf, strandOf, strandsAt } from "./graph.ts";
import { planJumpPath } from "./jump-path.ts";
import { knotsWithin, nearestPlace } from "./nearby.ts";

/** A junction this near a site serves as it is. */
const NEAR_ENOUGH = 60;
/** Anchors keep this far apart where they can, so that what stands on them does not overlap. */
const SPACING = 200;

/** From square to the strand, the ways in which a new junction is tried. */
const TIE_DEGREES = [0, 180, 40, 220, -40, 140];

const JUNCTION_STRANDS = 3;

const isJunction = (knot: Knot): boolean => knot.strands.length >= JUNCTION_STRANDS;

/** Anchors the free junction nearest to `site`: it never moves, and its strands are never destroyed. */
export function anchorNear(game: Game, site: Vec): Knot {
  tieJunctionNear(game, site);
  const knots = [...game.world.web.knots.values()];
  const anchors = knots.filter((knot) => knot.isAnchor);
  const unfitness = (knot: Knot): number =>
    distance(knot, site) +
    (isJunction(knot) ? 0 : 1e4) +
    // A very small web may have to share one.
    (knot.isAnchor ? 1e5 : 0) +
    (anchors.some((anchor) => distance(anchor, knot) < SPACING) ? 500 : 0);
  const anchor = lowest(knots, unfitness);
  if (!anchor) throw new Error("The web has no knots");
  anchor.isAnchor = true;
  return anchor;
}

/** Anchors the very knot that was picked by hand, unless it is taken. */
export function anchorAt(game: Game, site: Vec): Knot {
  const [picked] = knotsWithin(game.world.web, site, tuning.web.knotSpacing);
  if (!picked || picked.isAnchor) return anchorNear(game, site);
  picked.isAnchor = true;
  return picked;
}

/** The nearest junction may be far off, which would make one anchor worse than the others. */
function tieJunctionNear(game: Game, site: Vec): void {
  const { web } = game.world;
  if (knotsWithin(web, site, NEAR_ENOUGH).some(isJunction)) return;
  const place = nearestPlace(web, site);
  const underfoot = place.kind === "knot" ? strandsAt(web, knotOf(web, place.knot))[0] : strandOf(web, place.strand);
  if (!underfoot) return;
  const across = perpendicular(underfoot.direction);
  for (const direction of TIE_DEGREES.map((degrees) => rotate(across, heading(degrees)))) {
    const jumpPath = planJumpPath(web, place, direction);
    if (jumpPath?.spins && distance(jumpPath.from, jumpPath.to) >= tuning.jump.minLength && spin(game, jumpPath))
      return;
  }
}
