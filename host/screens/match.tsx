// The panels of a match: the scores above the web, the countdown over it, and one card below it.

import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import type { Gauge } from "../../shared/modes/mode.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import { shownName } from "../../shared/modes/results.ts";
import type { MatchDisplay } from "../../shared/party/display.ts";
import type { PlayerId } from "../../shared/sim/ids.ts";
import { secondsLeft } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { World } from "../../shared/sim/world.ts";
import type { Words } from "../../shared/words/message.ts";
import { lookOf } from "../modes/looks.ts";
import { silkIcon } from "../view/looks/silks.ts";
import { bugPicture } from "../view/looks/species.ts";
import { teamLook } from "../view/paper/palette.ts";
import { barStyle, TeamMark } from "../widgets/marks.tsx";
import { Name } from "../widgets/name.tsx";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";

const HURRY_SECONDS = 30;
/** A spider that is lower than this share of the field hangs over the margin. */
const OVERHANG_FROM = 0.86;

export function Scoreboard({ display, code }: { display: MatchDisplay; code: string | undefined }): VNode {
  const { mode, game, gauges, seats } = display;
  const left = secondsLeft(game.world);
  const nameOf = (player: PlayerId): Words => {
    const seat = seats.find(({ id }) => id === player);
    return seat ? shownName(seat.name, seat.kind === "bot") : "";
  };
  return (
    <header class="scoreboard">
      {lookOf(mode).scoreboard?.(game.world, nameOf) ??
        gauges.map((gauge) => <GaugeBar key={"team" in gauge ? gauge.team : gauge.name.key} gauge={gauge} />)}
      <div class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}>
        <b>{t("tv.clock", { seconds: Number.isFinite(left) ? left : Math.floor(game.world.tick * TICK_SECONDS) })}</b>
        {code}
      </div>
    </header>
  );
}

function GaugeBar({ gauge }: { gauge: Gauge }): VNode {
  const isTeams = "team" in gauge;
  return (
    <div class="score gauge" style={barStyle(isTeams ? teamLook(gauge.team).colour : gauge.colour, gauge.share)}>
      {isTeams ? <TeamMark team={gauge.team} /> : <Name>{gauge.label ?? gauge.name}</Name>}
      {!isTeams && gauge.value && <b>{say(gauge.value)}</b>}
    </div>
  );
}

/** The last seconds of a match are faint, because play goes on behind them. */
export function Countdown({ display: { count, isRunning } }: { display: MatchDisplay }): VNode | null {
  if (count === null) return null;
  return (
    <div key={count} class={isRunning ? "countdown faint" : "countdown"} role="timer">
      {t("number", { number: count })}
    </div>
  );
}

const isInTheWay = ({ spiders, field }: World): boolean =>
  spiders.some(
    ({ position }) =>
      position.y > field.bottom * OVERHANG_FROM && Math.abs(position.x - centreOf(field).x) < widthOf(field) * 0.3,
  );

/** One picture and one line, in the margin under the web. */
export function Teaching({ display: { card, game, mode } }: { display: MatchDisplay }): VNode | null {
  if (!card) return null;
  const { kind, id } = card;
  const lesson = kind === "lesson" && modeOf(mode).lessons[id];
  const picture = kind === "lesson" && lookOf(mode).lessonPictures[id];
  const species = kind === "species" && catalogue.species.get(id);
  const arena = kind === "arena" && game.content.arena;
  return (
    <aside key={id} class={isInTheWay(game.world) ? "panel teaching faint" : "panel teaching"}>
      {picture && <PictureCanvas art={picture} class="scene" />}
      {lesson && say(lesson.line)}
      {species && (
        <>
          <small>{t("tv.card.new")}</small>
          <PictureCanvas art={bugPicture(id)} class="portrait" />
          <b>{say(species.name)}</b>
          {species.silk && <PictureCanvas art={silkIcon(species.silk)} class="icon" />}
          {species.silk ? t("tv.card.trail", { does: species.silk.does }) : t("tv.card.no-trail")}
        </>
      )}
      {arena && say(arena.twist)}
    </aside>
  );
}
