import { io, type Socket } from "socket.io-client";
import * as v from "valibot";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import type { HostToRelay, Invitation, RelayToHost, Unchecked } from "../../shared/protocol/messages.ts";
import {
  Dismissal,
  PackedCommand,
  PhoneId,
  Request,
  RoomCode,
  RoomDetails,
  Secret,
} from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import type { Shelf, Stored } from "../../shared/protocol/stored.ts";
import { stored } from "../../shared/protocol/stored.ts";
import type { Party } from "../party/party.ts";
import { Phones } from "./phones.ts";

const RoomKey = v.object({ secret: Secret, code: v.nullable(RoomCode) });
type RoomKey = v.InferOutput<typeof RoomKey>;

const RETRY_MS = 1000;
/** Trying again would not change these. */
const FINAL: readonly unknown[] = ["replaced", "outdated", "malformed"] satisfies Dismissal[];

/** What the panels need of the link to the relay. */
export type Reception = Pick<
  RelayLink,
  "room" | "trouble" | "invitation" | "invitedAt" | "hasMoved" | "showNextInvitation"
>;

/** The host's side of the relay: holds the room, and brings its phones' messages to the party. */
export class RelayLink {
  room: RoomDetails | null = null;
  trouble: Dismissal | "offline" | null = null;
  /** When the address in the QR code was first shown, and whether it took the place of another network's. */
  invitedAt = 0;
  hasMoved = false;
  private invitationIndex = 0;
  private readonly socket: Socket<Unchecked<RelayToHost>, HostToRelay>;
  private readonly phones: Phones;
  private readonly keyStore: Stored<RoomKey>;
  private key: RoomKey;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** `shelf` keeps the room's key, so that a reloaded page gets its phones back. */
  constructor(
    private readonly party: Party,
    origin: string,
    shelf: () => Shelf,
  ) {
    this.keyStore = stored<RoomKey>(shelf, { key: "room", version: 1, schema: RoomKey }, () => ({
      secret: makeSecret(crypto),
      code: null,
    }));
    this.key = this.keyStore.read();
    const socket: typeof this.socket = io(origin, {
      transports: ["websocket"],
      auth: (send) => send({ version: PROTOCOL_VERSION, role: "host", ...this.key }),
      // Socket.IO does not retry after a refusal, and most of them pass.
      reconnection: false,
      timeout: 4000,
      forceNew: true,
    });
    const phones = new Phones(party, {
      notice: (...message) => socket.connected && socket.emit("notice", ...message),
      turnAway: (...message) => socket.connected && socket.emit("turnAway", ...message),
    });
    this.socket = socket;
    this.phones = phones;

    socket.on("room", (room) => v.is(RoomDetails, room) && this.onRoom(room));
    socket.on("dropped", (phone) => v.is(PhoneId, phone) && phones.drop(phone));
    socket.on("command", (phone, command) => {
      if (v.is(PhoneId, phone) && v.is(PackedCommand, command)) phones.obey(phone, command);
    });
    socket.on("request", (phone, request) => {
      if (v.is(PhoneId, phone) && v.is(Request, request)) phones.answer(phone, request);
    });
    socket.on("dismissed", (reason) => this.onTrouble(reason));
    socket.on("connect_error", ({ message }) => this.onTrouble(message));
    socket.on("disconnect", () => {
      phones.dropAll();
      this.onTrouble(this.trouble);
    });
  }

  get invitation(): Invitation | null {
    const invitations = this.room?.invitations ?? [];
    return invitations[this.invitationIndex % invitations.length] ?? null;
  }

  showNextInvitation(): void {
    this.invitationIndex++;
  }

  /** Call many times a second. */
  review(): void {
    this.phones.review();
  }

  close(): void {
    this.socket.disconnect();
    clearTimeout(this.retryTimer);
  }

  private onRoom(room: RoomDetails): void {
    const shown = this.invitation?.url;
    const kept = room.invitations.findIndex(({ url }) => url === shown);
    // An address that was picked by hand stays for as long as it exists.
    this.invitationIndex = this.invitationIndex > 0 ? Math.max(0, kept) : 0;
    this.room = room;
    this.trouble = null;
    if (this.invitation?.url !== shown) {
      this.invitedAt = this.party.surroundings.now();
      this.hasMoved = shown !== undefined;
    }
    this.key = { ...this.key, code: room.code };
    this.keyStore.write(this.key);
  }

  private onTrouble(reason: unknown): void {
    if (v.is(Dismissal, reason)) this.trouble = reason;
    else if (this.trouble !== "stopped") this.trouble = "offline";
    clearTimeout(this.retryTimer);
    if (!FINAL.includes(reason)) this.retryTimer = setTimeout(() => this.socket.disconnect().connect(), RETRY_MS);
  }
}
