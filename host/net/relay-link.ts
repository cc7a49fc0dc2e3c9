import { io, type Socket } from "socket.io-client";
import * as v from "valibot";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import {
  Dismissal,
  type HostToRelay,
  type Notice,
  PackedCommand,
  PhoneId,
  type RelayToHost,
  Request,
  RoomDetails,
  Secret,
  type Unchecked,
  unpackCommand,
} from "../../shared/protocol/messages.ts";
import { isRoomCode } from "../../shared/protocol/room-code.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import { type Shelf, type Stored, stored } from "../../shared/protocol/stored.ts";
import type { Party } from "../party/party.ts";
import { handleRequest } from "../party/requests.ts";
import { statusFor } from "../party/status.ts";

const RoomKey = v.object({ secret: Secret, code: v.nullable(v.pipe(v.string(), v.check(isRoomCode))) });
type RoomKey = v.InferOutput<typeof RoomKey>;

/** What the panels need of the link to the relay. */
export type Reception = Pick<RelayLink, "room" | "trouble" | "invitation" | "showNextInvitation">;

/** The host's side of the relay: holds the room, brings phones' messages to the party, and keeps phones informed. */
export class RelayLink {
  room: RoomDetails | null = null;
  trouble: Dismissal | "offline" | null = null;
  private invitationIndex = 0;
  private readonly socket: Socket<Unchecked<RelayToHost>, HostToRelay>;
  private readonly keyStore: Stored<RoomKey>;
  private key: RoomKey;
  /** The phones that are connected, each with the last thing that it was told. */
  private readonly phones = new Map<string, string>();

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
    this.socket = io(origin, {
      transports: ["websocket"],
      auth: (send) => send({ version: PROTOCOL_VERSION, role: "host", ...this.key }),
      reconnectionDelay: 300,
      reconnectionDelayMax: 1500,
      forceNew: true,
    });
    this.socket.on("room", (room) => v.is(RoomDetails, room) && this.onRoom(room));
    this.socket.on("joined", (phone) => v.is(PhoneId, phone) && this.onJoined(phone));
    this.socket.on("dropped", (phone) => v.is(PhoneId, phone) && this.onDropped(phone));
    this.socket.on("command", (phone, command) => {
      if (v.is(PhoneId, phone) && v.is(PackedCommand, command))
        party.seats.of(phone)?.feed.accept(unpackCommand(command));
    });
    this.socket.on(
      "request",
      (phone, request) => v.is(PhoneId, phone) && v.is(Request, request) && this.onRequest(phone, request),
    );
    this.socket.on("dismissed", (reason) => this.onTrouble(reason));
    this.socket.on("connect_error", ({ message }) => this.onTrouble(message));
    this.socket.on("disconnect", () => {
      this.trouble ??= "offline";
      for (const phone of this.phones.keys()) this.onDropped(phone);
    });
  }

  get invitation(): RoomDetails["invitations"][number] | null {
    const invitations = this.room?.invitations ?? [];
    return invitations[this.invitationIndex % invitations.length] ?? null;
  }

  showNextInvitation(): void {
    this.invitationIndex++;
  }

  /** Tells each phone what has changed for it. */
  publish(): void {
    const { seats } = this.party;
    for (const [phone, told] of this.phones) {
      const seat = seats.of(phone);
      const position = seats.queue.findIndex(({ id }) => id === phone) + 1;
      if (!seat && position === 0) continue;
      const notice: Notice = seat ? statusFor(this.party, seat) : { type: "waiting", position };
      const text = JSON.stringify(notice);
      if (text === told) continue;
      this.phones.set(phone, text);
      this.socket.emit("notice", phone, notice);
    }
  }

  close(): void {
    this.socket.disconnect();
  }

  private onRoom(room: RoomDetails): void {
    this.room = room;
    this.trouble = null;
    this.key = { ...this.key, code: room.code };
    this.keyStore.write(this.key);
    for (const phone of room.phones) this.onJoined(phone);
  }

  private onJoined(phone: string): void {
    this.phones.set(phone, "");
    this.party.seats.arrive({ kind: "phone", id: phone });
    this.party.review();
    this.publish();
  }

  private onDropped(phone: string): void {
    this.phones.delete(phone);
    this.party.seats.drop(phone, this.party.surroundings.now());
  }

  private onRequest(phone: string, request: Request): void {
    const seat = this.party.seats.of(phone);
    if (seat) handleRequest(this.party, seat, request);
    if (request.type === "ping") this.socket.emit("notice", phone, { type: "pong", sentAt: request.sentAt });
  }

  private onTrouble(reason: unknown): void {
    this.trouble = v.is(Dismissal, reason) ? reason : "offline";
  }
}
