import { buttonUnder, isOnIsland } from "../../shared/content/modes/lobby/lobby.ts";
import { isAlive } from "../../shared/sim/creatures/body.ts";
import type { Spider } from "../../shared/sim/world.ts";
import type { Party } from "./party.ts";
import type { Seat } from "./seats.ts";
import { pauseReason } from "./words.ts";

/** The one line on a phone: what is going on, or what its player seems stuck on. */
export function hintFor(party: Party, seat: Seat, spider: Spider | undefined): string {
  const { stage, game } = party;
  if (party.news?.weight === "grave") return party.news.text;
  const [knock] = seat === party.seats.captain && !party.isMatchOn ? party.door.panel.knocking : [];
  if (knock) return `${knock.name} asks to join. Answer in Menu.`;
  if (stage.screen === "paused") return pauseReason(stage, party.surroundings.now());
  if (!spider) return "You are in the next match.";
  if (stage.screen === "lobby") {
    if (isOnIsland(stage.game, spider)) return "Ready! Look up at the TV.";
    if (!buttonUnder(stage.game, spider)) return "You are on the TV. Walk about, then jump to the island!";
    return seat === party.seats.captain || buttonUnder(stage.game, spider) === "team"
      ? "Let go of the stick, and tap to change it."
      : "Let go of the stick, and tap to vote.";
  }
  if (stage.screen === "results") {
    const hasWonAlone = !party.settings.mode.isCooperative && game.world.outcome?.winners.includes(spider.team);
    return hasWonAlone ? "You win! Look up at the TV." : stage.conclusion.headline;
  }
  if (!party.isRunning) return "Look up at the TV!";
  if (!isAlive(spider)) return "Ouch! You will be back in a moment.";
  return party.hosting.hint(game, spider);
}
