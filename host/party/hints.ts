import { buttonUnder, isOnIsland } from "../../shared/content/modes/lobby/lobby.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import { buttonOf } from "../../shared/sim/creatures/button.ts";
import { silkNamed } from "../../shared/sim/lookup.ts";
import { ticks, tuning } from "../../shared/sim/tuning.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Party } from "./party.ts";
import type { Seat } from "./seats.ts";
import { headline, pauseReason } from "./words.ts";

const JUMP_HINT_AFTER_TICKS = ticks(15);
const LADEN_POINTS = 6;

/** The one line on a phone: what is going on, or what its player seems stuck on. */
export function hintFor(party: Party, seat: Seat, spider: Spider | undefined): string {
  const { stage, game } = party;
  const { outcome } = game.world;
  if (stage.screen === "paused") return pauseReason(stage.cause);
  if (!spider) return "You are in the next match.";
  if (stage.screen === "lobby") {
    if (isOnIsland(stage.game, spider)) return "Ready! Look up at the TV.";
    if (!buttonUnder(stage.game, spider)) return "You are on the TV. Walk about, then jump to the island!";
    return seat === party.seats.captain || buttonUnder(stage.game, spider) === "team"
      ? "Let go of the stick, and tap to change it."
      : "Let go of the stick, and tap to vote.";
  }
  if (outcome) return outcome.winners.includes(spider.team) ? "You win! Look up at the TV." : headline(party, outcome);
  if (!party.isRunning) return "Look up at the TV!";
  if (!isAlive(spider)) return "Ouch! You will be back home in a moment.";
  if (spider.locomotion.kind === "stuck") return "Snared! Hang on…";
  if (spider.points === tuning.body.maxPoints) return "You are full! Go home to bank.";
  if (spider.power) return `${silkNamed(game, spider.power.id).does}.`;
  if (spider.points >= LADEN_POINTS || (spider.points > tuning.spider.startPoints && spider.tally.banked === 0))
    return "Touch your home to bank your points.";
  if (spider.tally.jumps === 0 && game.world.tick > JUMP_HINT_AFTER_TICKS && buttonOf(game, spider).verb === "jump")
    return "Try a jump: hold the button, aim, let go.";
  return spider.tally.meals === 0 ? "Eat bugs with a smaller number than yours." : "";
}
