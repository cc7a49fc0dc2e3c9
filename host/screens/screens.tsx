import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Outage } from "../../shared/browser/relay-socket.ts";
import { say } from "../../shared/browser/say.ts";
import { SpiderPortrait } from "../../shared/browser/spider-portrait.tsx";
import type { Display } from "../../shared/party/display.ts";
import type { Command } from "../../shared/protocol/command.ts";
import { timing } from "../../shared/protocol/limits.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { type Message, msg } from "../../shared/words/message.ts";
import type { Sound } from "../audio/sound.ts";
import type { RoomStatus } from "../net/room-status.ts";
import { Asking } from "./buttons.tsx";
import { Podium, Standings } from "./cup.tsx";
import { Intro } from "./intro.tsx";
import { Lobby } from "./lobby.tsx";
import { Countdown, Scoreboard, Teaching } from "./match.tsx";
import { Paused } from "./paused.tsx";
import { Results } from "./results.tsx";
import { SoundControl } from "./sound-control.tsx";

const MOVED_MS = 12_000;

const TROUBLES: Partial<Record<Outage, Message>> = {
  offline: msg("tv.trouble.offline"),
  blocked: msg("tv.trouble.blocked"),
  replaced: msg("tv.trouble.replaced"),
  stopped: msg("tv.trouble.stopped"),
  unavailable: msg("tv.trouble.unavailable"),
  "relay-full": msg("tv.trouble.relay-full"),
  "too-many-rooms": msg("tv.trouble.too-many-rooms"),
  outdated: msg("tv.trouble.outdated"),
};

interface Props {
  display: Display;
  replayCaption: Message | null;
  /** What the actor in the demonstration is doing. */
  acted: Command;
  link: RoomStatus;
  sound: Sound;
  /** With the page's address. */
  problems: readonly Message[];
  notices: readonly Message[];
  /** Null on a screen that only watches. */
  ask: ((request: Request) => void) | null;
}

/** The panels over the field. They are HTML, so that names in any script and the QR code stay sharp. */
export function Screens({ display, replayCaption, acted, link, sound, problems, notices, ask }: Props): VNode {
  const { news } = display;
  const { trouble } = link;
  useEffect(() => {
    if (trouble === "outdated") setTimeout(() => location.reload(), timing.reloadMs);
  }, [trouble]);

  const outage = trouble && (TROUBLES[trouble] ?? msg("tv.trouble.other", { reason: trouble }));
  const alerts = [
    ...notices,
    ...(outage && display.screen !== "paused" ? [outage] : []),
    ...(news?.isGrave ? [news.message] : []),
    ...(link.hasMoved && display.now < link.invitedAt + MOVED_MS ? [msg("tv.invite.moved")] : []),
    ...(display.screen === "lobby" && display.warmUp ? problems : []),
  ].map(say);
  return (
    <Asking ask={ask} screen={display.screen}>
      {display.screen === "lobby" && <Lobby display={display} link={link} problem={problems[0]} />}
      {display.screen === "intro" && <Intro display={display} command={acted} />}
      {"runners" in display && <Scoreboard display={display} code={link.room?.code} />}
      {display.screen === "match" && <Countdown display={display} />}
      {display.screen === "paused" && <Paused display={display} link={link} outage={outage} />}
      {"lingered" in display && display.lingered > 0.5 && <Aftermath display={display} replayCaption={replayCaption} />}
      <div class="cheers">
        {display.cheering.map(({ id, costume }) => (
          <SpiderPortrait key={id} {...costume} />
        ))}
      </div>
      <div class="bottom-edge">
        {display.screen === "match" && <Teaching display={display} />}
        <SoundControl sound={sound} />
      </div>
      <div class="alerts" role="alert">
        {alerts.map((alert) => (
          <p key={alert}>{alert}</p>
        ))}
        {news && !news.isGrave && <p class="passing">{say(news.message)}</p>}
      </div>
    </Asking>
  );
}

function Aftermath({
  display,
  replayCaption,
}: {
  display: Extract<Display, { lingered: number }>;
  replayCaption: Message | null;
}): VNode {
  if (display.screen === "results") return <Results display={display} replayCaption={replayCaption} />;
  if (display.screen === "podium") return <Podium display={display} replayCaption={replayCaption} />;
  return <Standings display={display} replayCaption={replayCaption} />;
}
