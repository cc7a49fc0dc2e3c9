import type { VNode } from "preact";
import type { Connection } from "../../shared/browser/connection.ts";
import { InvitationLink } from "../../shared/browser/invitation-link.tsx";
import { say, t } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import type { Request } from "../../shared/protocol/messages.ts";
import type { CaptainsPanel, DoorPanel } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";
import type { AskFirst } from "./confirmation.tsx";
import { SendWeb } from "./send-web.tsx";

/** A longer list of choices starts folded away. */
const MOST_UNFOLDED = 8;

export function Knocks({ door, connection }: { door: DoorPanel; connection: Connection }): VNode {
  return (
    <>
      {door.knocking.map(({ device, name, seat }) => (
        <div key={device} class="player knocking">
          <span>{seat === null ? t("phone.knock", { name }) : t("phone.knock.for-seat", { name, seat })}</span>
          <div class="row">
            <Button label={msg("do.let-in")} about={name} onClick={() => connection.ask({ type: "let-in", device })} />
            <Button
              label={msg("do.keep-out")}
              about={name}
              onClick={() => connection.ask({ type: "keep-out", device })}
            />
          </div>
        </div>
      ))}
    </>
  );
}

interface Props {
  code: string;
  panel: CaptainsPanel;
  connection: Connection;
  askFirst: AskFirst;
}

/** The rare settings, and the players. */
export function CaptainsSettings({
  code,
  panel: { offers, players, door, watching },
  connection,
  askFirst,
}: Props): VNode {
  const asks = (request: Request) => (): void => connection.ask(request);
  const kick = (player: number, name: string): void =>
    askFirst({
      title: () => msg("ask.kick", { name }),
      text: msg("phone.ask.kick.text"),
      yes: msg("ask.kick.yes"),
      onYes: asks({ type: "kick", player }),
    });
  const clear = (): void =>
    askFirst({
      title: ({ panel }) => msg("phone.ask.clear", { count: panel?.door.idle ?? 0 }),
      text: msg("phone.ask.clear.text"),
      yes: msg("ask.clear.yes"),
      onYes: asks({ type: "clear" }),
    });
  const kicked = door.kicked.map(({ device, name }) => ({ device, name: name ?? t("name.unknown") }));
  const rare = offers.filter(({ isUsual }) => !isUsual);
  return (
    <>
      {rare.map(({ id: offer, title, choices }) => (
        <details key={offer} open={choices.length <= MOST_UNFOLDED || undefined}>
          <summary>{say(title)}</summary>
          <div class="row">
            {choices.map(({ id: choice, label, isChosen }) => (
              <Button key={choice} label={label} chosen={isChosen} onClick={asks({ type: "choose", offer, choice })} />
            ))}
          </div>
        </details>
      ))}
      {rare.length > 0 && <SendWeb connection={connection} />}
      <h2>{t("phone.players")}</h2>
      <div class="row">
        <Button
          label={msg("phone.lock")}
          chosen={door.isLocked}
          onClick={asks({ type: "set-lock", locked: !door.isLocked })}
        />
        {door.idle > 0 && <Button label={msg("do.clear")} onClick={clear} />}
      </div>
      {players.map(({ id: player, name, team, member, assisted, mayCaptain, mayKick }) => (
        <div key={player} class="player">
          <SpiderPortrait team={team} member={member} isBot={false} />
          <span translate={false}>
            <bdi>{name}</bdi>
          </span>
          <div class="row">
            <Button
              label={msg("do.assist")}
              about={name}
              chosen={assisted}
              onClick={asks({ type: "set-assist", player, assisted: !assisted })}
            />
            {mayCaptain && (
              <Button label={msg("do.captain")} about={name} onClick={asks({ type: "make-captain", player })} />
            )}
            {mayKick && <Button label={msg("do.kick")} about={name} onClick={() => kick(player, name)} />}
          </div>
        </div>
      ))}
      <h2>{t("phone.far.invite")}</h2>
      <InvitationLink origin={location.origin} code={code} />
      {watching > 0 && <h2>{t("phone.watching", { count: watching })}</h2>}
      {door.screens.map(({ device, name }) => (
        <div key={device} class="player">
          <span>{t("name.screen", { name })}</span>
          <Button label={msg("do.kick")} about={name} onClick={asks({ type: "keep-out", device })} />
        </div>
      ))}
      {door.kicked.length > 0 && <h2>{t("phone.kicked")}</h2>}
      {kicked.map(({ device, name }) => (
        <div key={device} class="player">
          <span translate={false}>
            <bdi>{name}</bdi>
          </span>
          <Button label={msg("do.let-back-in")} about={name} onClick={asks({ type: "let-in", device })} />
        </div>
      ))}
    </>
  );
}
