import type { TeamId } from "../../shared/sim/ids.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { Outcome, World } from "../../shared/sim/world.ts";
import type { Party } from "./party.ts";
import type { PauseCause } from "./pause.ts";
import { isBot, type Seat } from "./seats.ts";

const list = new Intl.ListFormat("en-GB");

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const secondsLeft = ({ setup, tick }: World): number =>
  Math.max(0, Math.ceil(setup.timeLimitSeconds - tick * TICK_SECONDS));

/** The seats whose spiders play for a team in the present game. */
export const seatsOf = ({ game, seats }: Party, team: TeamId): Seat[] =>
  game.world.spiders.flatMap((spider) => (spider.team === team && seats.withId(spider.player)) || []);

export const nameOf = (seat: Seat): string => (isBot(seat) ? `${seat.name} (bot)` : seat.name);

/** Up to two players go by their names; more by their colour. */
export function teamTitle(party: Party, team: TeamId): string {
  const names = seatsOf(party, team).map((seat) => nameOf(seat));
  return names.length === 1 || names.length === 2 ? names.join(" & ") : `Team ${team}`;
}

export function headline(party: Party, { winners }: Outcome): string {
  const [first] = winners;
  if (!first) return "Out of time!";
  if (winners.length > 2) return `${winners.length} teams share the win!`;
  const titles = list.format(winners.map((team) => teamTitle(party, team)));
  return `${titles} ${winners.length > 1 || seatsOf(party, first).length === 2 ? "win" : "wins"}!`;
}

export function reasonFor({ winners, reason, tiebreak }: Outcome): string {
  if (winners.length === 0) return "The clock ran out before the target was reached.";
  const how = reason === "target" ? "First to the target" : "Nearest to the target when time ran out";
  if (tiebreak) return `${how}, and ${tiebreak === "deaths" ? "eaten less often" : "spun more strands"}.`;
  return `${how}.`;
}

export function pauseReason(cause: PauseCause): string {
  if (cause === "hidden") return "The game is hidden on the big screen. Switch back to it.";
  if (cause === "deserted") return "Everybody has dropped out. Wake your phones to play on.";
  return cause === "host" ? "Paused at the big screen." : `${cause.name} paused the game.`;
}
