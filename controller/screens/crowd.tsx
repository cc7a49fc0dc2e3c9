// What a guest does with no spider to steer: bets, cheers, treats and votes.

import type { VNode } from "preact";
import type { Connection } from "../../shared/browser/connection.ts";
import { say } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import type { CrowdPanel, Status } from "../../shared/protocol/notices.ts";
import { msg } from "../../shared/words/message.ts";
import { Button } from "./button.tsx";

export function Crowd({
  crowd: { runners, backs, mayTreat },
  connection,
}: {
  crowd: CrowdPanel;
  connection: Connection;
}): VNode {
  return (
    <>
      {runners.length > 0 && (
        <div class="picks runners">
          {runners.map(({ id, name, team, member }) => (
            <Button
              key={id}
              label={name}
              chosen={id === backs}
              onClick={() => connection.ask({ type: "back", player: id })}
            >
              <SpiderPortrait team={team} member={member} isBot={false} />
            </Button>
          ))}
        </div>
      )}
      {runners.length === 0 && (
        <div class="crowd">
          <Button class="primary" label={msg("phone.cheer")} onClick={() => connection.ask({ type: "cheer" })} />
          <Button label={msg("phone.treat")} disabled={!mayTreat} onClick={() => connection.ask({ type: "treat" })} />
        </div>
      )}
    </>
  );
}

export function Ballot({
  ballot,
  connection,
}: {
  ballot: NonNullable<Status["ballot"]>;
  connection: Connection;
}): VNode {
  return (
    <section class="picks ballot" aria-label={say(ballot.title)}>
      {ballot.choices.map(({ id, label, picture, isChosen }) => (
        <Button key={id} label={label} chosen={isChosen} onClick={() => connection.ask({ type: "vote", game: id })}>
          <img src={picture} alt="" />
        </Button>
      ))}
    </section>
  );
}
