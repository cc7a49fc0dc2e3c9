import { lowest } from "../../shared/math/scalar.ts";
import { type Command, isHeld } from "../../shared/protocol/command.ts";
import { limits } from "../../shared/protocol/limits.ts";
import type { Buzz } from "../../shared/protocol/messages.ts";
import { distinctName } from "../../shared/protocol/names.ts";
import { TEAM_NAMES, type TeamName } from "../../shared/protocol/teams.ts";
import { isTilted } from "../../shared/sim/creatures/stick.ts";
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
  wins: number;
  /** When its device took it. This and the other times are in milliseconds. */
  takenAt: number;
  /** When its stick or button was last used. */
  playedAt: number;
  /** When its device went away; null while it is here. */
  droppedAt: number | null;
  /** Its spider is pointed out until then. */
  soughtUntil: number;
  roundTripMs: number;
  buzz: Buzz;
}

/** What a guest with no seat gets back on returning. */
export interface Absentee extends Pick<Seat, "name" | "helped" | "wins"> {
  readonly device: string;
}

/** One phone with ever new secrets could otherwise fill the memory. */
const ABSENTEES_KEPT = 200;

export const isConnected = (seat: Seat): boolean => seat.droppedAt === null;

export const isBot = (seat: Seat): boolean => seat.device.kind === "bot";

/** Passes on a command from the seat's own device. */
export function play(seat: Seat, command: Command, now: number): void {
  seat.feed.accept(command);
  if (isTilted(command) || isHeld(command)) seat.playedAt = now;
}

export const playerOf = ({ id, team, helped }: Seat): Player => ({ id, team: team as TeamId, helped });

/** Who is here, who is waiting, who has gone, and who is captain. */
export class Seats {
  all: Seat[] = [];
  queue: Device[] = [];
  absentees: Absentee[] = [];
  captain: Seat | null = null;
  seatsMade = 0;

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

  /** From 1, or 0 for a device that is not queueing. */
  placeInQueue(deviceId: string): number {
    return this.queue.findIndex(({ id }) => id === deviceId) + 1;
  }

  absentee(deviceId: string): Absentee | undefined {
    return this.absentees.find(({ device }) => device === deviceId);
  }

  arrive(device: Device): void {
    const seat = this.of(device.id);
    if (seat) {
      seat.droppedAt = null;
      seat.feed.interrupt();
    } else if (this.placeInQueue(device.id) === 0) this.queue.push(device);
  }

  drop(deviceId: string, now: number): void {
    this.leaveQueue(deviceId);
    const seat = this.of(deviceId);
    if (!seat) return;
    seat.droppedAt ??= now;
    seat.feed.interrupt();
  }

  rename(seat: Seat, name: string): void {
    seat.name = distinctName(name, this.namesBesides(seat));
  }

  remember(absentee: Absentee): void {
    const others = this.absentees.filter(({ device }) => device !== absentee.device);
    // The newest with the least to lose makes way, so that a flood of strangers cannot push a guest out.
    const forgotten = others.length >= ABSENTEES_KEPT && lowest([...others].reverse(), ({ wins }) => wins);
    this.absentees = [...others.filter((other) => other !== forgotten), absentee];
  }

  add(device: Device, team: TeamName, now: number): Seat {
    const seat = blankSeat(++this.seatsMade as PlayerId, device, cheerfulName(this.namesBesides()), team, now);
    this.all.push(seat);
    this.leaveQueue(device.id);
    this.welcomeBack(seat);
    return seat;
  }

  vacate(seat: Seat): void {
    this.seeOff(seat);
    this.all = this.all.filter((other) => other !== seat);
  }

  /** Gives a seat, and so its spider, to another device. */
  handOver(seat: Seat, device: Device, now: number): void {
    this.seeOff(seat);
    this.leaveQueue(device.id);
    const { id, name, team, helped, wins } = seat;
    // A bot's wins are its own, but a second phone carries on for the first.
    Object.assign(seat, blankSeat(id, device, name, team, now), { helped, wins: isBot(seat) ? 0 : wins });
    this.welcomeBack(seat);
  }

  /** For a player who leaves in mid-match, so that their team is not left short. */
  leaveToBot(seat: Seat, now: number): void {
    this.handOver(seat, { kind: "bot", id: `bot ${seat.id}` }, now);
    // A name may be the very reason for a kick.
    seat.name = cheerfulName(this.namesBesides());
  }

  /** Adds or removes bots until there are `count`, or as many as the people leave room for. */
  keepBots(count: number, now: number): void {
    const wanted = Math.max(0, Math.min(count, limits.players - this.people.length - this.queue.length));
    for (const bot of this.bots.slice(wanted)) this.vacate(bot);
    while (this.bots.length < wanted)
      this.add({ kind: "bot", id: `bot ${this.seatsMade + 1}` }, this.smallestTeam(), now);
  }

  smallestTeam(among: readonly TeamName[] = TEAM_NAMES): TeamName {
    return lowest(among, (team) => this.all.filter((seat) => seat.team === team).length) ?? TEAM_NAMES[0];
  }

  private leaveQueue(deviceId: string): void {
    this.queue = this.queue.filter(({ id }) => id !== deviceId);
  }

  private namesBesides(seat?: Seat): string[] {
    return this.all.filter((other) => other !== seat).map(({ name }) => name);
  }

  private seeOff(seat: Seat): void {
    const { device, name, helped, wins } = seat;
    if (!isBot(seat)) this.remember({ device: device.id, name, helped, wins });
    if (this.captain === seat) this.captain = null;
  }

  private welcomeBack(seat: Seat): void {
    const absentee = this.absentee(seat.device.id);
    if (!absentee) return;
    this.absentees = this.absentees.filter((other) => other !== absentee);
    this.rename(seat, absentee.name);
    seat.helped = absentee.helped;
    seat.wins = absentee.wins;
  }
}

export const blankSeat = (id: PlayerId, device: Device, name: string, team: TeamName, now: number): Seat => ({
  id,
  device,
  feed: new CommandFeed(),
  name,
  team,
  helped: false,
  wins: 0,
  takenAt: now,
  playedAt: -Infinity,
  droppedAt: null,
  soughtUntil: -Infinity,
  roundTripMs: 0,
  buzz: { count: 0, kind: "good" },
});
