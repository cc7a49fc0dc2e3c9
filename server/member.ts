import type { Socket } from "socket.io";
import type { Handshake } from "../shared/protocol/messages.ts";
import type { Dismissal } from "../shared/protocol/notices.ts";
import type { Guard } from "./guard.ts";

export interface Listener {
  onMessage(event: unknown, ...values: unknown[]): void;
  /** It is called once, after the last message. */
  onGone(): void;
}

/** A host page, a phone or a screen, from being let into a room until it leaves or is dismissed. */
export class Member {
  /** A guest that has never pinged is one that its host has not heard of. */
  hasPinged = false;
  private listener: Listener | null = null;

  constructor(
    readonly socket: Socket,
    role: Handshake["role"],
    private readonly guard: Guard,
  ) {
    guard.admit(socket, role, (reason) => this.dismiss(reason));
    // A listener for one event is skipped when the disconnect came in the same read. A catch-all listener is not.
    socket.onAny((event, ...values) => this.listener?.onMessage(event, ...values));
    // Messages from that same read are still on their way to the listener.
    socket.on("disconnect", () => setImmediate(() => this.leave()));
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  /** Nothing more passes to it or from it, though its connection stays open until it has read why. */
  dismiss(reason: Dismissal): void {
    if (!this.listener) return;
    this.leave();
    this.socket.emit("dismissed", reason);
  }

  private leave(): void {
    const { listener, socket } = this;
    this.listener = null;
    for (const channel of [...socket.rooms]) socket.leave(channel);
    this.guard.hangUpSoon();
    listener?.onGone();
  }
}
