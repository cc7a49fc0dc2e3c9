import type { Pilot } from "../../shared/bots/pilot.ts";
import { botFor } from "../../shared/bots/pilots.ts";
import { SKILLS } from "../../shared/bots/skills.ts";
import { createRandom } from "../../shared/math/random.ts";
import type { BotSkill } from "../../shared/protocol/messages.ts";
import type { Game } from "../../shared/sim/game.ts";
import { isBot, type Seat } from "./seats.ts";

const MIND_AFTER_MS = 5000;
/** Everybody else's game depends on the lead. */
const MIND_LEAD_AFTER_MS = 500;

/** The bots that play bots' seats, and mind the spiders of dropped phones. They use a seat's feed, as a phone does. */
export class Autopilots {
  private readonly bySeat = new WeakMap<Seat, { readonly game: Game; readonly bot: Pilot }>();

  of(seat: Seat): Pilot | undefined {
    return this.bySeat.get(seat)?.bot;
  }

  /** Sends this tick's command for a seat that nobody is playing. */
  drive(game: Game, seat: Seat, skill: BotSkill, now: number, isInMatch: boolean): void {
    const graceMs = game.world.setup.lead === seat.id ? MIND_LEAD_AFTER_MS : MIND_AFTER_MS;
    const needsMinding = isInMatch && now - (seat.droppedAt ?? now) >= graceMs;
    if (!isBot(seat) && !needsMinding) {
      this.bySeat.delete(seat);
      return;
    }
    let pilot = this.bySeat.get(seat);
    if (pilot?.game !== game) {
      const random = createRandom(game.world.setup.seed + seat.id);
      // A minder is no great player, so that dropping out is never a way to win.
      pilot = { game, bot: botFor(game, seat.id, SKILLS[isBot(seat) ? skill : "easy"], random, seat.id) };
      this.bySeat.set(seat, pilot);
      seat.feed.interrupt();
    }
    seat.feed.accept(pilot.bot.command(game));
  }
}
