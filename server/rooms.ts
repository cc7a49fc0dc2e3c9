import { createHash, randomInt } from "node:crypto";
import type { Socket } from "socket.io";
import { limits } from "../shared/protocol/limits.ts";
import type {
  Dismissal,
  Handshake,
  HostToRelay,
  PhoneToRelay,
  RelayToHost,
  RelayToPhone,
  Unchecked,
} from "../shared/protocol/messages.ts";
import { makeRoomCode } from "../shared/protocol/room-code.ts";

export type HostSocket = Socket<Unchecked<HostToRelay>, RelayToHost>;
export type PhoneSocket = Socket<Unchecked<PhoneToRelay>, RelayToPhone>;

export interface Room {
  readonly code: string;
  readonly hostId: string;
  host: HostSocket | null;
  readonly phones: Map<string, PhoneSocket>;
  expiry: NodeJS.Timeout | undefined;
}

/** Stands for a secret in one room. The host learns its phones' ids, and cannot use them to pose as one. */
export const idFor = (secret: string, code: string): string =>
  createHash("sha256").update(`${code}:${secret}`).digest("base64url").slice(0, 16);

function dismiss(
  socket: Pick<HostSocket | PhoneSocket, "disconnect"> & { emit(event: "dismissed", reason: Dismissal): unknown },
  reason: Dismissal,
): void {
  socket.emit("dismissed", reason);
  socket.disconnect(true);
}

/** Which code belongs to which host. Seats are the host page's business. */
export class Rooms {
  private readonly byCode = new Map<string, Room>();

  constructor(private readonly hostGraceMs: number) {}

  /** The room that a handshake leads to, or why it leads to none. */
  admit({ role, code, secret }: Handshake): Room | Dismissal {
    const room = code === null ? undefined : this.byCode.get(code);
    if (role === "phone") {
      if (!room) return "no-room";
      return room.phones.size < limits.phonesInRoom || room.phones.has(idFor(secret, room.code)) ? room : "room-full";
    }
    if (room && room.hostId === idFor(secret, room.code)) return room;
    if (this.byCode.size >= limits.rooms) return "relay-full";
    // A host that asks for a free code is coming back after the relay restarted.
    return this.open(room || code === null ? this.freeCode() : code, secret);
  }

  seatHost(room: Room, host: HostSocket): void {
    const replaced = room.host;
    room.host = host;
    clearTimeout(room.expiry);
    if (replaced) dismiss(replaced, "replaced");
    host.on("disconnect", () => {
      if (room.host !== host) return;
      room.host = null;
      for (const phone of room.phones.values()) phone.emit("hostAway");
      this.expireLater(room);
    });
  }

  seatPhone(room: Room, id: string, phone: PhoneSocket): void {
    const replaced = room.phones.get(id);
    room.phones.set(id, phone);
    if (replaced) dismiss(replaced, "replaced");
    if (room.host) room.host.emit("joined", id);
    else phone.emit("hostAway");
    phone.on("disconnect", () => {
      if (room.phones.get(id) !== phone) return;
      room.phones.delete(id);
      room.host?.emit("dropped", id);
    });
  }

  private open(code: string, secret: string): Room {
    const room: Room = { code, hostId: idFor(secret, code), host: null, phones: new Map(), expiry: undefined };
    this.byCode.set(code, room);
    this.expireLater(room);
    return room;
  }

  private freeCode(): string {
    for (;;) {
      const code = makeRoomCode((limit) => randomInt(limit));
      if (!this.byCode.has(code)) return code;
    }
  }

  private expireLater(room: Room): void {
    room.expiry = setTimeout(() => {
      this.byCode.delete(room.code);
      for (const phone of room.phones.values()) dismiss(phone, "ended");
    }, this.hostGraceMs).unref();
  }
}
