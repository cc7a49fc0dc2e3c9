import type { VNode } from "preact";
import type { CaptainsPanel, DoorPanel, Request } from "../../shared/protocol/messages.ts";
import type { Connection } from "../connection.ts";
import { Badge } from "./badge.tsx";
import type { AskFirst } from "./confirmation.tsx";

/** A longer list of choices starts folded away. */
const MOST_UNFOLDED = 8;

interface ButtonProps {
  label: string;
  /** Whose button it is, for those who cannot see its row. */
  about?: string;
  chosen?: boolean | null;
  onClick(): void;
}

function Button({ label, about, chosen, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={about && `${label} ${about}`}
      aria-pressed={chosen ?? undefined}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

export function Knocks({ door, connection }: { door: DoorPanel; connection: Connection }): VNode {
  return (
    <>
      {door.knocking.map(({ device, name, seat }) => (
        <div key={device} class="player knocking">
          <span>{seat === null ? `${name} asks to join` : `${name} asks to carry on as ${seat}`}</span>
          <div class="row">
            <Button label="Let in" about={name} onClick={() => connection.ask({ type: "let-in", device })} />
            <Button label="Keep out" about={name} onClick={() => connection.ask({ type: "keep-out", device })} />
          </div>
        </div>
      ))}
    </>
  );
}

interface Props {
  panel: CaptainsPanel;
  connection: Connection;
  askFirst: AskFirst;
}

export function CaptainsSettings({ panel: { groups, players, door }, connection, askFirst }: Props): VNode {
  const asks = (request: Request) => (): void => connection.ask(request);
  const kick = (player: number, name: string): void =>
    askFirst({
      title: () => `Kick ${name}?`,
      text: "For ten minutes, newcomers will need your yes.",
      yes: "Yes, kick",
      onYes: asks({ type: "kick", player }),
    });
  const clear = (): void =>
    askFirst({
      title: ({ panel }) => `Send away ${panel?.door.idle === 1 ? "1 idle phone" : `${panel?.door.idle} idle phones`}?`,
      text: "First tell everyone to move their spider. Those who do will stay.",
      yes: "Yes, clear",
      onYes: asks({ type: "clear" }),
    });
  return (
    <>
      {groups.map(({ title, choices }) => (
        <details key={choices[0]?.request.type} open={choices.length <= MOST_UNFOLDED || undefined}>
          <summary>{title}</summary>
          <div class="row">
            {choices.map(({ label, chosen, request }) => (
              <Button key={label} label={label} chosen={chosen} onClick={asks(request)} />
            ))}
          </div>
        </details>
      ))}
      <h2>Players</h2>
      <div class="row">
        <Button
          label="Lock the room"
          chosen={door.isLocked}
          onClick={asks({ type: "set-lock", locked: !door.isLocked })}
        />
        {door.idle > 0 && <Button label="Clear idle phones" onClick={clear} />}
      </div>
      {players.map(({ id: player, name, team, helped, mayCaptain, mayKick }) => (
        <div key={player} class="player">
          <Badge team={team} />
          <span dir="auto" translate={false}>
            {name}
          </span>
          <div class="row">
            {helped !== null && (
              <Button
                label="Help"
                about={name}
                chosen={helped}
                onClick={asks({ type: "set-help", player, helped: !helped })}
              />
            )}
            {mayCaptain && <Button label="Captain" about={name} onClick={asks({ type: "make-captain", player })} />}
            {mayKick && <Button label="Kick" about={name} onClick={() => kick(player, name)} />}
          </div>
        </div>
      ))}
      {door.kicked.length > 0 && <h2>Kicked</h2>}
      {door.kicked.map(({ device, name }) => (
        <div key={device} class="player">
          <span dir="auto" translate={false}>
            {name}
          </span>
          <Button label="Let back in" about={name} onClick={asks({ type: "let-in", device })} />
        </div>
      ))}
    </>
  );
}
