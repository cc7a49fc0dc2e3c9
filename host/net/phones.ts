import { timing } from "../../shared/protocol/limits.ts";
import type { HostsRefusal, HostToRelay, Notice, Request } from "../../shared/protocol/messages.ts";
import { type PackedCommand, unpackCommand } from "../../shared/protocol/messages.ts";
import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";
import { type Device, play, type Seat } from "../party/seats.ts";
import { statusFor } from "../party/status.ts";
import { Punctuality } from "./punctuality.ts";

/** A longer gap between reviews is this page's own stall, and is not held against the phones. */
const LONGEST_REVIEW_MS = 250;

interface Phone {
  /** The last thing that it was told. */
  told: string;
  silentMs: number;
  hasPong: boolean;
  /** The serial of its last request, which it repeats until it is told that that has been handled. */
  serial: number | undefined;
  isOwedReceipt: boolean;
}

/**
 * The phones that are here, and what each has been told. A phone is here for as long as it is heard from,
 * so no lost message, relay or Redis can leave a ghost or a stranger.
 */
export class Phones {
  private readonly here = new Map<string, Phone>();
  /** Since the last review. A refused phone may send much more before the relay has hung up on it. */
  private readonly turnedAway = new Set<string>();
  /** They outlast a drop, because the longest stalls are what they are for. */
  private readonly clocks = new WeakMap<Device, Punctuality>();
  private reviewedAt = 0;
  /** Between the last two reviews. What waited through a stall may be read before the next review, or after it. */
  private lastGapMs = 0;

  constructor(
    private readonly party: Party,
    private readonly relay: HostToRelay,
  ) {}

  obey(id: string, packed: PackedCommand): void {
    const seat = this.party.seats.of(id);
    if (seat || this.here.has(id)) this.hear(id);
    if (!seat) return;
    const punctuality = this.clocks.get(seat.device) ?? new Punctuality();
    this.clocks.set(seat.device, punctuality);
    const now = this.party.surroundings.now();
    if (punctuality.isStale(packed[5], now, Math.max(now - this.reviewedAt, this.lastGapMs))) seat.feed.interrupt();
    else play(seat, unpackCommand(packed), now);
  }

  answer(id: string, request: Request): void {
    const { party } = this;
    if (request.type === "leave") {
      party.remove(id);
      this.turnAway(id, "left");
      return;
    }
    const isPing = request.type === "ping";
    const phone = isPing || party.seats.of(id) ? this.hear(id, isPing ? request.ticket : undefined) : null;
    if (!phone) return;
    const seat = party.seats.of(id);
    if (seat) this.handleOnce(phone, seat, request);
    // Once a review, so that phones which ping in a flood cannot make this page flood the relay.
    if (!isPing || phone.hasPong) return;
    phone.hasPong = true;
    this.relay.notice(id, { type: "pong", sentAt: request.sentAt });
    // Told again, in case the last was lost or this is a new page.
    phone.told = "";
  }

  drop(id: string, silentMs = 0): void {
    this.here.delete(id);
    this.party.door.drop(id, this.party.surroundings.now() - silentMs);
  }

  dropAll(): void {
    for (const id of this.here.keys()) this.drop(id);
  }

  /** Lets go of the phones that are silent or have lost their place, and tells the rest what has changed for them. */
  review(): void {
    const now = this.party.surroundings.now();
    this.lastGapMs = now - this.reviewedAt;
    const elapsed = Math.min(this.lastGapMs, LONGEST_REVIEW_MS);
    this.reviewedAt = now;
    this.turnedAway.clear();
    for (const [id, phone] of this.here) {
      phone.silentMs += elapsed;
      phone.hasPong = false;
      if (phone.silentMs > timing.awayMs) this.drop(id, phone.silentMs);
      else this.tell(id, phone);
    }
  }

  private handleOnce(phone: Phone, seat: Seat, request: Request): void {
    const { serial } = request;
    if (serial === undefined || serial !== phone.serial) handleRequest(this.party, seat, request);
    if (serial === undefined) return;
    phone.serial = serial;
    phone.isOwedReceipt = true;
  }

  private hear(id: string, ticket?: string): Phone | null {
    const known = this.here.get(id);
    if (known) known.silentMs = 0;
    // One that is only queueing may have come back with a ticket.
    if (known && (ticket === undefined || this.party.seats.placeInQueue(id) === 0)) return known;
    const refusal = this.party.door.admit({ kind: "phone", id }, ticket);
    if (refusal) {
      this.turnAway(id, refusal);
      return null;
    }
    const phone = known ?? { told: "", silentMs: 0, hasPong: false, serial: undefined, isOwedReceipt: false };
    this.here.set(id, phone);
    this.party.review();
    return phone;
  }

  private turnAway(id: string, reason: HostsRefusal): void {
    this.here.delete(id);
    if (!this.turnedAway.has(id)) this.relay.turnAway(id, reason);
    this.turnedAway.add(id);
  }

  private tell(id: string, phone: Phone): void {
    const notice = this.noticeFor(id);
    if (!notice) {
      this.turnAway(id, this.party.door.barred.includes(id) ? "kicked" : "cleared");
      return;
    }
    const text = JSON.stringify(notice);
    if (text !== phone.told) this.relay.notice(id, notice);
    phone.told = text;
    // After the status, so that the phone shows the result by the time that it stops waiting for it.
    if (phone.isOwedReceipt && phone.serial !== undefined)
      this.relay.notice(id, { type: "handled", serial: phone.serial });
    phone.isOwedReceipt = false;
  }

  /** Null for a phone that has no place. */
  private noticeFor(id: string): Notice | null {
    const { seats, door } = this.party;
    const [seat, position, knock] = [seats.of(id), seats.placeInQueue(id), door.knockOf(id)];
    if (seat) return statusFor(this.party, seat);
    if (position > 0) return { type: "waiting", position };
    return knock ? { type: "knocking", name: knock.name } : null;
  }
}
