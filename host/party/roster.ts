import { lowest } from "../../shared/math/scalar.ts";
import { limits } from "../../shared/protocol/limits.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import { removeSpider } from "../../shared/sim/creatures/spiders.ts";
import type { Game } from "../../shared/sim/game.ts";
import { leadersOf, progressOf } from "../../shared/sim/homes.ts";
import { findSpider, findTeam } from "../../shared/sim/lookup.ts";
import type { World } from "../../shared/sim/world.ts";
import type { Device, Seat } from "./seats.ts";
import { isConnected, playerOf, type Seats } from "./seats.ts";

/** A seat as it was when the match began. */
export interface Starter {
  readonly player: number;
  readonly device: string;
}

/** What the roster needs to know of the party. */
export interface Moment {
  readonly phase: "lobby" | "match" | "results";
  readonly game: Game;
  readonly now: number;
}

const CAPTAIN_GRACE_MS = 10_000;
/** How long a seat waits for a device that has dropped. Its guest's name and wins are kept after that. */
const HOLD_MS = { inLobby: 120_000, whenWanted: 10_000, whenWantedInPlay: 30_000, forPasserBy: 3000 };
/** A latecomer who drops sooner than this was only passing by. */
const PASSING_BY_MS = 20_000;
/** Long enough to look up from the phone, and see which spider is theirs. */
const LATECOMER_SOUGHT_MS = 6000;

/** Decides who gets a seat, who loses one and who is captain, and keeps a game's spiders in step with the seats. */
export class Roster {
  starters: Starter[] = [];
  /** The last moments at which the party was out of the lobby, and at which nobody was connected. */
  private outOfLobbyAt = -Infinity;
  private outageAt = -Infinity;

  constructor(private readonly seats: Seats) {}

  beginMatch(): void {
    this.starters = this.seats.all.map(({ id, device }) => ({ player: id, device: device.id }));
  }

  /** A latecomer may be anybody's second tab, so until the match is over they get a spider and no more. */
  isLatecomer(seat: Seat, { phase }: Moment): boolean {
    return phase === "match" && !this.starters.some(({ device }) => device === seat.device.id);
  }

  /** A bot plays on for a spider that began the match, so that no team is left short. */
  unseat(seat: Seat, { phase, game, now }: Moment): void {
    const isMissed =
      phase === "results" || (phase === "match" && this.starters.some(({ player }) => player === seat.id));
    if (isMissed && findSpider(game.world, seat.id)) this.seats.leaveToBot(seat, now);
    else this.seats.vacate(seat);
  }

  review(moment: Moment): void {
    const { seats } = this;
    const { phase, game, now } = moment;
    if (phase !== "lobby") this.outOfLobbyAt = now;
    // When everyone is away at once it is the network's fault, and nobody loses their place to whoever is back first.
    if (!seats.people.some(isConnected)) this.outageAt = now;

    this.seatQueue(moment);
    for (const seat of seats.people) {
      if (!this.isGivenUp(seat, moment)) continue;
      this.unseat(seat, moment);
      this.seatQueue(moment);
    }
    if (!seats.captain || awayMs(seats.captain, this.outageAt, now) > CAPTAIN_GRACE_MS)
      seats.captain = seats.all.find((seat) => mayCaptain(seat) && !this.isLatecomer(seat, moment)) ?? seats.captain;
    if (phase !== "results") matchSpidersToSeats(seats, game);
  }

  private isGivenUp(seat: Seat, moment: Moment): boolean {
    const { phase, game, now } = moment;
    if (seat.droppedAt === null) return false;
    const isPasserBy = this.isLatecomer(seat, moment) && seat.droppedAt - seat.takenAt < PASSING_BY_MS;
    const isInPlay = phase === "match" && findSpider(game.world, seat.id) !== undefined;
    const holdMs = isPasserBy
      ? HOLD_MS.forPasserBy
      : this.seats.queue.length === 0
        ? Infinity
        : HOLD_MS[isInPlay ? "whenWantedInPlay" : "whenWanted"];
    return awayMs(seat, this.outageAt, now) > holdMs || awayMs(seat, this.outOfLobbyAt, now) > HOLD_MS.inLobby;
  }

  private seatQueue(moment: Moment): void {
    const { seats } = this;
    const { phase, game, now } = moment;
    for (const device of seats.queue) {
      const hasRoom = seats.all.length < limits.players;
      const bot = phase === "match" ? this.botFor(device, game.world, hasRoom) : hasRoom ? undefined : seats.bots[0];
      if (bot) seats.handOver(bot, device, now);
      else if (hasRoom)
        seats.add(device, seats.smallestTeam(phase === "match" ? trailingTeams(game.world) : TEAM_NAMES), now);
      const seat = seats.of(device.id);
      if (seat && phase === "match") seat.soughtUntil = now + LATECOMER_SOUGHT_MS;
    }
  }

  /** Whoever left gets their own spider back. Anyone else gets none that leads, or that has passed a person. */
  private botFor(device: Device, world: World, hasRoom: boolean): Seat | undefined {
    const { bots, people } = this.seats;
    const own = this.starters.find((starter) => starter.device === device.id);
    const progress = (seat: Seat): number => {
      const team = findTeam(world, playerOf(seat).team);
      return team ? progressOf(team) : 0;
    };
    const most = hasRoom ? Math.min(...people.map(progress)) : Infinity;
    const behind = bots.filter((bot) => trailingTeams(world).includes(bot.team) && progress(bot) <= most);
    return bots.find(({ id }) => id === own?.player) ?? lowest(behind, progress);
  }
}

export const mayCaptain = (seat: Seat): boolean => seat.device.kind === "phone" && isConnected(seat);

const awayMs = (seat: Seat, since: number, now: number): number => now - Math.max(seat.droppedAt ?? now, since);

/** Every colour that is not in the lead, whether or not it is in play. */
const trailingTeams = (world: World) => TEAM_NAMES.filter((name) => !leadersOf(world).some(({ id }) => id === name));

function matchSpidersToSeats(seats: Seats, game: Game): void {
  for (const spider of game.world.spiders) {
    if (seats.withId(spider.player)) continue;
    game.content.mode.leave?.(game, spider);
    removeSpider(game.world, spider.player);
  }
  for (const seat of seats.all) {
    const spider = findSpider(game.world, seat.id);
    if (spider) spider.team = playerOf(seat).team;
    else if (isConnected(seat)) game.content.mode.join(game, playerOf(seat));
  }
}
