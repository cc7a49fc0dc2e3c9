import { limits } from "../../shared/protocol/limits.ts";
import type { DoorPanel, HostsRefusal } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { cheerfulName } from "./names.ts";
import type { Device, Seat, Seats } from "./seats.ts";

/** The oldest are forgotten past this, or one phone with ever new secrets could fill the memory. */
const DEVICES_KEPT = 200;
/** The kicked can come back as strangers in a new tab, so for this long strangers need a yes. */
const WARY_MS = 600_000;
/** One person can keep only one tab busy, so a phone that has been played this lately is somebody's own. */
const IDLE_MS = 10_000;
const MOST_KNOCKING = 8;
/** The captain's status has room for no more. Earlier ones show as these are let back in. */
const KICKED_SHOWN = 12;

/** A device that is waiting for a yes. Its name is one of ours, so that the captain can ask the room who that is. */
interface Knock {
  readonly device: Device;
  readonly name: string;
  readonly ticket: string | undefined;
}

/** Which phones, keyboards and gamepads may come in. */
export class Door {
  isLocked = false;
  /** Until then, in milliseconds, strangers have to knock. */
  waryUntil = -Infinity;
  /** The devices that have been kicked. */
  barred: string[] = [];
  /** The devices that have been let in and have not left. A lock is for strangers, not for a guest whose phone slept. */
  admitted: string[] = [];
  private knocks: Knock[] = [];
  private readonly tickets = new WeakMap<Seat, { readonly droppedAt: number; readonly ticket: string }>();

  constructor(
    private readonly seats: Seats,
    private readonly now: () => number,
  ) {}

  /** The seats whose phones have dropped, each with the ticket that takes it over. A ticket lasts for one absence. */
  get deadSeats(): { readonly seat: Seat; readonly ticket: string }[] {
    return this.seats.all.flatMap((seat) => {
      const { droppedAt } = seat;
      if (droppedAt === null || seat.device.kind !== "phone") return [];
      const known = this.tickets.get(seat);
      const ticket = known?.droppedAt === droppedAt ? known.ticket : makeSecret(crypto);
      this.tickets.set(seat, { droppedAt, ticket });
      return { seat, ticket };
    });
  }

  /** The phones that nobody is playing, whether seated, queueing or knocking. */
  get idlers(): Device[] {
    const { people, queue, captain } = this.seats;
    const seated = people.filter((seat) => seat !== captain && this.now() - seat.playedAt > IDLE_MS);
    return [...[...seated, ...this.knocks].map(({ device }) => device), ...queue].filter(
      ({ kind }) => kind === "phone",
    );
  }

  get isOpenToStrangers(): boolean {
    return !this.isLocked && this.now() >= this.waryUntil;
  }

  get panel(): DoorPanel {
    return {
      isLocked: this.isLocked,
      knocking: this.knocks.map(({ device, name, ticket }) => ({
        device: device.id,
        name,
        seat: this.seatFor(ticket)?.name ?? null,
      })),
      kicked: this.barred.slice(-KICKED_SHOWN).map((device) => ({ device, name: this.nameOf(device) })),
      idle: this.idlers.length,
    };
  }

  knockOf(deviceId: string): Knock | undefined {
    return this.knocks.find(({ device }) => device.id === deviceId);
  }

  /** Whether a device would be let in with no question. */
  isOpenTo(deviceId: string): boolean {
    const isKnown = this.seats.of(deviceId) !== undefined || this.admitted.includes(deviceId);
    return !this.barred.includes(deviceId) && (isKnown || this.isOpenToStrangers);
  }

  /** Seats a device, queues it or has it knock; or says why not. */
  admit(device: Device, ticket?: string): HostsRefusal | null {
    if (this.barred.includes(device.id)) return "kicked";
    if (this.isOpenTo(device.id)) return this.enter(device, ticket);
    if (this.isLocked && !this.seatFor(ticket)) return "locked";
    const others = this.knocks.filter((knock) => knock.device.id !== device.id);
    const name = this.knockOf(device.id)?.name ?? cheerfulName([...this.seats.all, ...others].map(({ name }) => name));
    // The newest stay, so that a flood of tabs cannot keep a guest from asking.
    this.knocks = [...others, { device, name, ticket }].slice(-MOST_KNOCKING);
    return null;
  }

  /** Says yes to a knock, or pardons one who was kicked. */
  letIn(deviceId: string): void {
    const knock = this.knockOf(deviceId);
    if (!knock && !this.barred.includes(deviceId)) return;
    this.barred = this.barred.filter((other) => other !== deviceId);
    this.noteAdmitted(deviceId);
    if (knock) this.enter(knock.device, knock.ticket);
  }

  keepOut(deviceId: string): void {
    const knock = this.knockOf(deviceId);
    if (!knock) return;
    this.seats.remember({ device: deviceId, name: knock.name, helped: false, wins: 0 });
    this.bar(deviceId);
  }

  bar(deviceId: string): void {
    this.forget(deviceId);
    this.barred = [...this.barred, deviceId].slice(-DEVICES_KEPT);
    this.waryUntil = this.now() + WARY_MS;
  }

  /** Everyone else is a stranger, so that tabs which are asleep now cannot wake and walk in. */
  admitOnlyThoseSeated(): void {
    this.admitted = this.admitted.filter((id) => this.seats.of(id));
    this.waryUntil = this.now() + WARY_MS;
  }

  /** It is a stranger from now on. */
  forget(deviceId: string): void {
    this.drop(deviceId, this.now());
    this.admitted = this.admitted.filter((other) => other !== deviceId);
    // Nobody would be left to unlock it.
    if (this.admitted.length === 0) this.isLocked = false;
  }

  /** It has gone away, as of `since`. */
  drop(deviceId: string, since: number): void {
    this.stopKnocking(deviceId);
    this.seats.drop(deviceId, since);
  }

  private enter(device: Device, ticket: string | undefined): HostsRefusal | null {
    const { seats } = this;
    this.stopKnocking(device.id);
    const dead = seats.of(device.id) ? undefined : this.seatFor(ticket);
    if (dead) seats.handOver(dead, device, this.now());
    const hasPlace = seats.of(device.id) !== undefined || seats.placeInQueue(device.id) > 0;
    if (!hasPlace && seats.people.length + seats.queue.length >= limits.phonesInRoom) return "room-full";
    seats.arrive(device);
    this.noteAdmitted(device.id);
    return null;
  }

  private stopKnocking(deviceId: string): void {
    this.knocks = this.knocks.filter(({ device }) => device.id !== deviceId);
  }

  private noteAdmitted(deviceId: string): void {
    this.admitted = [...this.admitted.filter((other) => other !== deviceId), deviceId].slice(-DEVICES_KEPT);
  }

  private seatFor(ticket: string | undefined): Seat | undefined {
    return this.deadSeats.find((offer) => offer.ticket === ticket)?.seat;
  }

  private nameOf(deviceId: string): string {
    return this.seats.absentee(deviceId)?.name ?? "Somebody";
  }
}
