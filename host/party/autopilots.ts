import { FeastBot } from "../../shared/bots/feast/feast-bot.ts";
import { personaFor, SKILLS } from "../../shared/bots/feast/personas.ts";
import { createRandom } from "../../shared/math/random.ts";
import type { BotSkill } from "../../shared/protocol/messages.ts";
import type { Game } from "../../shared/sim/game.ts";
import { isBot, type Seat } from "./seats.ts";

const MIND_AFTER_MS = 5000;

/** The bots that play bots' seats, and mind the spiders of dropped phones. They use a seat's feed, as a phone does. */
export class Autopilots {
  private readonly bySeat = new WeakMap<Seat, { readonly game: Game; readonly bot: FeastBot }>();

  of(seat: Seat): FeastBot | undefined {
    return this.bySeat.get(seat)?.bot;
  }

  /** Sends this tick's command for a seat that nobody is playing. */
  drive(game: Game, seat: Seat, skill: BotSkill, now: number): void {
    const isInMatch = game.world.teams.length > 0;
    if (!isBot(seat) && !(isInMatch && now - (seat.droppedAt ?? now) >= MIND_AFTER_MS)) {
      this.bySeat.delete(seat);
      return;
    }
    let pilot = this.bySeat.get(seat);
    if (pilot?.game !== game) {
      const random = createRandom(game.world.setup.seed + seat.id);
      // A minder is no great player, so that dropping out is never a way to win.
      pilot = { game, bot: new FeastBot(seat.id, personaFor(seat.id), SKILLS[isBot(seat) ? skill : "easy"], random) };
      this.bySeat.set(seat, pilot);
      seat.feed.interrupt();
    }
    seat.feed.accept(pilot.bot.command(game));
  }
}
