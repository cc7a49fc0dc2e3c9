import type { VNode } from "preact";
import type { Invitation } from "../../shared/protocol/messages.ts";
import type { Reception } from "../net/relay-link.ts";
import type { Party } from "../party/party.ts";
import { Button } from "./parts.tsx";
import { QrCode } from "./qr-code.tsx";

const THIS_MACHINE_ONLY = /^(localhost|127\.[\d.]+|\[::1\])$/;

const DOUBTS: Record<NonNullable<Invitation["doubt"]>, string> = {
  "self-assigned": "Phones cannot reach this address: no router gave this computer one. Join the Wi-Fi again.",
  "ipv6-only": "Phones cannot reach this address: the network has only IPv6. Try another Wi-Fi.",
  wsl: "Phones cannot reach this address: it is inside WSL. Start Silkparty from Windows itself.",
};

export function warningAbout(invitation: Invitation | null): string | null {
  if (invitation?.doubt) return DOUBTS[invitation.doubt];
  return invitation && THIS_MACHINE_ONLY.test(new URL(invitation.url).hostname)
    ? "Phones cannot reach this address. Put this computer on the Wi-Fi."
    : null;
}

export function Invite({ party, link }: { party: Party; link: Reception }): VNode {
  const { invitation, room } = link;
  if (!invitation || !room) return <div class="invite">Opening a room…</div>;
  const { host, protocol } = new URL(invitation.url);
  const warning = warningAbout(invitation);
  return (
    <div class="invite">
      <h2>{party.door.isLocked ? "Locked to newcomers" : "Scan to play"}</h2>
      <QrCode url={invitation.url} />
      <p>
        or go to <b translate={false}>{protocol === "https:" ? `https://${host}` : host}</b>
      </p>
      <p class="code" translate={false}>
        {room.code}
      </p>
      {warning && <p class="warning">{warning}</p>}
      {room.invitations.length > 1 && (
        <Button onClick={() => link.showNextInvitation()} title={`This address is on ${invitation.network}`}>
          Try another address
        </Button>
      )}
    </div>
  );
}

const PATIENCE_MS = 30_000;

/** What to check, once the QR code has been up for a while and no phone has got through. */
export function JoinAdvice({ party, link }: { party: Party; link: Reception }): VNode | null {
  const { door, seats, surroundings } = party;
  if (
    !link.room ||
    door.admitted.length > 0 ||
    seats.people.length > 0 ||
    surroundings.now() < link.invitedAt + PATIENCE_MS
  )
    return null;
  return (
    <aside class="panel advice">
      <h2>Phone will not join?</h2>
      <ol>
        <li>Put it on this computer's Wi-Fi, not on mobile data or a guest network.</li>
        <li>Let Node through this computer's firewall.</li>
        <li>Turn off any VPN{link.room.invitations.length > 1 && ", or click “Try another address”"}.</li>
      </ol>
    </aside>
  );
}
