import type { Command } from "../protocol/command.ts";
import { timing } from "../protocol/limits.ts";
import type { PhoneToRelay, RelayToPhone, Request } from "../protocol/messages.ts";
import { isNotice, type Notice, type Status } from "../protocol/notices.ts";
import { packCommand } from "../protocol/packing.ts";
import { fetchWordsFor } from "./language.ts";
import { Outbox } from "./outbox.ts";
import { type Outage, RelaySocket } from "./relay-socket.ts";
import { missingWordsIn } from "./say.ts";

export type Trouble = "reconnecting" | "blocked" | "stopped" | "host-away" | "garbled";

type Place =
  | { readonly state: "connecting" | "leaving" }
  | { readonly state: "knocking"; readonly name: string }
  | { readonly state: "seated"; readonly status: Status };

export type Link = (Place & { readonly trouble: Trouble | null }) | { readonly state: "over"; readonly reason: Outage };

export interface Admission {
  readonly origin: string;
  readonly code: string;
  readonly secret: string;
  /** From the pause screen's QR code, for a seat whose phone has died. */
  readonly ticket?: string | undefined;
  /** From the QR code of a screen that watches. */
  readonly tv?: string | undefined;
  /** It is a keyboard or gamepad at that screen. */
  readonly isPad?: boolean;
  /** It was in this room a moment ago, before the page was reloaded. */
  readonly isReturning?: boolean;
}

const PASSING: readonly Outage[] = ["offline", "blocked", "unavailable", "stopped"];
/** To a phone that has been in, these may only mean that the relay is restarting. */
const RESTARTING: readonly Outage[] = [...PASSING, "no-room", "too-many-codes", "relay-full"];

/** It goes on trying for this long after it has said that the party is over, in case the server comes back. */
const HOPE_MS = 30 * 60_000;
/** The wall clock runs on through sleep and reloads. Its last digits are enough. */
const CLOCK_PERIOD_MS = 1e7;
/** A socket that has not answered this long after the phone wakes is dead, whatever it claims. */
const WAKE_PATIENCE_MS = 700;
const ROUND_TRIPS_KEPT = 3;
/** Words that are still missing after this long are probably another build's. */
const WORDS_PATIENCE_MS = 5000;

/** The phone's side of the relay: joins, comes back after a drop, and knows when to give up. */
export class Connection {
  link: Link = { state: "connecting", trouble: null };
  readonly outbox = new Outbox((request) => this.socket.send("request", request));
  private readonly socket: RelaySocket<RelayToPhone, PhoneToRelay>;
  private readonly roundTrips: number[] = [];
  private heardAt = 0;
  private tryingSince: number | null = null;
  private readonly pingTimer = setInterval(() => this.ping(), timing.pingEveryMs);
  private readonly claims: Pick<Admission, "ticket" | "tv" | "isPad">;
  /** The newest status, while some of its words are on their way. */
  private wordless: { readonly status: Status; readonly since: number } | null = null;
  private waitsOut: readonly Outage[];

  constructor(
    { origin, code, secret, isReturning, ...claims }: Admission,
    page: Pick<Document, "hidden" | "addEventListener">,
    private readonly onChange: () => void,
  ) {
    this.claims = claims;
    this.waitsOut = isReturning ? RESTARTING : PASSING;
    this.socket = new RelaySocket(origin, {
      handshake: () => ({ role: "phone", code, secret }),
      listeners: {
        notice: (notice) => (isNotice(notice) ? this.onNotice(notice) : this.setTrouble("garbled")),
      },
      onConnect: () => {
        this.tryingSince = null;
        this.heardAt = performance.now();
        this.ping();
      },
      onOutage: (outage) => this.onOutage(outage),
      // A forgotten tab would otherwise take the seat from the one in the hand.
      mayRetry: () => !page.hidden,
    });
    page.addEventListener("visibilitychange", () => page.hidden || this.onWake());
  }

