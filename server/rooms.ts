import { createHash, randomInt } from "node:crypto";
import { LRUCache } from "lru-cache";
import { limits } from "../shared/protocol/limits.ts";
import type { Handshake } from "../shared/protocol/messages.ts";
import type { Dismissal } from "../shared/protocol/notices.ts";
import { CODES_BY_LENGTH, makeRoomCode } from "../shared/protocol/room-code.ts";
import { isScreenId, screenIdOf } from "../shared/protocol/watching.ts";
import type { Directory } from "./directory.ts";
import type { RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import { Holdings, householdOf } from "./visitors.ts";

/** A room as one relay sees it: only the sockets that are connected here. */
export interface Room {
  readonly code: string;
  readonly hostId: string;
  host: Member | null;
  /** Its phones and its screens. */
  readonly guests: Map<string, Member>;
  /** Whoever has been let in may come back, however many wrong codes a neighbour has tried. */
  readonly addresses: Set<string>;
  /** Stops counting it against the address that opened it. A room whose host has never been here has none. */
  release: (() => void) | null;
}

const CODES_TRIED = 50;
/** The rest of the codes that may be in use are kept for hosts that come back after a restart. */
const SHARE_FOR_NEW_ROOMS = 3 / 4;
const MINUTE_MS = 60_000;
const GUESSERS_KEPT = 20_000;
const ADDRESSES_KEPT = 4 * limits.guests;

/** Stands for a secret in one room. The host learns its phones' ids, and cannot use them to pose as one. */
export const idFor = (secret: string, code: string): string =>
  createHash("sha256").update(`${code}:${secret}`).digest("base64url").slice(0, 16);

type GuestsHandshake = Exclude<Handshake, { role: "host" }>;

export const guestIdFor = ({ role, secret, code }: GuestsHandshake): string =>
  role === "screen" ? screenIdOf(idFor(secret, code)) : idFor(secret, code);

/** Decides which room a handshake leads to, and ends rooms that have no host. Seats are the host page's business. */
export class Rooms {
  readonly byCode = new Map<string, Room>();
  private readonly held = new Holdings();
  /** Each household's in this minute. It is a set, so that a phone which keeps trying its own room has made one guess. */
  private readonly wrongCodes = new LRUCache<string, Set<string>>({
    max: GUESSERS_KEPT,
    ttl: MINUTE_MS,
    memoMethod: () => new Set(),
  });

  constructor(
    private readonly directory: Directory,
    private readonly relayLimits: RelayLimits,
    private readonly hostGraceMs: number,
  ) {}

  async admit(handshake: Handshake, address: string): Promise<Room | Dismissal> {
    const room = await (handshake.role === "host"
      ? this.admitHost(handshake, address)
      : this.admitGuest(handshake, address)
    ).catch(() => "unavailable" as const);
    if (typeof room !== "string" && room.addresses.size < ADDRESSES_KEPT) room.addresses.add(address);
    return room;
  }

  /** Renews the rooms whose host is here, and ends those whose host is nowhere. */
  async sweep(): Promise<void> {
    const review = async (room: Room): Promise<void> => {
      const { code, hostId } = room;
      // A party that is playing keeps its code even if Redis has forgotten it, however many others there are now.
      if (room.host) await this.directory.claim(code, hostId, this.hostGraceMs, Number.MAX_SAFE_INTEGER);
      if ((await this.directory.hostOf(code)) !== hostId) this.close(room, "ended");
    };
    // While the directory is away nothing is known, so nothing ends.
    await Promise.allSettled([...this.byCode.values()].map(review));
  }

  closeAll(reason: Dismissal): void {
    for (const room of this.byCode.values()) this.close(room, reason);
  }

  private async admitHost({ code, secret }: Handshake, address: string): Promise<Room | Dismissal> {
    const known = code === null ? undefined : this.byCode.get(code);
    if (known && known.hostId === idFor(secret, known.code)) return this.charge(known, address);
    if (this.byCode.size >= this.relayLimits.rooms) return "relay-full";
    if (this.held.of(address) >= this.relayLimits.roomsPerAddress) return "too-many-rooms";
    // It counts while the directory is asked, or many at once would all be let in.
    const release = this.held.take(address);
    try {
      const claimed = await this.claimCode(code, secret);
      const room = claimed === null ? "relay-full" : this.roomHere(claimed, idFor(secret, claimed));
      return typeof room === "string" ? room : this.charge(room, address);
    } finally {
      release();
    }
  }

  private charge(room: Room, address: string): Room {
    room.release ??= this.held.take(address);
    return room;
  }

  /** A host that names a code is coming back, after a restart or from another relay. Others get the shortest. */
  private async claimCode(named: string | null, secret: string): Promise<string | null> {
    const claim = (code: string, share: number) => {
      const codes = CODES_BY_LENGTH.get(code.length) ?? 0;
      const most = Math.floor((share * codes) / this.relayLimits.guessesPerRoom);
      return this.directory.claim(code, idFor(secret, code), this.hostGraceMs, most);
    };
    if (named !== null && (await claim(named, 1)) === "granted") return named;
    for (const length of CODES_BY_LENGTH.keys()) {
      for (let tries = 0; tries < CODES_TRIED; tries++) {
        const code = makeRoomCode(length, (limit) => randomInt(limit));
        const answer = await claim(code, SHARE_FOR_NEW_ROOMS);
        if (answer === "granted") return code;
        if (answer === "crowded") break;
      }
    }
    return null;
  }

  private async admitGuest(handshake: GuestsHandshake, address: string): Promise<Room | Dismissal> {
    const { code, role } = handshake;
    const known = this.byCode.get(code);
    const wrongCodes = this.wrongCodes.memo(householdOf(address));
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
    const alike = [...room.guests].flatMap(([id, guest]) => (isScreenId(id) === (role === "screen") ? guest : []));
    if (alike.length < this.relayLimits.socketsInRoom || room.guests.has(guestIdFor(handshake))) return room;
    // The host turns away those that it has no room for, but it never hears of one that stays silent.
    const lurker = alike.find(({ hasPinged }) => !hasPinged);
    lurker?.dismiss("room-full");
    return lurker ? room : "room-full";
  }

  private roomHere(code: string, hostId: string): Room | "relay-full" {
    const known = this.byCode.get(code);
    if (known?.hostId === hostId) return known;
    if (known) this.close(known, "ended");
    if (this.byCode.size >= this.relayLimits.rooms) return "relay-full";
    const room: Room = { code, hostId, host: null, guests: new Map(), addresses: new Set(), release: null };
    this.byCode.set(code, room);
    return room;
  }

  private close(room: Room, reason: Dismissal): void {
    if (this.byCode.get(room.code) !== room) return;
    this.byCode.delete(room.code);
    room.release?.();
    for (const member of [room.host, ...room.guests.values()]) member?.dismiss(reason);
  }
}
