import { Manager, type Socket } from "socket.io-client";
import { PROTOCOL_VERSION } from "../protocol/limits.ts";
import type { Handshake, Unchecked } from "../protocol/messages.ts";
import { type Dismissal, isDismissal } from "../protocol/notices.ts";

/** Why a page has no connection. `blocked` means that the server answers, but no socket gets through to it. */
export type Outage = Dismissal | "offline" | "blocked" | "garbled";

export interface RelayUser<Hears> {
  readonly listeners: Unchecked<Omit<Hears, "dismissed">>;
  handshake(): Handshake;
  onConnect?(): void;
  onOutage(outage: Outage): void;
  /** Without this it always tries again. */
  mayRetry?(): boolean;
  retryMs?(outage: Outage): number;
}

const RETRY_MS = 500;
/** A WebSocket that is blocked may hang rather than fail, so it gets little time. */
const PATIENCE_MS = { websocket: 2000, polling: 4000 };
/** Patience is spent in steps, so that a stall of the page itself costs only one. */
const STEP_MS = 250;

type Transport = keyof typeof PATIENCE_MS;

/**
 * A page's socket to the relay, which keeps trying until it is closed. Socket.IO's own reconnection is no use here,
 * because it stops at a refusal, and most refusals pass.
 */
export class RelaySocket<Hears, Says extends { [Event in keyof Says]: (...args: never[]) => void }> {
  private socket: Socket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private outage: Outage | null = null;
  /** Whether the server answered a plain request after the last failure. */
  private isServerUp = false;
  /** The one that last worked. */
  private transport: Transport | null = null;
  private isClosed = false;

  constructor(
    private readonly origin: string,
    private readonly user: RelayUser<Hears>,
  ) {
    this.reconnect();
  }

  get isConnected(): boolean {
    return this.socket?.connected ?? false;
  }

  /** What is sent during an outage is dropped. Socket.IO would queue it, and it would fire late. */
  send<Event extends keyof Says & string>(event: Event, ...args: Parameters<Says[Event]>): void {
    if (this.socket?.connected) this.socket.emit<string>(event, ...args);
  }

  /** Starts afresh, at once. */
  reconnect(): void {
    this.open("websocket", () => {
      // Polling is slower, and lasts. A network that merely came back between two tries must not leave a page on it.
      if (this.transport === "websocket" && !this.isServerUp) this.giveUpRound();
      else this.open("polling", () => this.giveUpRound());
    });
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private open(transport: Transport, onNoAnswer: () => void): void {
    this.hangUp();
    if (this.isClosed) return;
    const auth = { version: PROTOCOL_VERSION, ...this.user.handshake() };
    const socket = new Manager(this.origin, { transports: [transport], reconnection: false }).socket("/", { auth });
    this.socket = socket;
    this.waitFor(PATIENCE_MS[transport], onNoAnswer);
    for (const [event, listener] of Object.entries<(...args: unknown[]) => void>(this.user.listeners))
      socket.on(event, listener);
    socket.on("connect_error", ({ message }) => (isDismissal(message) ? this.fail(message) : onNoAnswer()));
    socket.on("dismissed", (reason) => isDismissal(reason) && this.fail(reason));
    socket.on("connect", () => {
      clearTimeout(this.timer);
      this.outage = null;
      this.isServerUp = false;
      this.transport = transport;
      socket.on("disconnect", () => this.fail("offline"));
      this.user.onConnect?.();
    });
  }

  private waitFor(ms: number, then: () => void): void {
    this.timer = setTimeout(() => (ms > STEP_MS ? this.waitFor(ms - STEP_MS, then) : then()), STEP_MS);
  }

  private async giveUpRound(): Promise<void> {
    this.fail(this.isServerUp ? "blocked" : "offline");
    const answer = await fetch(`${this.origin}/healthz`, { cache: "no-store" }).catch(() => null);
    this.isServerUp = answer?.ok === true && !this.isConnected;
  }

  /** Hangs up, and tries again after a while. */
  fail(outage: Outage): void {
    // A server that said it was stopping is still stopped when it cannot be reached.
    this.outage = outage === "offline" && this.outage === "stopped" ? "stopped" : outage;
    this.hangUp();
    this.timer = setTimeout(
      () => (this.user.mayRetry?.() ?? true) && this.reconnect(),
      this.user.retryMs?.(outage) ?? RETRY_MS,
    );
    this.user.onOutage(this.outage);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.off().disconnect();
  }
}
