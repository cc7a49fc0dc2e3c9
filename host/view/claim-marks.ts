// Colour never carries meaning alone, so a claim wears its owner's shape. A shape on every strand would pass for food.

import { cachedBy } from "../../shared/math/cached.ts";
import type { KnotId } from "../../shared/sim/ids.ts";
import { ticks } from "../../shared/sim/tuning.ts";
import { knotOf, strandsAt } from "../../shared/sim/web/graph.ts";
import type { Strand, World } from "../../shared/sim/world.ts";
import type { Frame } from "./frame.ts";
import { teamLook } from "./paper/palette.ts";
import { memoize, picture } from "./paper/picture.ts";
import { shape, stroke } from "./paper/strokes.ts";

/** A shorter strand has no room for a shape. */
const SHORTEST_MARKED = 90;
const RETHINK_TICKS = ticks(0.25);

/** It has a white edge and no ink, so that it looks woven in and not lying there. */
const wovenMark = memoize((team: string) =>
  picture(40, 40, (pen) => {
    const { shape: outline, colour } = teamLook(team);
    pen.scale(1.1, 1.1);
    stroke(pen, outline, "#fff", 3.5);
    shape(pen, outline, colour, 0);
  }),
);

/** The oldest strands come first, so that a shape stays put as its claim grows. Each serves two strands on either side. */
function findMarked({ web }: World): Set<Strand> {
  const marked = new Set<Strand>();
  const servedKnots = memoize((_team: string) => new Set<KnotId>());
  for (const strand of web.strands.values()) {
    const team = strand.claim?.team;
    if (!team || strand.length < SHORTEST_MARKED) continue;
    const served = servedKnots(team);
    if (served.has(strand.a) || served.has(strand.b)) continue;
    marked.add(strand);
    for (const { a, b, claim } of [strand.a, strand.b].flatMap((end) => strandsAt(web, knotOf(web, end))))
      if (claim?.team === team) served.add(a).add(b);
  }
  return marked;
}

export const markedClaimsIn = cachedBy(findMarked, ({ tick }) => Math.floor(tick / RETHINK_TICKS));

export function drawClaimMarks({ game, layers, silk, creatureScale }: Frame, size: number): void {
  for (const strand of markedClaimsIn(game.world)) {
    // The list is a moment old.
    const team = game.world.web.strands.has(strand.id) && strand.claim?.team;
    if (team) layers.markings.draw(wovenMark(team), silk.pointOn(strand, 0.5), { scale: size * creatureScale });
  }
}
