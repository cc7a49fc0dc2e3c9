import { pick, randomDirection } from "../../math/random.ts";
import { highest, lowest } from "../../math/scalar.ts";
import { distance, mix, towards, type Vec } from "../../math/vec.ts";
import type { Game } from "../game.ts";
import { ticks, tuning } from "../tuning.ts";
import type { Knot, Web } from "../world.ts";
import { type Cast, planCast } from "./cast.ts";
import { spin } from "./edit.ts";
import { frameworkLengthOf, islandsOf } from "./graph.ts";
import { gapToWeb } from "./nearby.ts";
import { randomPlace } from "./placing.ts";

const CASTS_TRIED = 25;
const DEAD_END_WORTH = 0.3;
const {
  leastShareOfBudget,
  leastShareOfFramework,
  mendEverySeconds,
  threadbareShareOfBudget,
  threadbareMendEverySeconds,
} = tuning.web;

/** Now and then grows one strand, if one is needed to keep a home from being cut off or the web from wearing away. */
export function mend(game: Game): void {
  const { world } = game;
  const { web, random, teams, tick } = world;
  const isThreadbare = web.strands.size < web.strandBudget * threadbareShareOfBudget;
  if (teams.length === 0 || tick % ticks(isThreadbare ? threadbareMendEverySeconds : mendEverySeconds) !== 0) return;
  const islands = islandsOf(web);
  const mainland = highest(islands, (island) => island.length) ?? [];
  const stranded = islands.find(
    (island) => island !== mainland && island.some((knot) => teams.some(({ home }) => home === knot.id)),
  );
  const tries = (attempt: () => Cast | null): Cast[] =>
    Array.from({ length: CASTS_TRIED }, attempt).flatMap((cast) => (cast?.spins ? cast : []));

  let cast: Cast | undefined;
  if (stranded) {
    cast = lowest(
      tries(() => castAshore(web, pick(random, stranded), mainland)),
      ({ from, to }) => distance(from, to) + 3 * gapTo(mainland, to),
    );
  }
  const isTorn = frameworkLengthOf(web) < web.wovenFrameworkLength * leastShareOfFramework;
  if (!cast && (isTorn || web.strands.size < web.strandBudget * leastShareOfBudget)) {
    cast = highest(
      tries(() => planCast(web, randomPlace(world), randomDirection(random))),
      // One that ends on bare frame would lead nowhere.
      ({ from, to }) => gapToWeb(web, mix(from, to, 0.5)) * (gapToWeb(web, to) < 1 ? 1 : DEAD_END_WORTH),
    );
  }
  const strand = cast && spin(game, cast);
  if (!cast || !strand) return;
  strand.isFramework = isTorn;
  game.events.push({ type: "mended", at: cast.to });
}

const gapTo = (knots: readonly Knot[], point: Vec): number => Math.min(...knots.map((knot) => distance(knot, point)));

function castAshore(web: Web, from: Knot, mainland: readonly Knot[]): Cast | null {
  const shore = lowest(mainland, (knot) => distance(knot, from));
  return shore ? planCast(web, { kind: "knot", knot: from.id }, towards(from, shore)) : null;
}
