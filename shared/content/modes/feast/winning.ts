import { sumOf, tiedForHighest } from "../../../math/scalar.ts";
import type { Game } from "../../../sim/game.ts";
import { progressOf, targetOf } from "../../../sim/homes.ts";
import { membersOf } from "../../../sim/lookup.ts";
import { ticks } from "../../../sim/tuning.ts";
import type { Outcome, Team, World } from "../../../sim/world.ts";

export function judge({ world }: Game): Outcome | null {
  const arrived = world.teams.filter((team) => team.banked >= targetOf(team));
  if (arrived.length > 0) return breakTie(world, arrived, "target");
  if (world.tick < ticks(world.setup.timeLimitSeconds ?? Infinity)) return null;
  // A lone team plays against the clock, and the clock has won.
  return breakTie(world, world.teams.length > 1 ? tiedForHighest(world.teams, progressOf) : [], "time");
}

function breakTie(world: World, tied: Team[], reason: Outcome["reason"]): Outcome {
  const safest = tiedForHighest(tied, (team) => -sumOf(membersOf(world, team), ({ tally }) => tally.deaths));
  const busiest = tiedForHighest(safest, (team) => sumOf(membersOf(world, team), ({ tally }) => tally.spun));
  const tiebreak = busiest.length < safest.length ? "strands" : safest.length < tied.length ? "deaths" : null;
  return { winners: busiest.map((team) => team.id), reason, tiebreak };
}
