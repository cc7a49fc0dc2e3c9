// The panels of a match: the scores above the web, the countdown over it, and the cards below it.

import type { VNode } from "preact";
import { say, t } from "../../shared/browser/say.ts";
import { centreOf, widthOf } from "../../shared/math/rect.ts";
import { type ModeId, modeOf } from "../../shared/modes/modes.ts";
import type { Card, MatchDisplay } from "../../shared/party/display.ts";
import type { Arena } from "../../shared/sim/game.ts";
import { secondsLeft } from "../../shared/sim/lookup.ts";
import type { World } from "../../shared/sim/world.ts";
import { lookOf } from "../modes/looks.ts";
import { Name } from "../widgets/name.tsx";
import { PictureCanvas } from "../widgets/picture-canvas.tsx";
import { Watching } from "./door.tsx";
import { Race } from "./race.tsx";

/** A limit that is farther off than this is not worth a thought. */
const CLOCK_SECONDS = 180;
const HURRY_SECONDS = 15;
/** With a third, the words of all are squeezed too thin to read from a sofa. */
const MOST_CARDS = 2;
/** A spider that is lower than this share of the field hangs over the margin. */
const OVERHANG_FROM = 0.885;

export function Scoreboard({ display, code }: { display: MatchDisplay; code: string | undefined }): VNode {
  const { mode, game, runners } = display;
  const left = secondsLeft(game.world);
  const { scoreboard, goal } = lookOf(mode);
  return (
    <header class="scoreboard">
      {runners.length > 0 && (
        <div class="panel track">
          {goal && <PictureCanvas art={goal.picture} class="goal" />}
          {goal && <span>{say(goal.line)}</span>}
          <Race runners={runners} />
        </div>
      )}
      {scoreboard?.(game.world)}
      <div class={left <= HURRY_SECONDS ? "timer hurry" : "timer"}>
        {left <= CLOCK_SECONDS && <b>{t("tv.clock", { seconds: left })}</b>}
        {code && <span>{t("tv.room", { code })}</span>}
        <Watching count={display.watching} />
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

/** In the margin under the web: what is being taught, and as many of the basics as still fit. */
export function Teaching({ display: { card, game, mode } }: { display: MatchDisplay }): VNode | null {
  const { basics: ids = [], lessons } = modeOf(mode);
  const basics = ids.filter((id) => !lessons[id]?.isOver?.(game)).map((id): Card => ({ kind: "lesson", id }));
  const news = card && !ids.includes(card.id) ? [card] : [];
  const cards = [...basics.slice(0, MOST_CARDS - news.length), ...news];
  if (cards.length === 0) return null;
  return (
    <aside class={isInTheWay(game.world) ? "teaching faint" : "teaching"}>
      {cards.map((shown) => (
        <TeachingCard key={shown.id} card={shown} mode={mode} arena={game.content.arena} />
      ))}
    </aside>
  );
}

function TeachingCard({ card: { kind, id }, mode, arena }: { card: Card; mode: ModeId; arena: Arena | null }): VNode {
  const lesson = kind === "lesson" && modeOf(mode).lessons[id];
  const scene = kind === "lesson" && lookOf(mode).lessonPictures[id];
  return (
    <p class="panel">
      {scene && <PictureCanvas art={scene} class="scene" />}
      {lesson && <Name>{lesson.line}</Name>}
      {kind === "arena" && arena && <Name>{arena.twist}</Name>}
    </p>
  );
}
