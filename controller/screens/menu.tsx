import type { VNode } from "preact";
import { t } from "../../shared/browser/say.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { Connection } from "../connection.ts";
import { Badge } from "./badge.tsx";
import { CaptainsSettings, Knocks } from "./captains-settings.tsx";
import type { AskFirst } from "./confirmation.tsx";
import { NameField } from "./name-field.tsx";

interface Props {
  status: Status;
  trouble: string | null;
  connection: Connection;
  askFirst: AskFirst;
  onSwap(): void;
  onClose(): void;
}

export function Menu({ status, trouble, connection, askFirst, onSwap, onClose }: Props): VNode {
  const { screen, panel, player, assisted } = status;
  const chosenTeam = connection.outbox.pending("pick-team")?.team ?? status.team;
  const pause = (): void => {
    connection.ask({ type: "pause" });
    onClose();
  };
  return (
    <section class="menu" aria-label={t("phone.menu")}>
      <div class="row">
        <button type="button" class="primary" onClick={onClose}>
          {t("do.done")}
        </button>
        {screen === "match" && (
          <button type="button" disabled={!status.mayPause || trouble !== null} onClick={pause}>
            {t("phone.pause")}
          </button>
        )}
        <button type="button" onClick={onSwap}>
          {t("phone.swap")}
        </button>
        {trouble && <p role="alert">{trouble}</p>}
      </div>
      {panel && <Knocks door={panel.door} connection={connection} />}
      <div class="assist">
        <button
          type="button"
          aria-pressed={assisted}
          onClick={() => connection.ask({ type: "set-assist", player, assisted: !assisted })}
        >
          {t("phone.assist", { isOn: assisted })}
        </button>
        <p>{t("phone.assist.does")}</p>
      </div>
      <NameField name={status.name} connection={connection} />
      {screen === "lobby" && (
        <>
          <h2>{t("phone.colour")}</h2>
          <div class="teams">
            {TEAM_NAMES.map((team) => (
              <button
                key={team}
                type="button"
                aria-pressed={team === chosenTeam}
                onClick={() => connection.ask({ type: "pick-team", team })}
              >
                <Badge team={team} />
              </button>
            ))}
          </div>
        </>
      )}
      {panel && <CaptainsSettings panel={panel} connection={connection} askFirst={askFirst} />}
      <a href="/bestiary" target="_blank" rel="noopener">
        {t("phone.field-guide")}
      </a>
      <button type="button" onClick={() => connection.leave()}>
        {t("phone.leave")}
      </button>
    </section>
  );
}