  /** The best of the last few, so that one hiccup raises no alarm. */
  get roundTripMs(): number {
    return this.roundTrips.length < ROUND_TRIPS_KEPT ? 0 : Math.min(...this.roundTrips);
  }

  send(command: Command): void {
    if (this.link.state !== "leaving") this.socket.send("command", packCommand(command, Date.now() % CLOCK_PERIOD_MS));
  }

  ask(request: Request): void {
    this.outbox.add(request);
    this.onChange();
  }

  /** It has left only once the host says so. */
  leave(): void {
    if (this.link.state === "over") return;
    this.show({ state: "leaving", trouble: this.link.trouble });
    this.ping();
  }

  /** Hangs up with no word to the host, which holds the seat. */
  close(): void {
    clearInterval(this.pingTimer);
    this.socket.close();
  }

  private ping(): void {
    const { roundTripMs, claims } = this;
    const now = performance.now();
    // A ping asks for a seat, so a phone that is leaving sends none.
    if (this.link.state === "leaving") this.socket.send("request", { type: "leave" });
    else {
      this.socket.send("request", { type: "ping", sentAt: Math.round(now), roundTripMs, ...claims });
      this.outbox.repeat();
    }
    if (this.socket.isConnected && now - this.heardAt > timing.awayMs) this.setTrouble("host-away");
  }

  private onNotice(notice: Notice): void {
    this.heardAt = performance.now();
    this.waitsOut = RESTARTING;
    if (this.link.state === "leaving") return;
    if (notice.type === "status") this.onStatus(notice);
    if (notice.type === "knocking") this.show({ state: "knocking", name: notice.name, trouble: null });
    if (notice.type === "handled") this.outbox.confirm(notice.serial);
    if (notice.type === "pong") {
      const roundTrip = Math.max(0, Math.round(this.heardAt - notice.sentAt));
      if (this.roundTrips.push(roundTrip) > ROUND_TRIPS_KEPT) this.roundTrips.shift();
    }
    if (notice.type === "handled" || notice.type === "pong") this.onChange();
  }

  /** The last status stays up until this one can be said. A first is shown as it is, so that the pads never wait. */
  private onStatus(status: Status): void {
    const { link } = this;
    const missing = missingWordsIn(status);
    const since = this.wordless?.since ?? this.heardAt;
    this.wordless = missing.length > 0 ? { status, since } : null;
    this.show({
      state: "seated",
      status: this.wordless && link.state === "seated" ? link.status : status,
      trouble: this.wordless && this.heardAt - since > WORDS_PATIENCE_MS ? "garbled" : null,
    });
    // The host repeats its status every second, so a fetch that fails is soon tried again.
    for (const key of missing)
      fetchWordsFor(key, () => this.wordless && this.link.state === "seated" && this.onStatus(this.wordless.status));
  }

  private onOutage(outage: Outage): void {
    this.tryingSince ??= performance.now();
    const triedMs = performance.now() - this.tryingSince;
    const isFinal = !this.waitsOut.includes(outage);
    const isGivenUp = isFinal || triedMs > timing.rejoinMs;
    if (isFinal || triedMs > HOPE_MS || (isGivenUp && this.link.state === "leaving")) this.close();
    if (!isGivenUp) this.setTrouble(outage === "stopped" || outage === "blocked" ? outage : "reconnecting");
    else
      this.show({
        state: "over",
        reason: !isFinal && (outage === "no-room" || outage === "stopped") ? "ended" : outage,
      });
  }

  private onWake(): void {
    // Time spent asleep is not time spent trying, nor the host's silence.
    this.tryingSince = null;
    const wokeAt = performance.now();
    this.heardAt = wokeAt;
    if (!this.socket.isConnected) {
      this.socket.reconnect();
      return;
    }
    this.ping();
    setTimeout(() => this.heardAt === wokeAt && this.socket.reconnect(), WAKE_PATIENCE_MS);
  }

  private setTrouble(trouble: Trouble): void {
    if (this.link.state !== "over") this.show({ ...this.link, trouble });
  }

  private show(link: Link): void {
    this.link = link;
    this.onChange();
  }
}
