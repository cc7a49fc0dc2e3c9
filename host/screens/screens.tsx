import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { timing } from "../../shared/protocol/limits.ts";
import { secondsLeft } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { Sound } from "../audio/sound.ts";
import type { Reception } from "../net/relay-link.ts";
import { FINAL_COUNTDOWN_SECONDS } from "../party/countdown.ts";
import type { Party } from "../party/party.ts";
import { Confirming } from "./confirming.tsx";
import { Lobby } from "./lobby.tsx";
import { Paused } from "./paused.tsx";
import { Results } from "./results.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SoundControl } from "./sound-control.tsx";
import { Teaching } from "./teaching.tsx";

const MOVED =
  "The address to join has changed. Phones that lost touch must scan again: pause for the codes of their seats.";
const MOVED_MS = 12_000;

const TROUBLES: Partial<Record<NonNullable<Reception["trouble"]>, string>> = {
  offline: "Lost touch with the server, so phones cannot play. Trying again… Is Silkparty still running?",
  blocked:
    "The server answers, but something on the way blocks the game's connection, such as a proxy or a filter. Trying again…",
  replaced: "This party is now open in another tab. Reload to bring it back here.",
  stopped: "The server has been stopped. Start it again, and this party carries on.",
  unavailable: "The server cannot open a room just now, because it has lost Redis. Trying again…",
  "relay-full": "This server has no room for another party. Trying again…",
  "too-many-rooms":
    "This address already holds as many rooms as it may. Close one, and this page carries on within a minute.",
  outdated: "The game has been updated. Reloading…",
};

/** The panels over the field. They are HTML, so that names in any script and the QR code stay sharp. */
export function Screens({
  party,
  link,
  sound,
  problems,
}: {
  party: Party;
  link: Reception;
  sound: Sound;
  problems: readonly string[];
}): VNode {
  const { stage, news } = party;
  const { world } = party.game;
  const { trouble } = link;
  useEffect(() => {
    if (trouble === "outdated") setTimeout(() => location.reload(), timing.reloadMs);
  }, [trouble]);

  const outage = trouble && (TROUBLES[trouble] ?? `The server turned this page away (${trouble}).`);
  const alerts = [
    ...(outage && stage.screen !== "paused" ? [outage] : []),
    ...(news?.weight === "grave" ? [news.text] : []),
    ...(link.hasMoved && party.surroundings.now() < link.invitedAt + MOVED_MS ? [MOVED] : []),
    ...(stage.screen === "lobby" && stage.attract ? problems : []),
  ];
  const left = secondsLeft(world);
  return (
    <Confirming screen={stage.screen}>
      {stage.screen === "lobby" && <Lobby party={party} link={link} stage={stage} problems={problems} />}
      {party.isMatchOn && <Scoreboard party={party} code={link.room?.code} />}
      {stage.screen === "match" && stage.countdownTicks > 0 && (
        <Countdown seconds={Math.ceil(stage.countdownTicks * TICK_SECONDS)} />
      )}
      {stage.screen === "match" && party.isRunning && left <= FINAL_COUNTDOWN_SECONDS && (
        <Countdown seconds={left} faint />
      )}
      {stage.screen === "paused" && <Paused party={party} link={link} stage={stage} outage={outage} />}
      {stage.screen === "results" && world.outcome && <Results party={party} outcome={world.outcome} stage={stage} />}
      <div class="bottom-edge">
        {stage.screen === "match" && party.teacher.showing && (
          <Teaching card={party.teacher.showing.card} game={party.game} />
        )}
        <SoundControl sound={sound} />
      </div>
      <div class="alerts" role="alert">
        {alerts.map((alert) => (
          <p key={alert}>{alert}</p>
        ))}
        {news?.weight === "passing" && <p class="passing">{news.text}</p>}
      </div>
    </Confirming>
  );
}

function Countdown({ seconds, faint = false }: { seconds: number; faint?: boolean }): VNode {
  return (
    <div key={seconds} class={faint ? "countdown faint" : "countdown"} role="timer">
      {seconds}
    </div>
  );
}
