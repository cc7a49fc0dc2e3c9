import * as v from "valibot";
import { type Outage, RelaySocket } from "../../shared/browser/relay-socket.ts";
import type { Seat } from "../../shared/party/party.ts";
import type { PartyRunner } from "../../shared/party/runner.ts";
import type { HostToRelay, Invitation, RelayToHost } from "../../shared/protocol/messages.ts";
import { PackedCommand, PhoneId, Request, RoomCode, RoomDetails, Secret } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import type { KeyValueStorage, Stored } from "../../shared/protocol/stored.ts";
import { stored } from "../../shared/protocol/stored.ts";
import { Phones } from "./phones.ts";

const RoomKey = v.object({ secret: Secret, code: v.nullable(RoomCode) });
type RoomKey = v.InferOutput<typeof RoomKey>;

/** Trying again would not change these. */
const FINAL: readonly Outage[] = ["replaced", "outdated", "malformed"];

/** What the panels need of the link to the relay. */
export type RelayStatus = Pick<
  RelayLink,
  "room" | "trouble" | "invitation" | "invitedAt" | "hasMoved" | "showNextInvitation" | "ticketFor"
>;

/** The host's side of the relay: holds the room, and brings its phones' messages to the party. */
export class RelayLink {
  room: RoomDetails | null = null;
  trouble: Outage | null = null;
  /** When the address in the QR code was first shown, and whether it took the place of another network's. */
  invitedAt = 0;
  hasMoved = false;
  private invitationIndex = 0;
  private readonly socket: RelaySocket<RelayToHost, HostToRelay>;
  private readonly phones: Phones;
  private readonly keyStore: Stored<RoomKey>;
  private key: RoomKey;

  /** `storage` keeps the room's key, so that a reloaded page gets its phones back. */
  constructor(
    private readonly runner: PartyRunner,
    origin: string,
    storage: () => KeyValueStorage,
  ) {
    this.keyStore = stored<RoomKey>(storage, { key: "room", version: 1, schema: RoomKey }, () => ({
      secret: makeSecret(crypto),
      code: null,
    }));
    this.key = this.keyStore.read();
    const phones = new Phones(runner, {
      notice: (...message) => this.socket.send("notice", ...message),
      turnAway: (...message) => this.socket.send("turnAway", ...message),
    });
    this.phones = phones;
    this.socket = new RelaySocket(origin, {
      handshake: () => ({ role: "host", ...this.key }),
      listeners: {
        room: (room) => v.is(RoomDetails, room) && this.onRoom(room),
        dropped: (phone) => v.is(PhoneId, phone) && phones.drop(phone),
        command(phone, command) {
          if (v.is(PhoneId, phone) && v.is(PackedCommand, command)) phones.obey(phone, command);
        },
        request(phone, request) {
          if (v.is(PhoneId, phone) && v.is(Request, request)) phones.answer(phone, request);
        },
      },
      onOutage: (outage) => {
        this.trouble = outage;
        phones.setOnline(false);
        if (FINAL.includes(outage)) this.close();
      },
    });
  }

  get invitation(): Invitation | null {
    const invitations = this.room?.invitations ?? [];
    return invitations[this.invitationIndex % invitations.length] ?? null;
  }

  showNextInvitation(): void {
    this.invitationIndex++;
  }

  ticketFor(seat: Pick<Seat, "id" | "droppedAt">): string {
    return this.phones.ticketFor(seat);
  }

  /** Call many times a second. */
  review(): void {
    this.phones.review();
  }

  close(): void {
    this.socket.close();
  }

  private onRoom(room: RoomDetails): void {
    const shown = this.invitation?.url;
    const kept = room.invitations.findIndex(({ url }) => url === shown);
    // An address that was picked by hand stays for as long as it exists.
    this.invitationIndex = this.invitationIndex > 0 ? Math.max(0, kept) : 0;
    this.room = room;
    this.trouble = null;
    this.phones.setOnline(true);
    if (this.invitation?.url !== shown) {
      this.invitedAt = this.runner.now;
      this.hasMoved = shown !== undefined;
    }
    this.key = { ...this.key, code: room.code };
    this.keyStore.write(this.key);
  }
}
