import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../shared/browser/connection.ts";
import { t } from "../../shared/browser/say.ts";
import type { Status } from "../../shared/protocol/notices.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";
import { CaptainsSettings, Knocks } from "./captains-settings.tsx";
import type { AskFirst } from "./confirmation.tsx";
import { Cards } from "./game-cards.tsx";
import { OwnSettings } from "./own-settings.tsx";

export type Tab = "game" | "you" | "settings";

interface Props {
  opensOn: Tab;
  status: Status;
  trouble: string | null;
  connection: Connection;
  askFirst: AskFirst;
  code: string;
  showsGame: boolean;
  onShowGame(): void;
  onSwap(): void;
  onClose(): void;
}

/** Only the captain's has tabs. */
export function Menu({ opensOn, status, trouble, connection, askFirst, code, onClose, ...own }: Props): VNode {
  const { screen, panel } = status;
  const [wanted, setWanted] = useState(opensOn);
  const hasCards = panel !== null && panel.offers.length > 0;
  const tab = panel && (hasCards || wanted !== "game") ? wanted : "you";
  const tabButton = (to: Tab, label: Message): VNode => (
    <Button label={label} chosen={to === tab} onClick={() => setWanted(to)} />
  );
  const pause = (): void => {
    connection.ask({ type: "pause" });
    onClose();
  };
  return (
    <section class="menu" aria-label={t("phone.menu")}>
      <nav class="row">
        {hasCards && tabButton("game", msg("phone.tab.game"))}
        {panel && tabButton("you", msg("phone.tab.you"))}
        {panel && tabButton("settings", msg("phone.tab.settings"))}
        {screen === "match" && (
          <Button label={msg("phone.pause")} disabled={!status.mayPause || trouble !== null} onClick={pause} />
        )}
        <Button class="primary" label={msg("do.done")} onClick={onClose} />
        {trouble && <p role="alert">{trouble}</p>}
      </nav>
      {panel && tab === "game" ? (
        <Cards panel={panel} isLobby={screen === "lobby"} connection={connection} />
      ) : (
        <div key={tab} class="list">
          {panel && <Knocks door={panel.door} connection={connection} />}
          {panel && tab === "settings" ? (
            <CaptainsSettings code={code} panel={panel} connection={connection} askFirst={askFirst} />
          ) : (
            <OwnSettings status={status} connection={connection} {...own} />
          )}
        </div>
      )}
    </section>
  );
}
