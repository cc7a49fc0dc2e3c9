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

export type Link =
  | { readonly state: "connecting" }
  | { readonly state: "waiting"; readonly position: number }
  | { readonly state: "seated"; readonly status: Status; readonly trouble: "reconnecting" | "host-away" | null }
  | { readonly state: "over"; readonly reason: Farewell };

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

  constructor(
    code: string,
    secret: string,
    private readonly onChange: () => void,
  ) {
    this.socket = io({
      transports: ["websocket"],
      auth: { version: PROTOCOL_VERSION, role: "phone", code, secret },
      // Socket.IO does not retry after a refusal, and a room may only be away for a moment.
      reconnection: false,
      timeout: 4000,
    });
    this.socket.on("connect", () => {
      this.tryingSince = null;
    });
    this.socket.on("connect_error", ({ message }) => this.onRefused(message));
    this.socket.on("disconnect", () => this.retry());
    this.socket.on("notice", (notice) => v.is(Notice, notice) && this.onNotice(notice));
    this.socket.on("hostAway", () => this.setTrouble("host-away"));
    this.socket.on("dismissed", (reason) => v.is(Dismissal, reason) && this.end(reason));
    setInterval(() => this.ping(), timing.pingEveryMs);
    document.addEventListener("visibilitychange", () => document.hidden || this.onWake());
  }

  /** The best of the last few, so that one hiccup raises no alarm. */
  get roundTripMs(): number {
    return this.roundTrips.length < ROUND_TRIPS_KEPT ? 0 : Math.min(...this.roundTrips);
  }

  // Socket.IO would queue these while offline, and they would fire late on reconnecting.
  send(command: Command): void {
    if (this.socket.connected) this.socket.emit("command", packCommand(command));
  }

  ask(request: Request): void {
    if (this.socket.connected) this.socket.emit("request", request);
  }

  leave(): void {
    this.ask({ type: "leave" });
    this.end("left");
  }

  private ping(): void {
    this.ask({ type: "ping", sentAt: Math.round(performance.now()), roundTripMs: this.roundTripMs });
  }

  private onNotice(notice: Notice): void {
    this.heardAt = performance.now();
    if (notice.type === "status") this.show({ state: "seated", status: notice, trouble: null });
    else if (notice.type === "waiting") this.show({ state: "waiting", position: notice.position });
    else {
      const roundTrip = Math.max(0, Math.round(this.heardAt - notice.sentAt));
      if (this.roundTrips.push(roundTrip) > ROUND_TRIPS_KEPT) this.roundTrips.shift();
      this.onChange();
    }
  }

  private onRefused(reason: string): void {
    const mayBeRestarting = reason === "no-room" && this.link.state !== "connecting";
    if (v.is(Dismissal, reason) && !mayBeRestarting) this.end(reason);
    else if (this.tryingSince !== null && performance.now() - this.tryingSince > timing.rejoinMs) {
      this.end(mayBeRestarting ? "ended" : "unreachable");
    } else this.retry();
  }

  private retry(): void {
    if (this.link.state === "over") return;
    this.tryingSince ??= performance.now();
    this.setTrouble("reconnecting");
    setTimeout(() => document.hidden || this.reconnect(), RETRY_MS);
  }

  private reconnect(): void {
    if (this.link.state !== "over" && !this.socket.connected) this.socket.disconnect().connect();
  }

  private onWake(): void {
    // Time spent asleep is not time spent trying.
    this.tryingSince = null;
    const wokeAt = performance.now();
    if (!this.socket.connected) {
      this.reconnect();
      return;
    }
    this.ping();
    setTimeout(() => this.heardAt < wokeAt && this.socket.disconnect(), WAKE_PATIENCE_MS);
  }

  private setTrouble(trouble: "reconnecting" | "host-away"): void {
    if (this.link.state === "seated") this.show({ ...this.link, trouble });
  }

  private end(reason: Farewell): void {
    this.show({ state: "over", reason });
    this.socket.disconnect();
  }

  private show(link: Link): void {
    if (this.link.state === "over") return;
    this.link = link;
    this.onChange();
  }
}
