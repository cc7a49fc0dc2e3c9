// Paint is a claim that outlasts the game. Only the web as it was woven takes it, so jumps cannot make more to own.

import { sumOf } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import type { TeamId } from "../../sim/ids.ts";
import { ticks } from "../../sim/tuning.ts";
import { derivedFromShape, frameworkLengthOf, middleOf } from "../../sim/web/graph.ts";
import type { Claim, Strand, Web, World } from "../../sim/world.ts";
import { turfTuning } from "./state.ts";

const LASTS_TICKS = ticks(2 * turfTuning.seconds);

export const paintableIn = derivedFromShape((web): { readonly strand: Strand; readonly middle: Vec }[] =>
  [...web.strands.values()].flatMap((strand) => (strand.isFramework ? { strand, middle: middleOf(web, strand) } : [])),
);

export const paintedAt = ({ until }: Claim): number => until - LASTS_TICKS;

export function colour({ tick }: World, strand: Strand, team: TeamId): void {
  strand.claim = { team, until: tick + LASTS_TICKS };
}

/** What a pot would win for a team there. */
export const splashedBy = (web: Web, pot: Vec, team: TeamId): Strand[] =>
  paintableIn(web)
    .filter(({ strand, middle }) => strand.claim?.team !== team && distance(middle, pot) <= turfTuning.pot.splashRadius)
    .map(({ strand }) => strand);

export const percentOf = (web: Web, strands: readonly Strand[]): number =>
  (100 * sumOf(strands, ({ length }) => length)) / frameworkLengthOf(web);

/** A spider's merit is its colour's percentage of the silk. A team that outnumbers another has it scaled down to match. */
export function countSilk({ web, spiders }: World): void {
  const held = new Map<TeamId, number>();
  for (const { claim, length } of web.strands.values())
    if (claim) held.set(claim.team, (held.get(claim.team) ?? 0) + length);
  const sizes = new Map<TeamId, number>();
  for (const { team } of spiders) sizes.set(team, (sizes.get(team) ?? 0) + 1);
  const worth = (100 * Math.min(...sizes.values())) / frameworkLengthOf(web);
  // Tenths are what the results show, so nobody loses by a difference that cannot be seen.
  for (const { team, tally } of spiders)
    tally.merit = Math.round((10 * worth * (held.get(team) ?? 0)) / (sizes.get(team) ?? 1)) / 10;
}
