import type { VNode } from "preact";
import { limits } from "../../shared/protocol/limits.ts";
import type { Status } from "../../shared/protocol/messages.ts";
import { TEAM_NAMES } from "../../shared/protocol/teams.ts";
import type { Connection } from "../connection.ts";
import { remember } from "../identity.ts";
import { Badge } from "./badge.tsx";
import { CaptainsSettings } from "./captains-settings.tsx";

interface Props {
  status: Status;
  connection: Connection;
  onSwap(): void;
  onClose(): void;
}

export function Menu({ status, connection, onSwap, onClose }: Props): VNode {
  const isLobby = status.screen === "lobby";
  const rename = (name: string): void => {
    remember({ name: name.trim() || null });
    connection.ask({ type: "rename", name });
  };
  const pause = (): void => {
    connection.ask({ type: "pause" });
    onClose();
  };
  return (
    <section class="menu" aria-label="Menu">
      <div class="row">
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
        {status.screen === "match" && (
          <button type="button" disabled={!status.mayPause} onClick={pause}>
            Pause
          </button>
        )}
        <button type="button" onClick={onSwap}>
          Swap sides
        </button>
      </div>
      <label>
        <h2>Your name, up to {limits.nameCharacters} characters</h2>
        <input
          dir="auto"
          autocomplete="off"
          maxLength={limits.nameCodeUnits}
          placeholder={status.name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      {isLobby && (
        <>
          <h2>Your colour. Share one to play as a team.</h2>
          <div class="teams">
            {TEAM_NAMES.map((team) => (
              <button
                key={team}
                type="button"
                aria-pressed={team === status.team}
                onClick={() => connection.ask({ type: "pick-team", team })}
              >
                <Badge team={team} />
              </button>
            ))}
          </div>
        </>
      )}
      {status.panel && <CaptainsSettings panel={status.panel} connection={connection} />}
      <a href="/bestiary" target="_blank" rel="noopener">
        Field guide to the bugs
      </a>
      <button type="button" onClick={() => connection.leave()}>
        Leave the party
      </button>
    </section>
  );
}
