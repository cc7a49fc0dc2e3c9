import { lowest } from "../../shared/math/scalar.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Buzz } from "../../shared/protocol/messages.ts";
import { TEAM_NAMES, type TeamName } from "../../shared/protocol/teams.ts";
import type { PlayerId, TeamId } from "../../shared/sim/ids.ts";
import type { Player } from "../../shared/sim/world.ts";
import { CommandFeed } from "./command-feed.ts";
import { cheerfulName } from "./names.ts";

export interface Device {
  readonly kind: "phone" | "keyboard" | "gamepad" | "bot";
  /** The relay's id for a phone, or the host's own for the others. */
  readonly id: string;
}

export interface Seat {
  readonly id: PlayerId;
  device: Device;
  readonly feed: CommandFeed;
  name: string;
  team: TeamName;
  helped: boolean;
  /** When its device went away, in milliseconds; null while it is here. */
  droppedAt: number | null;
  roundTripMs: number;
  mayPauseAt: number;
  buzz: Buzz;
  /** Its spider is pointed out until then, in milliseconds. */
  soughtUntil: number;
  wins: number;
  /** For a bot that plays on for somebody who has left: their device. */
  standsInFor?: string | undefined;
}

const CAPTAIN_GRACE_MS = 10_000;
/** Between matches a dropped seat is held this long, because phones fall asleep while people wait... */
const HOLD_MS = 120_000;
/** ...unless somebody is queueing for it. */
const HOLD_WHEN_FULL_MS = 10_000;

export const isConnected = (seat: Seat): boolean => seat.droppedAt === null;

export const isBot = (seat: Seat): boolean => seat.device.kind === "bot";

export const playerOf = ({ id, team, helped }: Seat): Player => ({ id, team: team as TeamId, helped });

/** Who is here, who is waiting, and who is captain. */
export class Seats {
  all: Seat[] = [];
  queue: Device[] = [];
  captain: Seat | null = null;
  seatsMade = 0;
  /** The last moments at which a match was on, and at which nobody was connected. */
  private matchOnAt = -Infinity;
  private outageAt = -Infinity;

  get people(): Seat[] {
    return this.all.filter((seat) => !isBot(seat));
  }

  get bots(): Seat[] {
    return this.all.filter(isBot);
  }

  of(deviceId: string): Seat | undefined {
    return this.all.find((seat) => seat.device.id === deviceId);
  }

  withId(player: number): Seat | undefined {
    return this.all.find((seat) => seat.id === player);
  }

  arrive(device: Device): void {
    const seat = this.of(device.id);
    if (seat) {
      seat.droppedAt = null;
      seat.feed.interrupt();
    } else if (!this.queue.some(({ id }) => id === device.id)) this.queue.push(device);
  }

  drop(deviceId: string, now: number): void {
    this.queue = this.queue.filter(({ id }) => id !== deviceId);
    const seat = this.of(deviceId);
    if (!seat) return;
    seat.droppedAt ??= now;
    seat.feed.interrupt();
  }

  vacate(seat: Seat): void {
    this.all = this.all.filter((other) => other !== seat);
    if (this.captain === seat) this.captain = null;
  }

  /** Adds or removes bots until there are `count`, or as many as the people leave room for. */
  keepBots(count: number): void {
    const wanted = Math.max(0, Math.min(count, limits.players - this.people.length - this.queue.length));
    for (const bot of this.bots.slice(wanted)) this.vacate(bot);
    while (this.bots.length < wanted) this.all.push(this.newSeat({ kind: "bot", id: `bot ${this.seatsMade + 1}` }));
  }

  /** Gives a bot's seat, and so its spider, to the first person in the queue. */
  takeOver(bot: Seat): void {
    bot.device = this.queue.shift() ?? bot.device;
    if (bot.standsInFor !== bot.device.id) bot.wins = 0;
    bot.standsInFor = undefined;
    bot.feed.interrupt();
  }

  /** For a player who leaves in mid-match, so that their team is not left short. */
  leaveToBot(seat: Seat): void {
    seat.standsInFor = seat.device.id;
    seat.device = { kind: "bot", id: `bot ${seat.id}` };
    seat.roundTripMs = 0;
    seat.droppedAt = null;
    // A name may be the very reason for a kick.
    seat.name = cheerfulName(this.all.map(({ name }) => name));
    if (this.captain === seat) this.captain = null;
  }

  /** Frees the seats that have been empty too long, fills them from the queue, and keeps a captain. */
  review(now: number, { isMatchOn }: { isMatchOn: boolean }): void {
    if (isMatchOn) this.matchOnAt = now;
    // When everyone is away at once it is the network's fault, and nobody loses their place to whoever is back first.
    if (!this.people.some(isConnected)) this.outageAt = now;
    const awayMs = (seat: Seat, since: number): number => now - Math.max(seat.droppedAt ?? now, since);
    for (const seat of this.all) {
      const isWanted = this.all.length + this.queue.length > limits.players;
      const isOverdue =
        awayMs(seat, this.matchOnAt) > HOLD_MS ||
        (isWanted && !isMatchOn && awayMs(seat, this.outageAt) > HOLD_WHEN_FULL_MS);
      if (isOverdue) this.vacate(seat);
    }
    for (const device of this.queue.splice(0, limits.players - this.all.length)) this.all.push(this.newSeat(device));
    if (!this.captain || awayMs(this.captain, this.outageAt) > CAPTAIN_GRACE_MS) {
      this.captain = this.all.find((seat) => seat.device.kind === "phone" && isConnected(seat)) ?? this.captain;
    }
  }

  newSeat(device: Device): Seat {
    const size = (team: TeamName): number => this.all.filter((seat) => seat.team === team).length;
    return {
      id: ++this.seatsMade as PlayerId,
      device,
      feed: new CommandFeed(),
      name: cheerfulName(this.all.map(({ name }) => name)),
      team: lowest(TEAM_NAMES, size) ?? TEAM_NAMES[0],
      helped: false,
      droppedAt: null,
      roundTripMs: 0,
      mayPauseAt: 0,
      buzz: { count: 0, kind: "good" },
      soughtUntil: -Infinity,
      wins: 0,
    };
  }
}
