import * as v from "valibot";
import { JitterBuffer } from "../../shared/broadcast/jitter-buffer.ts";
import { Mirror } from "../../shared/broadcast/mirror.ts";
import { type Outage, RelaySocket } from "../../shared/browser/relay-socket.ts";
import { timing } from "../../shared/protocol/limits.ts";
import { RoomDetails } from "../../shared/protocol/messages.ts";
import { Piece, type RelayToScreen, ScreenNotice, type ScreenToRelay } from "../../shared/protocol/watching.ts";
import { FINAL_OUTAGES } from "./final-outages.ts";
import { RoomStatus } from "./room-status.ts";

/** Why a screen shows no picture, or one that stands still. */
export type WatchTrouble = Outage | "connecting" | "knocking" | "host-away" | "other-build";

export interface Admission {
  readonly origin: string;
  readonly code: string;
  readonly secret: string;
  readonly build: string;
}

/** After these the picture stays up, and the socket is tried again at once. A restarted relay has no room at first. */
const PASSING: readonly WatchTrouble[] = ["offline", "blocked", "unavailable", "stopped", "silent", "no-room"];
/** A refusal that is not final is tried again slowly, since a lock or a full room passes. */
const RETRY_MS = { passing: 500, refused: 3000 };

/** A watching screen's side of the relay: asks to be let in, keeps a mirror of the game, and mends it when it breaks. */
export class WatchLink {
  readonly status = new RoomStatus();
  mirror: Mirror;
  /** What the captain knows this screen by. */
  name: string | null = null;
  private refusal: WatchTrouble | null = "connecting";
  private readonly buffer = new JitterBuffer();
  private readonly socket: RelaySocket<RelayToScreen, ScreenToRelay>;
  private readonly timer = setInterval(() => this.report(), timing.pingEveryMs);
  private pieceAt = performance.now();
  private keyframeAt = -Infinity;

  constructor(
    private readonly admission: Admission,
    private readonly page: Pick<Document, "hidden" | "addEventListener">,
  ) {
    this.mirror = new Mirror(admission.build);
    this.socket = this.connect();
    page.addEventListener("visibilitychange", () => page.hidden || this.socket.isConnected || this.socket.reconnect());
  }

  get trouble(): WatchTrouble | null {
    if (this.refusal) return this.refusal;
    if (this.mirror.otherBuild !== null) return "other-build";
    return performance.now() - this.pieceAt > timing.awayMs ? "host-away" : null;
  }

  /** Call sixty times a second. It has `tick` play what is due, and returns whether anything was. */
  play(tick: () => void): boolean {
    const due = this.buffer.ticksToPlay(this.mirror.ticksWaiting);
    this.guard(() => {
      for (let played = 0; played < due; played++) tick();
    });
    return due > 0;
  }

  /** Does some work with what the host sent. If that throws, all of it is thrown away, and the screen says so. */
  guard(work: () => void): void {
    const { mirror } = this;
    const wasInStep = mirror.serial !== null;
    try {
      work();
      if (wasInStep && mirror.serial === null) this.report();
    } catch (error) {
      console.warn(error);
      this.socket.fail("garbled");
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.socket.close();
  }

  private connect(): RelaySocket<RelayToScreen, ScreenToRelay> {
    const { origin, code, secret } = this.admission;
    const take = (piece: unknown, receive: (piece: Piece) => void): void => {
      this.pieceAt = performance.now();
      this.guard(() => receive(v.parse(Piece, piece)));
      if (this.mirror.serial !== null) this.refusal = null;
    };
    return new RelaySocket(origin, {
      handshake: () => ({ role: "screen", code, secret }),
      listeners: {
        room: (room) => v.is(RoomDetails, room) && this.status.setRoom(room, 0),
        notice: (notice) => this.guard(() => this.onNotice(v.parse(ScreenNotice, notice))),
        broadcast: (piece) => take(piece, (checked) => this.mirror.receive(checked)),
        keyframe: (piece) => {
          this.keyframeAt = performance.now();
          take(piece, (checked) => this.mirror.receiveKeyframe(checked));
        },
      },
      onConnect: () => this.report(),
      onOutage: (outage) => this.onTrouble(outage),
      mayRetry: () => !this.page.hidden,
      retryMs: (outage) => RETRY_MS[PASSING.includes(outage) ? "passing" : "refused"],
    });
  }

  private onNotice({ type, name }: ScreenNotice): void {
    this.name = name;
    if (type === "knocking") this.refusal = "knocking";
    // What was garbled is said until a picture has taken its place.
    else if (this.refusal !== "garbled")
      this.refusal = this.mirror.describe() || this.mirror.otherBuild ? null : "connecting";
  }

  private onTrouble(trouble: Outage): void {
    this.refusal = trouble;
    this.mirror.loseStep();
    if (!PASSING.includes(trouble)) this.mirror = new Mirror(this.admission.build);
    if (FINAL_OUTAGES.includes(trouble)) this.close();
  }

  /** A hidden page says nothing, so that the host stops sending what nobody sees. */
  private report(): void {
    if (this.page.hidden) return;
    const { mirror } = this;
    const now = performance.now();
    if (now - this.pieceAt > timing.awayMs) mirror.loseStep();
    const isComing = now - this.keyframeAt < timing.pingEveryMs;
    const wantsKeyframe = mirror.serial === null && mirror.otherBuild === null && !isComing;
    this.socket.send("report", { shown: mirror.serial, wantsKeyframe });
  }
}
