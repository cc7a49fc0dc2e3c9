// How to join: the QR code, and what may be wrong with it.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import QRCode from "qrcode";
import { InvitationLink } from "../../shared/browser/invitation-link.tsx";
import { say, t } from "../../shared/browser/say.ts";
import type { LobbyDisplay } from "../../shared/party/display.ts";
import type { Invitation } from "../../shared/protocol/messages.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import type { RoomStatus } from "../net/room-status.ts";
import { Button, Dialog } from "./buttons.tsx";

/** In modules. Scanners need all of it. */
const QR_MARGIN = 4;
const ADVICE_AFTER_MS = 30_000;
const THIS_MACHINE_ONLY = /^(localhost|127\.[\d.]+|\[::1\])$/;

const DOUBTS: Record<NonNullable<Invitation["doubt"]>, Message> = {
  "self-assigned": msg("tv.invite.self-assigned"),
  "ipv6-only": msg("tv.invite.ipv6-only"),
  wsl: msg("tv.invite.wsl"),
};

export function warningAbout(invitation: Invitation | null): Message | null {
  if (invitation?.doubt) return DOUBTS[invitation.doubt];
  return invitation && THIS_MACHINE_ONLY.test(new URL(invitation.url).hostname) ? msg("tv.invite.this-machine") : null;
}

export function Invite({ isLocked, link }: { isLocked: boolean; link: RoomStatus }): VNode {
  const { invitation, room } = link;
  if (!invitation || !room) return <div class="invite">{t("tv.invite.opening")}</div>;
  const { host, origin, protocol } = new URL(invitation.url);
  const warning = warningAbout(invitation);
  return (
    <div class="invite">
      <h2>{isLocked ? t("tv.invite.locked") : t("tv.invite.scan")}</h2>
      <QrCode url={invitation.url} />
      <p>
        {t("tv.invite.or-go-to")} <b translate={false}>{protocol === "https:" ? origin : host}</b>
      </p>
      <p class="code" translate={false}>
        {room.code}
      </p>
      {warning && <p class="warning">{say(warning)}</p>}
      {room.invitations.length > 1 && (
        <Button
          onClick={() => link.showNextInvitation()}
          title={t("tv.invite.network", { network: invitation.network })}
        >
          {t("tv.invite.another")}
        </Button>
      )}
    </div>
  );
}

export function FarInvitation({ link: { invitation, room }, onDone }: { link: RoomStatus; onDone(): void }): VNode {
  return (
    <Dialog class="question far">
      <h2>{t("phone.far.invite")}</h2>
      {invitation && room && <InvitationLink origin={new URL(invitation.url).origin} code={room.code} />}
      <footer>
        <Button class="primary" onClick={onDone}>
          {t("do.done")}
        </Button>
      </footer>
    </Dialog>
  );
}

/** What to check, once the QR code has been up for a while and no phone has got through. */
export function JoinAdvice({ display, link }: { display: LobbyDisplay; link: RoomStatus }): VNode | null {
  if (!link.room || !display.isUntouched || display.now < link.invitedAt + ADVICE_AFTER_MS) return null;
  return (
    <aside class="panel advice">
      <h2>{t("tv.advice.title")}</h2>
      <ol>
        <li>{t("tv.advice.wifi")}</li>
        <li>{t("tv.advice.firewall")}</li>
        <li>{t("tv.advice.vpn", { hasOthers: link.room.invitations.length > 1 })}</li>
      </ol>
    </aside>
  );
}

export function QrCode({ url }: { url: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = QRCode.create(url, { errorCorrectionLevel: "M" }).modules;
    const squares = Array.from(data, (isDark, at) => (isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ""));
    return { size: size + 2 * QR_MARGIN, path: squares.join("") };
  }, [url]);
  return (
    <svg
      class="qr"
      viewBox={`${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`}
      role="img"
      aria-label={t("tv.invite.qr", { url })}
    >
      <rect x={-QR_MARGIN} y={-QR_MARGIN} width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
