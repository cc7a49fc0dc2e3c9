// The panels of a match: the scores above the web, the countdown over it, and one card below it.

import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { catalogue } from "../../shared/content/catalogue.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import { modeOf } from "../../shared/modes/modes.ts";
import type { MatchDisplay } from "../../shared/party/display.ts";
import { secondsLeft } from "../../shared/sim/lookup.ts";
import { TICK_SECONDS } from "../../shared/sim/tuning.ts";
import type { World } from "../../shared/sim/world.ts";
import { lookOf } from "../modes/looks.ts";
import { silkIcon } from "../view/looks/silks.ts";
import { bugPicture } from "../view/looks/species.ts";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";
import { Race } from "./race.tsx";

const HURRY_SECONDS = 30;
/** A spider that is lower than this share of the field hangs over the margin. */
const OVERHANG_FROM = 0.86;

export function Scoreboard({ display, code }: { display: MatchDisplay; code: string | undefined }): VNode {
  const { mode, game, runners } = display;
  const left = secondsLeft(game.world);
  const { scoreboard, goal } = lookOf(mode);
  return (
    <header class="scoreboard">
      {runners.length > 0 && (
        <div class="panel track">
          {goal && <PictureCanvas art={goal} class="goal" />}
          <Race runners={runners} />
        </div>
      )}
      {scoreboard?.(game.world)}
      <div class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}>
        <b>{t("tv.clock", { seconds: Number.isFinite(left) ? left : Math.floor(game.world.tick * TICK_SECONDS) })}</b>
        {code && <span>{t("tv.room", { code })}</span>}
      </div>
    </header>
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
