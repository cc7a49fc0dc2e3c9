import type { TeamId } from "../../../shared/sim/ids.ts";
import type { Outcome, World } from "../../../shared/sim/world.ts";
import type { Seats } from "../../party/seats.ts";
import { clock, nameOf, seatsOf } from "../../party/words.ts";
import type { TimeTrial } from "./best-times.ts";

const list = new Intl.ListFormat("en-GB");

/** Up to two players go by their names; more by their colour. */
export function teamTitle(world: World, seats: Seats, team: TeamId): string {
  const names = seatsOf(world, seats, team).map(nameOf);
  return names.length === 1 || names.length === 2 ? names.join(" & ") : `Team ${team}`;
}

export function headline(world: World, seats: Seats, { winners }: Outcome): string {
  const [first] = winners;
  if (!first) return "Out of time!";
  if (winners.length > 2) return `${winners.length} teams share the win!`;
  const titles = list.format(winners.map((team) => teamTitle(world, seats, team)));
  return `${titles} ${winners.length > 1 || seatsOf(world, seats, first).length === 2 ? "win" : "wins"}!`;
}

export function reasonFor({ winners, reason, tiebreak }: Outcome): string {
  if (winners.length === 0) return "The clock ran out before the target was reached.";
  const how = reason === "target" ? "First to the target" : "Nearest to the target when time ran out";
  if (tiebreak) return `${how}, and ${tiebreak === "deaths" ? "eaten less often" : "spun more strands"}.`;
  return `${how}.`;
}

export function trialWords({ seconds, previousBest }: TimeTrial): string {
  const isRecord = previousBest === null || seconds < previousBest;
  return `Done in ${clock(seconds)}. ${isRecord ? "That is your best time!" : `Your best is ${clock(previousBest)}.`}`;
}
