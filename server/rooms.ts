import { createHash, randomInt } from "node:crypto";
import { limits } from "../shared/protocol/limits.ts";
import type { Dismissal, Handshake } from "../shared/protocol/messages.ts";
import { makeRoomCode } from "../shared/protocol/room-code.ts";
import type { Directory } from "./directory.ts";
import type { RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import { type Visitor, Visitors } from "./visitors.ts";

/** A room as one relay sees it: only the sockets that are connected here. */
export interface Room {
  readonly code: string;
  readonly hostId: string;
  host: Member | null;
  readonly phones: Map<string, Member>;
  /** Whoever has been let in may come back, however many wrong codes a neighbour has tried. */
  readonly addresses: Set<string>;
}

const CODES_TRIED = 50;
const ADDRESSES_KEPT = 4 * limits.phonesInRoom;

/** Stands for a secret in one room. The host learns its phones' ids, and cannot use them to pose as one. */
export const idFor = (secret: string, code: string): string =>
  createHash("sha256").update(`${code}:${secret}`).digest("base64url").slice(0, 16);

/** Decides which room a handshake leads to, and ends rooms that have no host. Seats are the host page's business. */
export class Rooms {
  readonly byCode = new Map<string, Room>();
  private readonly visitors = new Visitors();

  constructor(
    private readonly directory: Directory,
    private readonly relayLimits: RelayLimits,
    private readonly hostGraceMs: number,
  ) {}

  async admit(handshake: Handshake, address: string): Promise<Room | Dismissal> {
    const visitor = this.visitors.at(address);
    const room = await (handshake.role === "host"
      ? this.admitHost(handshake, visitor)
      : this.admitPhone(handshake, visitor, address)
    ).catch(() => "unavailable" as const);
    if (typeof room !== "string" && room.addresses.size < ADDRESSES_KEPT) room.addresses.add(address);
    return room;
  }

  /** Renews the rooms whose host is here, and ends those whose host is nowhere. */
  async sweep(): Promise<void> {
    const review = async (room: Room): Promise<void> => {
      const { code, hostId } = room;
      if (room.host) await this.directory.claim(code, hostId, this.hostGraceMs);
      if ((await this.directory.hostOf(code)) !== hostId) this.close(room, "ended");
    };
    // While the directory is away nothing is known, so nothing ends.
    await Promise.allSettled([...this.byCode.values()].map(review));
  }

  closeAll(reason: Dismissal): void {
    for (const room of this.byCode.values()) this.close(room, reason);
  }

  private async admitHost({ code, secret }: Handshake, visitor: Visitor): Promise<Room | Dismissal> {
    const known = code === null ? undefined : this.byCode.get(code);
    if (known && known.hostId === idFor(secret, known.code)) return known;
    if (this.byCode.size >= this.relayLimits.rooms) return "relay-full";
    if (visitor.roomsOpened >= this.relayLimits.roomsPerMinute) return "too-many-rooms";
    visitor.roomsOpened++;
    for (let tries = 0; tries < CODES_TRIED; tries++) {
      // A host that names a code is coming back, after a restart or from another relay.
      const wanted = (tries === 0 && code) || makeRoomCode((limit) => randomInt(limit));
      const hostId = idFor(secret, wanted);
      const isOurs = await this.directory.claim(wanted, hostId, this.hostGraceMs).catch((error) => {
        visitor.roomsOpened--;
        throw error;
      });
      if (isOurs) return this.roomHere(wanted, hostId);
    }
    return "relay-full";
  }

  private async admitPhone(
    { code, secret }: Extract<Handshake, { role: "phone" }>,
    { wrongCodes }: Visitor,
    address: string,
  ): Promise<Room | Dismissal> {
    const known = this.byCode.get(code);
    if (!known?.addresses.has(address) && !wrongCodes.has(code)) {
      if (wrongCodes.size >= this.relayLimits.wrongCodesPerMinute) return "too-many-codes";
      // Wrong until proved right, or many guesses at once would all be looked up.
      wrongCodes.add(code);
    }
    const hostId = known?.host ? known.hostId : await this.directory.hostOf(code);
    if (hostId === null) return "no-room";
    wrongCodes.delete(code);
    const room = this.roomHere(code, hostId);
    if (typeof room === "string") return room;
    if (room.phones.size < this.relayLimits.socketsInRoom || room.phones.has(idFor(secret, code))) return room;
    // The host turns away those that it has no room for, but it never hears of one that stays silent.
    const lurker = [...room.phones.values()].find(({ hasPinged }) => !hasPinged);
    lurker?.dismiss("room-full");
    return lurker ? room : "room-full";
  }

  private roomHere(code: string, hostId: string): Room | "relay-full" {
    const known = this.byCode.get(code);
    if (known?.hostId === hostId) return known;
    if (known) this.close(known, "ended");
    if (this.byCode.size >= this.relayLimits.rooms) return "relay-full";
    const room: Room = { code, hostId, host: null, phones: new Map(), addresses: new Set() };
    this.byCode.set(code, room);
    return room;
  }

  private close(room: Room, reason: Dismissal): void {
    if (this.byCode.get(room.code) === room) this.byCode.delete(room.code);
    for (const member of [room.host, ...room.phones.values()]) member?.dismiss(reason);
  }
}
