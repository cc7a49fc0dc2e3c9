import { io, type Socket } from "socket.io-client";
import * as v from "valibot";
import type { Command } from "../shared/protocol/command.ts";
import { PROTOCOL_VERSION, timing } from "../shared/protocol/limits.ts";
import {
  Dismissal,
  Notice,
  type PhoneToRelay,
  packCommand,
  type RelayToPhone,
  type Request,
  type Status,
  type Unchecked,
} from "../shared/protocol/messages.ts";

export type Farewell = Dismissal | "unreachable" | "left";

export type Trouble = "reconnecting" | "stopped" | "host-away";

export type Link =
  | { readonly state: "connecting" }
  | { readonly state: "waiting"; readonly position: number }
  | { readonly state: "seated"; readonly status: Status; readonly trouble: Trouble | null }
  | { readonly state: "over"; readonly reason: Farewell };

export interface Admission {
  readonly origin: string;
  readonly code: string;
  readonly secret: string;
  /** From the pause screen's QR code, for a seat whose phone has died. */
  readonly ticket?: string | undefined;
  /** It was in this room a moment ago, before the page was reloaded. */
  readonly isReturning?: boolean;
}

const PASSING: readonly Dismissal[] = ["unavailable", "stopped"];
/** To a phone that has been in, these may only mean that the relay is restarting. */
const RESTARTING: readonly Dismissal[] = [...PASSING, "no-room", "too-many-codes", "relay-full"];

/** The wall clock runs on through sleep and reloads. Its last digits are enough. */
const CLOCK_PERIOD_MS = 1e7;
const RETRY_MS = 500;
/** A socket that has not answered this long after the phone wakes is dead, whatever it claims. */
const WAKE_PATIENCE_MS = 700;
const ROUND_TRIPS_KEPT = 3;

/** The phone's side of the relay: joins, comes back after a drop, and knows when to give up. */
export class Connection {
  link: Link = { state: "connecting" };
  private readonly socket: Socket<Unchecked<RelayToPhone>, PhoneToRelay>;
  private readonly roundTrips: number[] = [];
  private heardAt = 0;
  private tryingSince: number | null = null;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly pingTimer = setInterval(() => this.ping(), timing.pingEveryMs);
  private readonly ticket: string | undefined;
  private waitsOut: readonly Dismissal[];

  constructor(
    { origin, code, secret, ticket, isReturning }: Admission,
    private readonly page: Pick<Document, "hidden" | "addEventListener">,
    private readonly onChange: () => void,
  ) {
    this.ticket = ticket;
    this.waitsOut = isReturning ? RESTARTING : PASSING;
    this.socket = io(origin, {
      transports: ["websocket"],
      auth: { version: PROTOCOL_VERSION, role: "phone", code, secret },
      // Socket.IO does not retry after a refusal, and a room may only be away for a moment.
      reconnection: false,
      timeout: 4000,
    });
    this.socket.on("connect", () => {
      this.tryingSince = null;
      this.heardAt = performance.now();
      this.ping();
    });
    this.socket.on("connect_error", ({ message }) => this.onRefused(message));
    this.socket.on("dismissed", (reason) => this.onRefused(reason));
    this.socket.on("disconnect", () => this.retry());
    this.socket.on("notice", (notice) => v.is(Notice, notice) && this.onNotice(notice));
    page.addEventListener("visibilitychange", () => page.hidden || this.onWake());
  }

  /** The best of the last few, so that one hiccup raises no alarm. */
  get roundTripMs(): number {
    return this.roundTrips.length < ROUND_TRIPS_KEPT ? 0 : Math.min(...this.roundTrips);
  }

  // Socket.IO would queue these while offline, and they would fire late on reconnecting.
  send(command: Command): void {
    if (this.socket.connected) this.socket.emit("command", packCommand(command, Date.now() % CLOCK_PERIOD_MS));
  }

  ask(request: Request): void {
    if (this.socket.connected) this.socket.emit("request", request);
  }

  leave(): void {
    this.ask({ type: "leave" });
    this.end("left");
  }

  private ping(): void {
    const { roundTripMs, ticket } = this;
    const now = performance.now();
    this.ask({ type: "ping", sentAt: Math.round(now), roundTripMs, ticket });
    if (this.socket.connected && now - this.heardAt > timing.awayMs) this.setTrouble("host-away");
  }

  private onNotice(notice: Notice): void {
    this.heardAt = performance.now();
    this.waitsOut = RESTARTING;
    if (notice.type === "status") this.show({ state: "seated", status: notice, trouble: null });
    else if (notice.type === "waiting") this.show({ state: "waiting", position: notice.position });
    else {
      const roundTrip = Math.max(0, Math.round(this.heardAt - notice.sentAt));
      if (this.roundTrips.push(roundTrip) > ROUND_TRIPS_KEPT) this.roundTrips.shift();
      this.onChange();
    }
  }

  private onRefused(reason: unknown): void {
    const dismissal = v.is(Dismissal, reason) ? reason : null;
    if (dismissal === "stopped") this.setTrouble("stopped");
    if (dismissal && !this.waitsOut.includes(dismissal)) this.end(dismissal);
    else if (performance.now() - (this.tryingSince ?? Infinity) <= timing.rejoinMs) this.retry();
    else this.end(dismissal === "no-room" || this.trouble === "stopped" ? "ended" : (dismissal ?? "unreachable"));
  }

  private retry(): void {
    if (this.link.state === "over") return;
    this.tryingSince ??= performance.now();
    if (this.trouble !== "stopped") this.setTrouble("reconnecting");
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => this.page.hidden || this.reconnect(), RETRY_MS);
  }

  private reconnect(): void {
    if (this.link.state === "over") return;
    this.socket.disconnect().connect();
    clearTimeout(this.retryTimer);
  }

  private onWake(): void {
    // Time spent asleep is not time spent trying, nor the host's silence.
    this.tryingSince = null;
    const wokeAt = performance.now();
    this.heardAt = wokeAt;
    if (!this.socket.connected) {
      this.reconnect();
      return;
    }
    this.ping();
    setTimeout(() => this.heardAt === wokeAt && this.reconnect(), WAKE_PATIENCE_MS);
  }

  private get trouble(): Trouble | null {
    return this.link.state === "seated" ? this.link.trouble : null;
  }

  private setTrouble(trouble: Trouble): void {
    if (this.link.state === "seated") this.show({ ...this.link, trouble });
  }

  private end(reason: Farewell): void {
    this.show({ state: "over", reason });
    clearInterval(this.pingTimer);
    this.socket.disconnect();
  }

  private show(link: Link): void {
    if (this.link.state === "over") return;
    this.link = link;
    this.onChange();
  }
}
