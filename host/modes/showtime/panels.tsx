import type { VNode } from "preact";
import { say } from "../../../shared/browser/say.ts";
import { moodOf } from "../../../shared/modes/showtime/mood.ts";
import {
  RATING_TO_WIN,
  ratingOf,
  roundDownToPercent,
  roundUpToPercent,
} from "../../../shared/modes/showtime/results.ts";
import type { Show } from "../../../shared/modes/showtime/state.ts";
import { showTuning } from "../../../shared/modes/showtime/tuning.ts";
import { msg } from "../../../shared/words/message.ts";
import { GOLD } from "../../view/paper/palette.ts";
import { barStyle } from "../../widgets/marks.tsx";
import { Name } from "../../widgets/name.tsx";
import { PictureCanvas } from "../../widgets/picture-canvas.tsx";
import { producerPicture, ratingStar } from "./art/producer.ts";
import { CROSS, heartPicture, TICK } from "./art/props.ts";
import { MOOD_COLOURS } from "./colours.ts";
import { heartsFor } from "./hearts.ts";
import { producersWords } from "./producers-words.ts";

const { boredBelow, overwhelmedAbove } = showTuning.mood;

const Hearts = ({ lives }: { lives: number }): VNode => (
  <span class="hearts">
    {heartsFor(lives).map((kind, place) => (
      <PictureCanvas key={place} art={heartPicture(kind)} class="life" />
    ))}
  </span>
);

/** The cold open shows only the star's lives. */
export function ShowScores({ world: { mode } }: { world: Show }): VNode {
  const { star, boss } = mode;
  const mood = moodOf(mode);
  return (
    <>
      <div class="panel star-lives">
        {say(msg("showtime.tv.goal"))}
        <Hearts lives={star.lives} />
      </div>
      {!mode.isDebut && (
        <div class="panel mood" style={{ "--needle": `${100 * mode.tension}%` }}>
          {(
            [
              ["bored", boredBelow],
              ["flow", overwhelmedAbove - boredBelow],
              ["overwhelmed", 1 - overwhelmedAbove],
            ] as const
          ).map(([zone, share]) => (
            <span
              key={zone}
              class={zone === mood ? "now" : ""}
              style={{ width: `${100 * share}%`, "--zone": MOOD_COLOURS[zone] }}
            >
              {say(msg("showtime.tv.mood", { mood: zone }))}
            </span>
          ))}
        </div>
      )}
      {!mode.isDebut && (
        <div class="score" style={barStyle(GOLD, boss ? boss.health : mode.bossMeter)}>
          <Name>{boss ? msg("showtime.tv.boss-health") : msg("showtime.tv.boss-meter")}</Name>
          <b>
            {say(
              msg("showtime.tv.percent", {
                share: boss ? roundUpToPercent(boss.health) : roundDownToPercent(mode.bossMeter),
              }),
            )}
          </b>
        </div>
      )}
    </>
  );
}

/** "Almost beat it" as a picture: too many hearts left, just one, and none. */
const Verdicts = (): VNode => (
  <div class="verdicts" role="img" aria-label={say(msg("showtime.lesson.edge"))}>
    {[showTuning.star.lives, 1, 0].map((lives) => (
      <span key={lives} class={lives === 1 ? "is-won" : ""}>
        <PictureCanvas art={lives === 1 ? TICK : CROSS} class="verdict" />
        <Hearts lives={lives} />
      </span>
    ))}
  </div>
);

export function Producer({ world }: { world: Show }): VNode {
  const rating = ratingOf(world);
  return (
    <aside class="producer">
      <PictureCanvas art={producerPicture(rating >= RATING_TO_WIN ? "pleased" : "cross")} class="portrait" />
      <div class="panel">
        {world.mode.isDebut ? (
          <Verdicts />
        ) : (
          <div role="img" aria-label={say(msg("showtime.tv.rating", { rating }))}>
            {[1, 2, 3, 4, 5].map((place) => (
              <PictureCanvas key={place} art={ratingStar(place <= rating)} class="rating" />
            ))}
          </div>
        )}
        <p>{say(producersWords(world))}</p>
      </div>
    </aside>
  );
}
