import type { VNode } from "preact";
import type { Reception } from "../net/relay-link.ts";
import { Button } from "./parts.tsx";

const THIS_MACHINE_ONLY = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invite({ link }: { link: Reception }): VNode {
  const { invitation, room } = link;
  if (!invitation || !room) return <div class="invite">Opening a room…</div>;
  const { host, hostname, protocol } = new URL(invitation.url);
  return (
    <div class="invite">
      <h2>Scan to play</h2>
      <img src={`data:image/svg+xml,${encodeURIComponent(invitation.qr)}`} alt={`QR code for ${invitation.url}`} />
      <p>
        or go to <b>{protocol === "https:" ? `https://${host}` : host}</b>
      </p>
      <p class="code">{room.code}</p>
      {THIS_MACHINE_ONLY.test(hostname) && (
        <p class="warning">Phones cannot reach this address. Put this computer on the Wi-Fi, and reload.</p>
      )}
      {room.invitations.length > 1 && (
        <Button onClick={() => link.showNextInvitation()} title={`This address is on ${invitation.network}`}>
          Try another address
        </Button>
      )}
    </div>
  );
}
