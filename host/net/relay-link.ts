import * as v from "valibot";
import { type Outage, RelaySocket } from "../../shared/browser/relay-socket.ts";
import type { HostToRelay, Invitation, RelayToHost } from "../../shared/protocol/messages.ts";
import { PackedCommand, PhoneId, Request, RoomCode, RoomDetails, Secret } from "../../shared/protocol/messages.ts";
import { makeSecret } from "../../shared/protocol/secret.ts";
import type { Shelf, Stored } from "../../shared/protocol/stored.ts";
import { stored } from "../../shared/protocol/stored.ts";
import type { Party } from "../party/party.ts";
import { Phones } from "./phones.ts";

const RoomKey = v.object({ secret: Secret, code: v.nullable(RoomCode) });
type RoomKey = v.InferOutput<typeof RoomKey>;

/** Trying again would not change these. */
const FINAL: readonly Outage[] = ["replaced", "outdated", "malformed"];

/** What the panels need of the link to the relay. */
export type Reception = Pick<
  RelayLink,
  "room" | "trouble" | "invitation" | "invitedAt" | "hasMoved" | "showNextInvitation"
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
    const phones = new Phones(party, {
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
          if (v.is(PhoneId, phone) && v.is(PackedCommand, command)) party.survive(() => phones.obey(phone, command));
        },
        request(phone, request) {
          if (v.is(PhoneId, phone) && v.is(Request, request)) party.survive(() => phones.answer(phone, request));
        },
      },
      onOutage: (outage) => {
        this.trouble = outage;
        phones.dropAll();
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
    if (this.invitation?.url !== shown) {
      this.invitedAt = this.party.surroundings.now();
      this.hasMoved = shown !== undefined;
    }
    this.key = { ...this.key, code: room.code };
    this.keyStore.write(this.key);
  }
}
