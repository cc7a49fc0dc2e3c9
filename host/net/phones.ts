import { deadSeatsIn, refusalFor } from "../../shared/party/door.ts";
import type { Seat } from "../../shared/party/party.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import { seatOfDevice } from "../../shared/party/seats.ts";
import { noticeFor } from "../../shared/party/status.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { HostsRefusal, PackedCommand, Request } from "../../shared/protocol/messages.ts";
import { unpackCommand } from "../../shared/protocol/packing.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import type { HostToRelay } from "../../shared/protocol/watching.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { StaleCommandFilter } from "./stale-command-filter.ts";

/** Pings are answered no more often, or a flood of them would make this page flood the relay. Half allows for jitter. */
const ANSWER_EVERY_MS = timing.pingEveryMs / 2;

interface Phone {
  /** The last thing that it was told. */
  told: string;
  silentMs: number;
  mayAnswerAt: number;
  /** It pinged too soon. It may have just woken or reloaded, so it gets a status when its time comes. */
  isOwedStatus: boolean;
  /** The serial of a request that it has yet to be told has been handled. */
  owedReceipt: number | null;
}

/**
 * Turns what phones send into actions, and tells each what has changed for it. A phone is here for as long as it is
 * heard from, so no lost message, relay or Redis can leave a ghost or a stranger.
 */
export class Phones {
  private readonly here = new Map<string, Phone>();
  /** Since the last review. A refused phone may send much more before the relay has hung up on it. */
  private readonly turnedAway = new Set<string>();
  /** They outlast a drop, because the longest stalls are what they are for. */
  private readonly filters = new WeakMap<Seat["device"], StaleCommandFilter>();
  /** They are secrets, so they are kept out of the party. */
  private readonly tickets = new Map<PlayerId, { readonly droppedAt: number | null; readonly ticket: string }>();
  private reviewedAt = 0;
  /** Between the last two reviews. What waited through a stall may be read before the next review, or after it. */
  private lastGapMs = 0;

  constructor(
    private readonly runner: PartyRunner,
    private readonly relay: HostToRelay,
  ) {}

  /** What lets another phone ask for a seat whose own has died. It lasts for one absence. */
  ticketFor({ id, droppedAt }: Pick<Seat, "id" | "droppedAt">): string {
    const known = this.tickets.get(id);
    const ticket = known?.droppedAt === droppedAt ? known.ticket : makeSecret(crypto);
    this.tickets.set(id, { droppedAt, ticket });
    return ticket;
  }

  obey(id: string, packed: PackedCommand): void {
    const { party, now } = this.runner;
    const seat = seatOfDevice(party, id);
    if (seat || this.here.has(id)) this.hear(id);
    if (!seat) return;
    const filter = this.filters.get(seat.device) ?? new StaleCommandFilter();
    this.filters.set(seat.device, filter);
    const isStale = filter.isStale(packed[5], now, Math.max(now - this.reviewedAt, this.lastGapMs));
    this.runner.dispatch({ type: "command", player: seat.id, command: isStale ? null : unpackCommand(packed) });
  }

  answer(id: string, request: Request): void {
    const { party } = this.runner;
    if (request.type === "leave") {
      this.runner.dispatch({ type: "request", device: id, request });
      this.turnAway(id, "left");
      return;
    }
    const isPing = request.type === "ping";
    const phone = isPing || seatOfDevice(party, id) ? this.hear(id, isPing ? request : {}) : null;
    if (!phone) return;
    const seat = seatOfDevice(party, id);
    if (seat) {
      this.runner.dispatch({ type: "request", device: id, request });
      phone.owedReceipt = request.serial ?? phone.owedReceipt;
    }
    if (!isPing) return;
    phone.isOwedStatus = true;
    if (this.runner.now < phone.mayAnswerAt) return;
    this.relay.notice(id, { type: "pong", sentAt: request.sentAt });
    this.tellAgain(phone);
  }

  drop(id: string, silentMs = 0): void {
    this.here.delete(id);
    this.runner.dispatch({ type: "drop", device: id, silentMs });
  }

  setOnline(isOnline: boolean): void {
    if (!isOnline) this.here.clear();
    this.runner.dispatch({ type: "set-online", isOnline });
  }

  /** Lets go of the phones that are silent or have lost their place, and tells the rest what has changed for them. */
  review(): void {
    const { now } = this.runner;
    this.lastGapMs = now - this.reviewedAt;
    this.reviewedAt = now;
    this.turnedAway.clear();
    for (const [id, phone] of this.here) {
      phone.silentMs += Math.min(this.lastGapMs, timing.longestReviewMs);
      if (phone.isOwedStatus && now >= phone.mayAnswerAt) this.tellAgain(phone);
      if (phone.silentMs > timing.awayMs) this.drop(id, phone.silentMs);
      else this.tell(id, phone);
    }
  }

  /** In case its last status was lost, or this is a new page. */
  private tellAgain(phone: Phone): void {
    phone.told = "";
    phone.isOwedStatus = false;
    phone.mayAnswerAt = this.runner.now + ANSWER_EVERY_MS;
  }

  private hear(
    id: string,
    { ticket, isPad }: { ticket?: string | undefined; isPad?: boolean | undefined } = {},
  ): Phone | null {
    const { party } = this.runner;
    const known = this.here.get(id);
    if (known) known.silentMs = 0;
    // One that is in the crowd may have come back with a ticket.
    if (known && (ticket === undefined || seatOfDevice(party, id)?.isPlaying !== false)) return known;
    const wants =
      (ticket !== undefined && deadSeatsIn(party).find((seat) => this.ticketFor(seat) === ticket)?.id) || null;
    const refusal = refusalFor(party, id, wants);
    if (refusal) {
      this.turnAway(id, refusal);
      return null;
    }
    this.runner.dispatch({ type: "arrive", device: { kind: isPad ? "remote-pad" : "phone", id }, wants });
    const phone = known ?? { told: "", silentMs: 0, mayAnswerAt: -Infinity, isOwedStatus: false, owedReceipt: null };
    this.here.set(id, phone);
    return phone;
  }

  private turnAway(id: string, reason: HostsRefusal): void {
    this.here.delete(id);
    if (!this.turnedAway.has(id)) this.relay.turnAway(id, reason);
    this.turnedAway.add(id);
  }

  private tell(id: string, phone: Phone): void {
    const { party } = this.runner;
    const notice = noticeFor(party, id);
    if (!notice) {
      // A lock is not why it lost its place, though it would keep it from coming back.
      const refusal = refusalFor(party, id, null);
      this.turnAway(id, refusal === null || refusal === "locked" ? "cleared" : refusal);
      return;
    }
    const text = JSON.stringify(notice);
    if (text !== phone.told) this.relay.notice(id, notice);
    phone.told = text;
    // After the status, so that the phone shows the result by the time that it stops waiting for it.
    if (phone.owedReceipt !== null) this.relay.notice(id, { type: "handled", serial: phone.owedReceipt });
    phone.owedReceipt = null;
  }
}
