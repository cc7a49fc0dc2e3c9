import { limits } from "../../shared/protocol/limits.ts";
import type { HostsRefusal } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import type { Seat, Seats } from "./seats.ts";

/** The oldest are forgotten past this, or one phone with ever new secrets could fill the memory. */
const PHONES_KEPT = 200;

/** Which phones may come in. */
export class Door {
  isLocked = false;
  /** The phones that have been kicked. */
  barred: string[] = [];
  /** The phones that have been let in. A lock is for strangers, not for a guest whose phone slept. */
  admitted: string[] = [];
  private readonly tickets = new WeakMap<Seat, { readonly droppedAt: number; readonly ticket: string }>();

  constructor(private readonly seats: Seats) {}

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

  isBarred(phone: string): boolean {
    return this.barred.includes(phone);
  }

  bar(phone: string): void {
    this.barred = [...this.barred, phone].slice(-PHONES_KEPT);
  }

  /** Seats or queues a phone, or says why not. A lock keeps out nobody who has a ticket. */
  admit(id: string, ticket?: string): HostsRefusal | null {
    const { seats } = this;
    const device = { kind: "phone", id } as const;
    if (this.isBarred(id)) return "kicked";
    const dead = seats.of(id) ? undefined : this.deadSeats.find((offer) => offer.ticket === ticket);
    if (dead) {
      seats.drop(id, 0);
      dead.seat.device = device;
    }
    if (!seats.of(id) && !seats.queue.some((waiting) => waiting.id === id)) {
      if (this.isLocked && !this.admitted.includes(id)) return "locked";
      if (seats.people.length + seats.queue.length >= limits.phonesInRoom) return "room-full";
    }
    seats.arrive(device);
    this.admitted = [...this.admitted.filter((other) => other !== id), id].slice(-PHONES_KEPT);
    return null;
  }
}
