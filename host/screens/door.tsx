import type { VNode } from "preact";
import { t } from "../../shared/browser/say.ts";
import type { CaptainsPanel, DoorPanel } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { AskButton, Button, Dialog } from "./buttons.tsx";

export function DoorButtons({ door: { isLocked, knocking }, onOpen }: { door: DoorPanel; onOpen(): void }): VNode {
  return (
    <footer>
      <AskButton request={{ type: "set-lock", locked: !isLocked }}>
        {isLocked ? t("tv.door.unlock") : t("tv.door.lock")}
      </AskButton>
      <Button class={knocking.length > 0 ? "urgent" : undefined} onClick={onOpen}>
        {knocking.length > 0 ? t("tv.door.knocking", { count: knocking.length }) : t("tv.door.guests")}
      </Button>
    </footer>
  );
}

export const Watching = ({ count }: { count: number }): VNode | null =>
  count > 0 ? <span class="watching">{t("phone.watching", { count })}</span> : null;

export function KickButton({ player, name }: { player: number; name: string }): VNode {
  return (
    <AskButton
      request={{ type: "kick", player }}
      question={{ text: msg("ask.kick", { name }), yes: msg("ask.kick.yes") }}
    >
      {t("do.kick")}
    </AskButton>
  );
}

/** Everyone who is in, knocking or kicked, and what can be done about them. */
export function Guests({ panel: { players, door }, onDone }: { panel: CaptainsPanel; onDone(): void }): VNode {
  return (
    <Dialog class="guest-list">
      <h2>{t("tv.door.guests")}</h2>
      <ul>
        {door.knocking.map(({ device, name, seat }) => (
          <li key={device} class="urgent">
            <Name>{seat === null ? name : msg("tv.door.for-seat", { name, seat })}</Name>
            <AskButton request={{ type: "let-in", device }}>{t("do.let-in")}</AskButton>
            <AskButton request={{ type: "keep-out", device }}>{t("do.keep-out")}</AskButton>
          </li>
        ))}
        {players.map(({ id, name, team }) => (
          <li key={id}>
            <TeamMark team={team} />
            <Name>{name}</Name>
            <KickButton player={id} name={name} />
          </li>
        ))}
        {door.screens.map(({ device, name }) => (
          <li key={device}>
            <Name>{msg("name.screen", { name })}</Name>
            <AskButton request={{ type: "keep-out", device }}>{t("do.kick")}</AskButton>
          </li>
        ))}
        {door.kicked.map(({ device, name }) => (
          <li key={device} class="kicked">
            <Name>{name ?? msg("name.unknown")}</Name>
            <AskButton request={{ type: "let-in", device }}>{t("do.let-back-in")}</AskButton>
          </li>
        ))}
      </ul>
      <footer>
        <Button class="primary" onClick={onDone}>
          {t("do.done")}
        </Button>
        <AskButton
          request={{ type: "clear" }}
          disabled={door.idle === 0}
          question={{ text: msg("tv.ask.clear"), yes: msg("ask.clear.yes") }}
        >
          {t("do.clear")}
        </AskButton>
      </footer>
    </Dialog>
  );
}
