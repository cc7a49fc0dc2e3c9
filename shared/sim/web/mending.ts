import { pick, randomDirection } from "../../math/random.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { distance, mix, towards, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Knot, Web } from "../world.ts";
import { spin } from "./edit.ts";
import { frameworkLengthOf, islandsOf } from "./graph.ts";
import { type JumpPath, planJumpPath } from "./jump-path.ts";
import { gapToWeb, nearestPlace } from "./nearby.ts";
import { randomPlace } from "./placing.ts";

const PATHS_TRIED = 25;
const DEAD_END_WORTH = 0.3;
const {
  knotSpacing,
  leastShareOfBudget,
  leastShareOfFramework,
  mendEverySeconds,
  threadbareShareOfBudget,
  threadbareMendEverySeconds,
} = tuning.web;

/** Now and then grows one strand, if one is needed to keep a lifeline from being cut off or the web from wearing away. */
export function mend(game: Game): void {
  const { world } = game;
  const { web, random, tick } = world;
  const usualStrands = web.holdsShape ? Math.min(web.strandBudget, web.design.length) : web.strandBudget;
  const isThreadbare = web.strands.size < usualStrands * threadbareShareOfBudget;
  if (tick % ticks(isThreadbare ? threadbareMendEverySeconds : mendEverySeconds) !== 0) return;
  const lifelines = game.content.rules.lifelines?.(game) ?? [];
  if (lifelines.length === 0) return;
  const islands = islandsOf(web);
  const mainland = highest(islands, (island) => island.length) ?? [];
  const stranded = islands.find((island) => island !== mainland && island.some(({ id }) => lifelines.includes(id)));
  const tries = (attempt: () => JumpPath | null): JumpPath[] =>
    Array.from({ length: PATHS_TRIED }, attempt).flatMap((jumpPath) => (jumpPath?.spins ? jumpPath : []));

  let jumpPath: JumpPath | undefined;
  if (stranded) {
    jumpPath = lowest(
      tries(() => pathToMainland(web, pick(random, stranded), mainland)),
      ({ from, to }) => distance(from, to) + 3 * gapTo(mainland, to),
    );
  }
  const isTorn = frameworkLengthOf(web) < web.wovenFrameworkLength * leastShareOfFramework;
  if (isTorn) jumpPath ??= pathAlongDesign(web);
  if (!jumpPath && (isTorn || web.strands.size < usualStrands * leastShareOfBudget)) {
    jumpPath = highest(
      tries(() => planJumpPath(web, randomPlace(world), randomDirection(random))),
      // One that ends on bare frame would lead nowhere.
      ({ from, to }) => gapToWeb(web, mix(from, to, 0.5)) * (gapToWeb(web, to) < 1 ? 1 : DEAD_END_WORTH),
    );
  }
  const strand = jumpPath && spin(game, jumpPath);
  if (!jumpPath || !strand) return;
  strand.isFramework = isTorn;
  game.events.push({ type: "mended", at: jumpPath.to });
}

/** Across the widest gap in the design that can be spun now. */
function pathAlongDesign(web: Web): JumpPath | undefined {
  const gaps = web.design
    .map((line) => ({ ...line, width: gapToWeb(web, mix(line.from, line.to, 0.5)) }))
    .filter(({ width }) => width > tuning.web.driftAllowance)
    .sort((one, other) => other.width - one.width);
  for (const { from, to } of gaps.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ])) {
    if (gapToWeb(web, from) > knotSpacing) continue;
    const jumpPath = planJumpPath(web, nearestPlace(web, from), towards(from, to));
    if (jumpPath?.spins) return jumpPath;
  }
  return undefined;
}

const gapTo = (knots: readonly Knot[], point: Vec): number => Math.min(...knots.map((knot) => distance(knot, point)));

function pathToMainland(web: Web, from: Knot, mainland: readonly Knot[]): JumpPath | null {
  const nearest = lowest(mainland, (knot) => distance(knot, from));
  return nearest ? planJumpPath(web, { kind: "knot", knot: from.id }, towards(from, nearest)) : null;
}
