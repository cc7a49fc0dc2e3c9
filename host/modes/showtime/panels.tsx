import type { VNode } from "preact";
import { moodOf } from "../../../shared/content/modes/showtime/mood.ts";
import { ratingOf, STARS_TO_WIN } from "../../../shared/content/modes/showtime/ratings.ts";
import type { Show } from "../../../shared/content/modes/showtime/state.ts";
import { showTuning } from "../../../shared/content/modes/showtime/tuning.ts";
import { percent } from "../../party/words.ts";
import { Name } from "../../screens/name.tsx";
import { barStyle } from "../../screens/parts.tsx";
import { PictureCanvas } from "../../screens/picture-canvas.tsx";
import { GOLD } from "../../view/paper/palette.ts";
import type { Picture } from "../../view/paper/picture.ts";
import { producerPicture, ratingStar } from "./art/producer.ts";
import { LIFE, pickupPicture } from "./art/star.ts";
import { MOOD_COLOURS } from "./colours.ts";
import { MOOD_WORDS, producersWords } from "./words.ts";

const { boredBelow, overwhelmedAbove } = showTuning.mood;

/** The cold open shows only the star's lives. */
export function ShowScores({ world: { mode, setup } }: { world: Show }): VNode {
  const { star, boss } = mode;
  const mood = moodOf(mode);
  const count = (art: Picture, many: number): VNode[] =>
    Array.from({ length: many }, (_, index) => <PictureCanvas key={index} art={art} class="life" />);
  return (
    <>
      <div class="panel star-lives">
        {star.persona.name}
        {count(LIFE, star.lives)}
        {count(pickupPicture("bomb"), star.bombs)}
        <small>{star.score}</small>
      </div>
      {!setup.isDebut && (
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
              {MOOD_WORDS[zone]}
            </span>
          ))}
        </div>
      )}
      {!setup.isDebut && (
        <div class="score" style={barStyle(GOLD, boss ? boss.health : mode.meter)}>
          <Name>{boss ? "Boss's health" : "Boss meter"}</Name>
          <b>{percent(boss ? boss.health : mode.meter)}</b>
        </div>
      )}
    </>
  );
}

export function Producer({ world }: { world: Show }): VNode {
  const rating = ratingOf(world);
  return (
    <aside class="producer">
      <PictureCanvas art={producerPicture(rating >= STARS_TO_WIN ? "pleased" : "cross")} class="portrait" />
      <div class="panel">
        {!world.setup.isDebut && (
          <div role="img" aria-label={`${rating} stars of 5`}>
            {[1, 2, 3, 4, 5].map((place) => (
              <PictureCanvas key={place} art={ratingStar(place <= rating)} class="rating" />
            ))}
          </div>
        )}
        <p>{producersWords(world)}</p>
      </div>
    </aside>
  );
}
