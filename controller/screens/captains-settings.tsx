import type { VNode } from "preact";
import { type CaptainsPanel, MATCH_LENGTHS } from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";
import { Badge } from "./badge.tsx";

export function CaptainsSettings({ panel, connection }: { panel: CaptainsPanel; connection: Connection }): VNode {
  return (
    <>
      <h2>Match length</h2>
      <div class="row">
        {MATCH_LENGTHS.map((length) => (
          <button
            key={length}
            type="button"
            class="choice"
            aria-pressed={length === panel.length}
            onClick={() => connection.ask({ type: "set-length", length })}
          >
            {length}
          </button>
        ))}
      </div>
      <h2>Players. Help gives a lower target, and makes a spider harder to catch.</h2>
      {panel.players.map(({ id, name, team, helped, mayCaptain }) => (
        <div key={id} class="player">
          <Badge team={team} />
          <span dir="auto">{name}</span>
          {mayCaptain && (
            <button
              type="button"
              aria-label={`Make ${name} captain`}
              onClick={() => connection.ask({ type: "make-captain", player: id })}
            >
              Captain
            </button>
          )}
          <button
            type="button"
            aria-label={`Help ${name}`}
            aria-pressed={helped}
            onClick={() => connection.ask({ type: "set-help", player: id, helped: !helped })}
          >
            Help
          </button>
        </div>
      ))}
    </>
  );
}
