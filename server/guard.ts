import { TokenBucket } from "limiter";
import type { Socket } from "socket.io";
import { limits } from "../shared/protocol/limits.ts";
import type { Dismissal, Handshake } from "../shared/protocol/messages.ts";

type Connection = Socket["conn"];

/** After a stall an honest client's backlog arrives all at once. More than this much of one is a flood. */
const BACKLOG_SECONDS = 10;

/** Returns a function that says whether one more is allowed now. */
export function allowanceOf(perSecond: number, seconds = 1): () => boolean {
  const bucket = new TokenBucket({ bucketSize: perSecond * seconds, tokensPerInterval: perSecond, interval: "second" });
  bucket.content = bucket.bucketSize;
  return () => bucket.tryRemoveTokens(1);
}

/** Holds one connection to its limits, counting all that it sends, whether or not it means anything. */
export class Guard {
  private limit: { readonly messageBytes: number; readonly messagesPerSecond: number } = limits.phone;
  private allows = allowanceOf(limits.phone.messagesPerSecond, BACKLOG_SECONDS);
  private unsentBytes = 0;
  private expel: (reason: Dismissal) => void = () => this.hangUp();

  constructor(private readonly connection: Connection) {
    connection.on("packet", ({ data = "" }) => {
      if (Buffer.byteLength(data) > this.limit.messageBytes) this.expel("too-large");
      else if (!this.allows()) this.expel("flooding");
    });
    connection.on("packetCreate", ({ data = "" }) => {
      this.unsentBytes += data.length;
      if (this.unsentBytes > limits.unreadBytes) this.hangUp();
    });
    // It flushes only once the system has taken all that went before.
    connection.on("flush", () => {
      this.unsentBytes = 0;
    });
  }

  /** Until now it has had a phone's limits, and no socket on which to be told why it must go. */
  admit(role: Handshake["role"], dismiss: (reason: Dismissal) => void): void {
    this.limit = limits[role];
    this.allows = allowanceOf(this.limit.messagesPerSecond, BACKLOG_SECONDS);
    this.expel = dismiss;
  }

  /** A polite close would wait for a reader that is not reading. */
  private hangUp(): void {
    this.connection.request.socket.destroy();
  }
}
