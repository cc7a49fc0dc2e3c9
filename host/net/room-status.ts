import type { Outage } from "../../shared/browser/relay-socket.ts";
import type { Seat } from "../../shared/party/party.ts";
import type { Invitation, RoomDetails } from "../../shared/protocol/messages.ts";

/** What the panels need of a page's link to the relay: where phones can join, and what is wrong. */
export class RoomStatus {
  room: RoomDetails | null = null;
  trouble: Outage | null = null;
  /** When the address in the QR code was first shown, and whether it took the place of another network's. */
  invitedAt = 0;
  hasMoved = false;
  private invitationIndex = 0;

  /** Only the host has tickets. */
  constructor(readonly ticketFor?: (seat: Pick<Seat, "id" | "droppedAt">) => string) {}

  get invitation(): Invitation | null {
    const invitations = this.room?.invitations ?? [];
    return invitations[this.invitationIndex % invitations.length] ?? null;
  }

  showNextInvitation(): void {
    this.invitationIndex++;
  }

  setRoom(room: RoomDetails, now: number): void {
    const shown = this.invitation?.url;
    const kept = room.invitations.findIndex(({ url }) => url === shown);
    // An address that was picked by hand stays for as long as it exists.
    this.invitationIndex = this.invitationIndex > 0 ? Math.max(0, kept) : 0;
    this.room = room;
    this.trouble = null;
    if (this.invitation?.url === shown) return;
    this.invitedAt = now;
    this.hasMoved = shown !== undefined;
  }
}
