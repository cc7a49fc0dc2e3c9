import type { Pilot } from "../bots/pilot.ts";
import { SKILLS } from "../bots/skills.ts";
import { createRandom } from "../math/random.ts";
import { LobbyBot } from "../modes/lobby/lobby-bot.ts";
import { modeOf } from "../modes/modes.ts";
import type { Request } from "../protocol/messages.ts";
import type { PlayerId } from "../sim/ids.ts";
import type { World } from "../sim/world.ts";
import { type Action, apply } from "./actions.ts";
import type { Party, Seat } from "./party.ts";
import { gameOf, isRunning, leadIn } from "./screens.ts";
import { isBot } from "./seats.ts";
import type { Played } from "./tick.ts";

const MIND_AFTER_MS = 5000;
/** Everybody else's game depends on the lead. */
const MIND_LEAD_AFTER_MS = 500;

/**
 * Runs a party on a clock, with no page. Its bots are outside the party, and send it commands as phones do.
 * They play the bots' seats, and mind the spiders of phones that have dropped.
 */
export class PartyRunner {
  /** The party's clock stands still while it is not being run. */
  private readonly clockOffset: number;
  private readonly pilots = new WeakMap<Seat["device"], { readonly world: World; readonly pilot: Pilot }>();

  constructor(
    /** For reading only. */
    readonly party: Party,
    private readonly clock: () => number,
  ) {
    this.clockOffset = party.now - clock();
  }

  get now(): number {
    return this.clock() + this.clockOffset;
  }

  dispatch(action: Action): Played | null {
    return this.guard(() => apply(this.party, action, this.now));
  }

  /** With the big screen's authority. */
  ask(request: Request): void {
    this.dispatch({ type: "request", device: null, request });
  }

  tick(): Played | null {
    if (isRunning(this.party)) this.guard(() => this.driveBots());
    return this.dispatch({ type: "tick" });
  }

  /** Does some work with the world. If that throws, the party goes on without that world. */
  guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      apply(this.party, { type: "crash" }, this.now);
      throw error;
    }
  }

  pilotOf({ device }: Seat): Pilot | undefined {
    return this.pilots.get(device)?.pilot;
  }

  private driveBots(): void {
    const { party } = this;
    const send = (player: PlayerId, command: ReturnType<Pilot["command"]> | null): unknown =>
      apply(party, { type: "command", player, command }, party.now);
    for (const seat of party.seats) {
      if (!this.needsPilot(seat)) {
        this.pilots.delete(seat.device);
        continue;
      }
      let driver = this.pilots.get(seat.device);
      if (driver?.world !== party.world) {
        driver = { world: party.world, pilot: this.hire(seat) };
        this.pilots.set(seat.device, driver);
        send(seat.id, null);
      }
      send(seat.id, driver.pilot.command(gameOf(party)));
    }
  }

  private needsPilot(seat: Seat): boolean {
    const { party } = this;
    if (!seat.isPlaying) return false;
    if (seat.droppedAt === null || party.screen.kind !== "match") return isBot(seat);
    return party.now - seat.droppedAt >= (leadIn(party) === seat.id ? MIND_LEAD_AFTER_MS : MIND_AFTER_MS);
  }

  private hire(seat: Seat): Pilot {
    const { screen, settings, world } = this.party;
    // A minder is no great player, so that dropping out is never a way to win.
    const skill = SKILLS[isBot(seat) ? settings.botSkill : "easy"];
    const random = createRandom(world.setup.seed + seat.id);
    return screen.kind === "lobby"
      ? new LobbyBot(seat.id, skill, random)
      : modeOf(screen.match.start.mode).bot(seat.id, skill, random, seat.id);
  }
}
