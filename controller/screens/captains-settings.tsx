import type { VNode } from "preact";
import type { CaptainsPanel, Choice } from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";
import { Badge } from "./badge.tsx";

/** A longer list of choices starts folded away. */
const MOST_UNFOLDED = 8;

export function CaptainsSettings({ panel, connection }: { panel: CaptainsPanel; connection: Connection }): VNode {
  const button = ({ label, chosen, request }: Choice, about?: string): VNode => (
    <button
      key={label}
      type="button"
      aria-label={about && `${label} ${about}`}
      aria-pressed={chosen ?? undefined}
      onClick={() => connection.ask(request)}
    >
      {label}
    </button>
  );
  return (
    <>
      {panel.groups.map(({ title, choices }) => (
        <details key={choices[0]?.request.type} open={choices.length <= MOST_UNFOLDED || undefined}>
          <summary>{title}</summary>
          <div class="row">{choices.map((choice) => button(choice))}</div>
        </details>
      ))}
      <h2>Players</h2>
      {panel.players.map(({ id: player, name, team, helped, mayCaptain, mayKick }) => (
        <div key={player} class="player">
          <Badge team={team} />
          <span dir="auto">{name}</span>
          <div class="row">
            {helped !== null &&
              button({ label: "Help", chosen: helped, request: { type: "set-help", player, helped: !helped } }, name)}
            {mayCaptain && button({ label: "Captain", chosen: null, request: { type: "make-captain", player } }, name)}
            {mayKick && button({ label: "Kick", chosen: null, request: { type: "kick", player } }, name)}
          </div>
        </div>
      ))}
    </>
  );
}
