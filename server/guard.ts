import { TokenBucket } from "limiter";
import type { Socket } from "socket.io";
import { limits } from "../shared/protocol/limits.ts";
import type { Handshake } from "../shared/protocol/messages.ts";
import type { Dismissal } from "../shared/protocol/notices.ts";
import type { RelayLimits } from "./limits.ts";

/** What carries a socket: one WebSocket, or one series of polling requests. */
export type Session = Socket["conn"];

/** After a stall an honest client's backlog arrives all at once. More than this much of one is a flood. */
const BACKLOG_SECONDS = 10;

/** Returns a function that says whether one more, or so many more, is allowed now. */
export function allowanceOf(perSecond: number, seconds = 1): (count?: number) => boolean {
  const bucket = new TokenBucket({ bucketSize: perSecond * seconds, tokensPerInterval: perSecond, interval: "second" });
  bucket.content = bucket.bucketSize;
  return (count = 1) => bucket.tryRemoveTokens(count);
}

/** Holds one session to its limits, counting all that it sends, whether or not it means anything. */
export class Guard {
  private limit: { readonly messageBytes: number; readonly messagesPerSecond: number } = limits.phone;
  private allows = allowanceOf(limits.phone.messagesPerSecond, BACKLOG_SECONDS);
  private unsentBytes = 0;
  private socket: Socket | null = null;
  private expel: (reason: Dismissal) => void = () => this.hangUp();
  private hangUpTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: Session,
    private readonly relayLimits: RelayLimits,
  ) {
    session.on("packet", ({ data = "" }) => {
      if (Buffer.byteLength(data) > this.limit.messageBytes) this.expel("too-large");
      else if (!this.allows()) this.expel("flooding");
    });
    session.on("packetCreate", ({ data = "" }) => {
      this.unsentBytes += Buffer.byteLength(data);
      if (this.unsentBytes > relayLimits.unreadBytes) this.hangUp();
    });
    // It flushes only once the system has taken all that went before, or the client has polled again.
    session.on("flush", () => {
      this.unsentBytes = 0;
    });
    session.on("close", () => clearTimeout(this.hangUpTimer));
  }

  /** Until now it has had a phone's limits, and no socket on which to be told why it must go. */
  admit(socket: Socket, role: Handshake["role"], dismiss: (reason: Dismissal) => void): void {
    this.socket = socket;
    this.limit = limits[role];
    this.allows = allowanceOf(this.limit.messagesPerSecond, BACKLOG_SECONDS);
    this.expel = dismiss;
  }

  /** Socket.IO's client drops an event that arrives together with the disconnect, so the two are kept apart. */
  hangUpSoon(): void {
    if (this.session.readyState === "closed") return;
    this.hangUpTimer ??= setTimeout(() => this.hangUp(), this.relayLimits.dismissalGraceMs).unref();
  }

  private hangUp(): void {
    const { session, socket } = this;
    // Closing first means that the socket's goodbye is never queued, and so never counted as unread.
    session.close();
    socket?.disconnect();
    // A polite close would wait for a reader that is not reading. A poll's connection may be serving others by now.
    if (session.transport.name === "websocket") session.request.socket.destroy();
  }
}
